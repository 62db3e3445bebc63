"""Makes IC playable: fills in what its author left open, and takes out what SR3 does not allow."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from jackpoint.games.sr3 import vocabulary

Sheet = dict[str, Any]

_MOST_IN_A_TRAP, _MOST_IN_A_CONSTRUCT = 3, 6
_TAKES = {"crippler": "attribute", "ripper": "attribute", "psychotropic": "effect"}
_TAKES |= dict.fromkeys(vocabulary.tar_ic(), "utility")
_UNSAID = {
    "attribute": "a crippler or ripper that names no persona rating attacks Bod",
    "effect": "psychotropic IC that names no effect causes cyberphobia",
}
_EXCLUSIVE = (("shield", "shift"), ("expert offense", "expert defense"))


def label(ic: Sheet) -> str:
    return str(ic["type"]).title() + (f"-{ic['rating']}" if "rating" in ic else "")


@dataclass
class Defaults:
    """For one step. IC is a sheet that may also say `has_trap` and `is_expert`, with no more about them."""

    security: int
    warn: Callable[[str], None]
    notes: list[str] = field(default_factory=list)
    """What was taken out."""

    def all(self, listed: list[Sheet]) -> list[Sheet]:
        return [made for ic in listed if (made := self._one(dict(ic)))]

    def _set_aside(self, what: str, why: str) -> None:
        self.notes.append(what)
        self.warn(f"{why}; here it is a note")

    def _one(self, ic: Sheet) -> Sheet | None:
        kind = ic["type"]
        if kind == "scramble":
            self._set_aside(label(ic), "scramble IC guards a file, a slave or Access")
            return None
        if kind not in (*vocabulary.ic_types(), "black"):
            what = (
                "a worm lies in a file or a subsystem" if kind.endswith("worm") else "IC holds only other IC"
            )
            self._set_aside(label(ic), what)
            return None
        payload = self._payload(ic) if kind == "construct" else []
        if "rating" not in ic and not payload:
            ic["rating"] = self.security
            self.warn("IC with no rating gets the Security Value")
        if kind == "construct" and not payload:
            payload = [{"type": held, "rating": ic["rating"]} for held in ("killer", "probe")]
            self.warn("a construct with no payload gets a Killer and a Probe, each of its own rating")
        self._details(ic)
        ic["options"] = self._options(ic)
        trap = self._at_most(self.all(ic.get("trap", [])), _MOST_IN_A_TRAP, "a trap")
        if ic.pop("has_trap", False) and not trap:
            trap = [{"type": "killer", "rating": ic.get("rating", self.security)}]
            self.warn("IC that does not say what its trap holds gets a Killer of its own rating")
        return ic | {"trap": trap, "payload": payload}

    def _at_most(self, held: list[Sheet], most: int, holder: str) -> list[Sheet]:
        for ic in held[most:]:
            self._set_aside(label(ic), f"{holder} has no room for more IC than {most}")
        return held[:most]

    def _payload(self, construct: Sheet) -> list[Sheet]:
        held, waiting = [], list(construct.get("payload", []))
        for ic in waiting:
            if ic["type"] == "construct":
                waiting += ic.get("payload", [])
                self._set_aside(label(ic), "a construct holds no other construct, only its IC")
                continue
            extras = [name.title() for name in ic.get("options", ())] + ["Expert"] * ic.get(
                "is_expert", False
            )
            extras += [f"trap {label(each)}" for each in ic.get("trap", ())] or ["trap"] * ic.get(
                "has_trap", 0
            )
            if extras:
                why = "IC in a construct has no option or trap of its own"
                self._set_aside(f"{label(ic)} ({', '.join(extras)})", why)
            held.append({key: ic[key] for key in ic.keys() - {"options", "trap", "has_trap", "is_expert"}})
        return self._at_most(self.all(held), _MOST_IN_A_CONSTRUCT, "a construct")

    def _details(self, ic: Sheet) -> None:
        for key in ("attribute", "effect", "utility"):
            if key != _TAKES.get(ic["type"]):
                if detail := ic.pop(key, None):
                    self._set_aside(f"{label(ic)} ({detail})", f"{ic['type']} IC takes no {key}")
            elif key in _UNSAID and not ic.get(key):
                self.warn(_UNSAID[key])

    def _options(self, ic: Sheet) -> dict[str, int]:
        options = dict(ic.get("options", {}))
        if ic.pop("is_expert", False) and not any("expert" in name for name in options):
            options["expert offense"] = ic.get("expertise", 1)
            self.warn("IC that does not say what it is expert in gets Expert Offense")
        ic.pop("expertise", None)
        for first, second in _EXCLUSIVE:
            if first in options and options.pop(second, None):
                why = f"{second.title()} cannot go with {first.title()}"
                self._set_aside(f"{label(ic)} ({second.title()})", why)
        return options
