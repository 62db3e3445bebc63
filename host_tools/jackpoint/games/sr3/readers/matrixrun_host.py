"""Turns one of Matrixrun's hosts into a system's sheet, and lists whatever has no place in one."""

import functools
import re
from typing import Any

from jackpoint.base import names
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import event_words, foreign_json, numbers
from jackpoint.games.sr3.readers.fitting import lines
from jackpoint.games.sr3.readers.fixes import Fix
from jackpoint.games.sr3.readers.ic_defaults import Defaults
from jackpoint.games.sr3.readers.matrixrun_file import Ic, Node, Step
from jackpoint.games.sr3.readers.matrixrun_things import Sheet, Things, list_the_rest
from jackpoint.games.sr3.readers.reading import Reading
from jackpoint.games.sr3.readers.rows import SUBSYSTEMS
from jackpoint.games.sr3.sheets.system import LEADS_TO


class Converter:
    def __init__(self, node: Node, reading: Reading) -> None:
        self.node = node
        self.reading = reading
        self.security = node.security_value or 1
        self.kind = names.key(node.node_type)
        self.worms: list[Sheet] = []
        self.notes: list[str] = []

    def sheet(self, gm_notes: str) -> Sheet:
        node, ultraviolet = self.node, names.key(self.node.security_code) in ("uv", "ultraviolet")
        list_the_rest(node, node.name, self.reading)
        for variant in node.subsystem_variants:
            self._note(
                f"{variant.subsystem} {variant.modifier:+}: {variant.description}", "subsystemVariants"
            )
        if ultraviolet:
            self._warn("", "a UV security code is played as Red, on an ultraviolet host")
        if self.kind not in LEADS_TO:
            self._note(f"Kind: {node.node_type}", "unknown kinds of node")
            self.kind = "host"
        sheet = self._ratings() | {"sheaf": self._sheaf()} | self._belongings()
        address = ", ".join(filter(None, (node.region, node.code)))
        return sheet | {
            "name": node.name,
            "kind": self.kind,
            "code": "red" if ultraviolet else node.security_code,
            "ultraviolet": ultraviolet,
            "security": node.security_value,
            "worms": self.worms,
            "links": [],
            "one_way": [],
            "description": node.description or node.metaphor,
            "notes": lines(
                node.metaphor * bool(node.description), address, node.gm_notes, gm_notes, *self.notes
            ),
        }

    def _warn(self, part: str, message: str) -> None:
        self.reading.warn(f"{self.node.name}, {part}" if part else self.node.name, message)

    def _note(self, text: str, what: str) -> None:
        self.notes.append(text)
        self._warn("", f"{what} are not played, and go in the notes")

    def _ratings(self) -> Sheet:
        given = foreign_json.by_key(self.node.subsystems)
        for key in sorted(given.keys() - set(SUBSYSTEMS)):
            self._note(f"{key}: {given.pop(key)}", "unknown subsystems")
        return {
            key: numbers.plain(value) if isinstance(value, str) else value for key, value in given.items()
        }

    def _belongings(self) -> Sheet:
        node, things = self.node, Things(self.node.name, self.security, self.reading)
        data = [things.file(file, file.is_paydata) for file in node.files]
        data += [things.file(file, True) | {"briefed": False} for file in node.paydata]
        devices = [things.device(slave) for slave in node.slaves]
        if self.kind == "host":
            return {"data": data, "devices": devices}
        for thing in data + devices:
            self._note(thing["name"], "a grid's files and devices")
        return {}

    def _sheaf(self) -> list[Sheet]:
        listed = list(self.node.security_sheaf)
        if last := self.node.shutdown_threshold:
            listed.append(Step(trigger_value=last, alert_change="shutdown"))
        steps: dict[int, Sheet] = {}
        for step in sorted(listed, key=lambda step: step.trigger_value):
            made = self._step(step)
            if made["alert"] == "shutdown" and self.kind != "host":
                self._note(f"Shutdown at {step.trigger_value}", "a grid's shutdowns")
                made["alert"] = None
                if not (made["ic"] or made["notes"]):
                    continue
            steps[made["step"]] = self._together(steps[made["step"]], made) if made["step"] in steps else made
        return list(steps.values())

    def _together(self, one: Sheet, two: Sheet) -> Sheet:
        if one["alert"] and two["alert"] and one["alert"] != two["alert"]:
            self._warn(f"step {one['step']}", "of two alerts at one step, the later is played")
        both = {"ic": one["ic"] + two["ic"], "notes": lines(one["notes"], two["notes"])}
        return one | both | {"alert": two["alert"] or one["alert"]}

    def _step(self, step: Step) -> Sheet:
        where = f"step {step.trigger_value}"
        list_the_rest(step, f"{self.node.name}, {where}", self.reading)
        defaults = Defaults(self.security, functools.partial(self._warn, where))
        alert = (
            self._meaning(step.alert_change, "alert", defaults)
            if names.key(step.alert_change) != "none"
            else None
        )
        ic = defaults.all(self._all(step.ic, where, defaults))
        return {
            "step": step.trigger_value,
            "alert": alert,
            "ic": ic,
            "notes": lines(step.gm_notes, *defaults.notes),
        }

    def _meaning(self, word: str, kind: str, defaults: Defaults, rating: int = 0) -> Any:
        """What a keyword of this kind stands for. Any other word becomes a note."""
        for token in event_words.scan(word)[:1]:
            if token.kind == kind:
                return token.value
        meant = event_words.meant_by(word)
        self.reading.fixes += [Fix(1, word, meant)] if meant else []
        defaults.notes.append(f"{word}-{rating}" if rating else word)
        defaults.warn(event_words.kept_as_a_note(event_words.not_in_sr3(word, meant)))
        return None

    def _all(self, listed: list[Ic], where: str, defaults: Defaults) -> list[Sheet]:
        return [made for ic in listed if (made := self._ic(ic, where, defaults))]

    def _ic(self, ic: Ic, where: str, defaults: Defaults) -> Sheet | None:
        kind, label = names.key(ic.type), f"{ic.type}-{ic.rating}"
        list_the_rest(ic, f"{self.node.name}, {label}", self.reading)
        if kind == "worm":
            worm = (
                names.key(ic.worm_subtype) if names.key(ic.worm_subtype) in vocabulary.worms() else "dataworm"
            )
            self.worms.append({"type": worm, "rating": ic.rating or self.security})
            self._warn(f"{where}, {label} as a {worm}", "a worm cannot be on a sheaf, so it lies in Files")
            return None
        word = re.sub(r"(?i)withtrap$|(?<=scrambler)ic$", "", ic.type)
        if not (meant := self._meaning(word, "type", defaults, ic.rating)):
            return None
        flags = set(map(names.key, ic.options))
        options = [option for option in ic.options if names.key(option) not in ("trap", "expert")]
        made: Sheet = meant | ({"rating": ic.rating} if ic.rating else {})
        made["options"] = {name: 1 for word in options if (name := self._meaning(word, "option", defaults))}
        if made["type"] in ("crippler", "ripper") and ic.target_attribute:
            made |= self._meaning(ic.target_attribute, "detail", defaults) or {}
        made["payload" if kind == "construct" else "trap"] = self._all(ic.construct_payload, where, defaults)
        return made | {
            "has_trap": "trap" in flags or kind.endswith("withtrap"),
            "is_expert": "expert" in flags,
        }
