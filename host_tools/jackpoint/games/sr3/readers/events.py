"""Reads what happens at one step, such as "Active Alert, Trap Trace-7 (Killer-6)".

Commas part one IC from the next. Options may come before the type, after it or in brackets. IC in another's
brackets is its trap or payload, and a construct with none there takes the IC that follows it.
"""

from dataclasses import dataclass, field
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import event_words
from jackpoint.games.sr3.readers.event_words import Token

_DEEPEST = 3
_EXPERTISE = ("expert offense", "expert defense")
_RIVALS = ("decker", "knowbot")


@dataclass
class _Ic:
    """Until it has a type, it only gathers what was said ahead of one."""

    values: dict[str, Any] = field(default_factory=dict)
    options: dict[str, int] = field(default_factory=dict)
    holds: list["_Ic"] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    copies: int = 1

    @property
    def type(self) -> str:
        return str(self.values.get("type", ""))

    def set(self, values: dict[str, Any]) -> None:
        for key, value in values.items():
            if key != "type" and self.values.get(key, value) != value:
                raise Problem(f"{self.type or 'one'} IC has {key} {self.values[key]} and also {value}")
            if value != "black" or not self.type:
                self.values[key] = value

    def absorb(self, other: "_Ic") -> None:
        self.set(other.values)
        self.options |= other.options
        self.flags |= other.flags
        self.copies = max(self.copies, other.copies)

    def is_refined_by(self, kind: str) -> bool:
        """As "Black" is by "non-lethal", or "Crippler" by "marker"."""
        pair = {self.type, kind}
        return len(pair) == 1 or ("black" in pair and not pair.isdisjoint(vocabulary.black_ic()))

    def sheet(self) -> dict[str, Any]:
        held = _sheets(self.holds)
        if "trap" in self.flags and not held:
            raise Problem(f"the trap in {self.type} IC holds nothing; write it like Trap Trace-7 (Killer-6)")
        if "expert" in self.flags and not self.options.keys() & _EXPERTISE:
            raise Problem(f"say whether the expert {self.type} IC has Offense or Defense")
        return self.values | {
            "options": self.options,
            "payload" if self.type == "construct" else "trap": held,
        }


def _sheets(found: list[_Ic]) -> list[dict[str, Any]]:
    return [ic.sheet() for ic in found for _ in range(ic.copies)]


class _Parser:
    def __init__(self, text: str) -> None:
        self.tokens = event_words.tokens(text)
        self.alert: str | None = None

    def _next_is(self, kind: str) -> bool:
        return bool(self.tokens) and self.tokens[0].kind == kind

    def series(self, owner: _Ic | None, depth: int) -> list[_Ic]:
        """Up to a closing bracket. What names no IC of its own is about the `owner`, or the IC before it."""
        found: list[_Ic] = []
        while self.tokens and not self._next_is(")"):
            # In "Trace IC, rating 6 (Killer-5)", what follows the comma is still about the trace.
            resumed = (
                found.pop()
                if found and self._next_is("number") and "rating" not in found[-1].values
                else _Ic()
            )
            said, *further = self._phrase(resumed, owner, depth)
            if said.type:
                if owner and not said.holds:
                    said.flags.discard("trap")  # "(Trap: Killer-5)" says what the owner's trap is
                found += [said, *further]
            elif said.holds:
                for ic in said.holds:
                    ic.absorb(said)
                found += said.holds
            elif subject := owner or (found[-1] if found else None):
                subject.absorb(said)
            elif said.values or said.options or said.flags:
                raise Problem("a rating or an option is given with no IC for it")
        return found

    def _phrase(self, ic: _Ic, owner: _Ic | None, depth: int) -> list[_Ic]:
        found = [ic]
        while self.tokens and not self._next_is(")") and (token := self.tokens.pop(0)).kind != ",":
            if token.kind == "times":
                ic.copies = token.value
            elif token.kind == "(":
                self._brackets(ic, depth + 1)
            elif token.kind != "type":
                self._describe(ic, token)
            elif (
                owner
                and not ic.type
                and not self._next_is("number")
                and owner.is_refined_by(token.value["type"])
            ):
                owner.set(token.value)
            elif not ic.type or ("rating" not in ic.values and ic.is_refined_by(token.value["type"])):
                ic.set(token.value)
            else:
                holds_it = "trap" in ic.flags and not ic.holds
                (ic.holds if holds_it else found).append(ic := _Ic(dict(token.value)))
        return found

    def _brackets(self, ic: _Ic, depth: int) -> None:
        if depth > _DEEPEST:
            raise Problem(f"brackets are nested more than {_DEEPEST} deep")
        ic.holds += self.series(ic, depth)
        if not self.tokens:
            raise Problem("a bracket is not closed")
        self.tokens.pop(0)

    def _describe(self, ic: _Ic, token: Token) -> None:
        if token.kind == "alert":
            if self.alert not in (None, token.value):
                raise Problem(f"one step has two alerts, {self.alert} and {token.value}")
            self.alert = token.value
        elif token.kind == "option":
            rated = token.value in _EXPERTISE and self._next_is("number")
            level = self.tokens.pop(0) if rated else None
            # "Offense +2/Defense -2" is one option, with its price spelled out.
            is_price = level and level.text[0] != "+" and "gain" in ic.flags
            if level and level.text[0] == "+":
                ic.flags.add("gain")
                if [token.kind for token in self.tokens[:3]] == [",", "option", "number"]:
                    self.tokens.pop(0)
            if not is_price:
                ic.options[token.value] = level.value if level else 1
        elif token.kind in ("number", "detail"):
            ic.set({"rating": token.value} if token.kind == "number" else token.value)
        else:
            ic.flags.add(token.kind)


def parse(text: str) -> dict[str, Any]:
    """The `alert`, `ic` and `deckers` of a step."""
    parser = _Parser(text)
    found = parser.series(None, 0)
    if parser.tokens:
        raise Problem("a bracket is closed that was not opened")
    defenders = _sheets([ic for ic in found if ic.type in _RIVALS])
    rivals = [{"kind": each["type"], "mpcp": each.get("rating")} for each in defenders]
    if not all(rival["mpcp"] for rival in rivals):
        raise Problem("a security decker or knowbot needs an MPCP, like Security Decker-7")
    loose: list[_Ic] = []
    taking = loose
    for ic in found:
        if ic.type == "construct":
            loose.append(ic)
            taking = loose if ic.holds else ic.holds
        elif ic.type not in _RIVALS:
            taking.append(ic)
    return {"alert": parser.alert, "ic": _sheets(loose), "deckers": rivals}


def understood(text: str) -> bool:
    """Whether it reads as an alert or rated IC, and so is no remark or name."""
    try:
        found = parse(text)
    except Problem:
        return False
    return bool(
        found["alert"] or found["deckers"] or any("rating" in ic or ic.get("payload") for ic in found["ic"])
    )
