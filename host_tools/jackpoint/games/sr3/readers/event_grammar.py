"""Puts a step's keywords together into IC.

Commas part one IC from the next. Options may come before the type, after it or in brackets. IC in another's
brackets is its trap or payload, and a construct with none there takes the IC that follows it.
"""

from dataclasses import dataclass, field
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import event_words
from jackpoint.games.sr3.readers.event_words import Token

_EXPERTISE = {"expert offense", "expert defense"}
_MOST_COPIES = 8
_MOST_HELD = 32  # far more than is played; copies of copies would otherwise have no limit


@dataclass
class Ic:
    """Until it has a type, it only gathers what was said ahead of one."""

    values: dict[str, Any] = field(default_factory=dict)
    options: dict[str, int] = field(default_factory=dict)
    holds: list["Ic"] = field(default_factory=list)
    traps: list["Ic"] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    copies: int = 1

    @property
    def type(self) -> str:
        return str(self.values.get("type", ""))

    def sheet(self, depth: int) -> dict[str, Any]:
        # "Offense +2/Defense -2" is one option, with its price spelled out.
        price = _EXPERTISE - self.flags if self.flags & _EXPERTISE else set()
        payload, trap = (
            (self.holds, self.traps) if self.type == "construct" else ([], self.holds + self.traps)
        )
        return self.values | {
            "options": {name: level for name, level in self.options.items() if name not in price},
            "payload": sheets(payload, depth + 1),
            "trap": sheets(trap, depth + 1),
            "has_trap": "trap" in self.flags,
            "is_expert": "expert" in self.flags,
        }


def sheets(found: list[Ic], depth: int = 0) -> list[dict[str, Any]]:
    made = [sheet for ic in found for sheet in [ic.sheet(depth)] * ic.copies]
    if str(made).count("'type'") > _MOST_HELD * (1 if depth else 4) or depth > _MOST_COPIES:
        raise Problem("one step has more IC than can be played")
    return made


class Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = list(tokens)
        self.alerts: set[str] = set()
        self.has_leftovers = False
        """Some keyword had nothing to be about."""

    def _ahead(self, *kinds: str) -> bool:
        return tuple(token.kind for token in self.tokens[: len(kinds)]) == kinds

    def _set(self, ic: Ic, values: dict[str, Any]) -> None:
        for key, value in values.items():
            if (before := ic.values.setdefault(key, value)) != value and key == "rating":
                raise Problem(f"{ic.type or 'one'} IC has rating {before} and also {value}")
            self.has_leftovers |= before != value

    def _absorb(self, ic: Ic, said: Ic) -> None:
        self._set(ic, said.values)
        ic.options |= said.options
        ic.flags |= said.flags
        ic.traps += said.traps
        ic.copies = max(ic.copies, said.copies)

    def series(self, owner: Ic | None = None) -> list[Ic]:
        """Up to a closing bracket. What names no IC of its own is about the `owner`, or the IC before it."""
        found: list[Ic] = []
        ahead, party = Ic(), False
        while self.tokens and not self._ahead(")"):
            # In "Trace IC, rating 6 (Killer-5)", what follows the comma is still about the trace.
            if found and self._ahead("number") and "rating" not in found[-1].values:
                ahead = found.pop()
            said, *further = self._phrase(ahead, owner, found[-1] if found else None)
            ahead, follows = Ic(), any(token.kind == "type" for token in self.tokens)
            if said.type:
                if owner and "trap first" in said.flags and not (said.holds or said.traps):
                    said.flags.discard("trap")  # "(Trap: Killer-5)" says what the owner's trap is
                    owner.traps += [said, *further]
                    continue
                for ic in (said, *further) if party else ():
                    ic.options["party cluster"] = 1
                found += [said, *further]
            elif said.holds or said.traps:
                self.has_leftovers |= bool(said.values.pop("rating", 0))
                for ic in said.holds:
                    self._absorb(ic, said)
                found += said.holds or said.traps
            elif "alert" in said.flags:
                self.has_leftovers |= bool(said.values or said.options)
            elif "party cluster" in said.options and follows and not owner:
                party, self.has_leftovers = True, self.has_leftovers or bool(said.values)
            elif follows and not owner and (not found or "slash" in said.flags) and not said.values:
                ahead = said  # the book writes "expert offense-2/blaster-5"
            elif subject := (
                found[-1] if found and owner and said.values else owner or (found or [None])[-1]
            ):
                self._absorb(subject, said)
            else:
                self.has_leftovers |= bool(said.values or said.options or said.flags - {"slash"})
        return found

    def _phrase(self, ic: Ic, owner: Ic | None, before: Ic | None) -> list[Ic]:
        found, last = [ic], ""
        if not ic.type and self._ahead("number", "type", "number") and self.tokens[0].value <= _MOST_COPIES:
            ic.copies = max(1, self.tokens.pop(0).value)
        while self.tokens and not self._ahead(")") and (token := self.tokens.pop(0)).kind != ",":
            if token.kind == "(":
                held = self.series(ic)
                del self.tokens[:1]
                self._hold(ic, held, last == "trap" and bool(ic.type))
            elif token.kind == "type":
                ic = self._named(found, ic, token, last, owner or before)
            else:
                self._describe(ic, token)
            last = token.kind
        if last and token.text == "/":
            ic.flags.add("slash")
        return found

    def _hold(self, ic: Ic, held: list[Ic], is_trap: bool) -> None:
        for each in held:
            if "rating" in each.values or each.holds or "trap" in ic.flags or ic.type in ("construct", ""):
                (ic.traps if is_trap else ic.holds).append(each)
            else:
                self.has_leftovers = True

    def _named(self, found: list[Ic], ic: Ic, token: Token, last: str, other: Ic | None) -> Ic:
        """The IC that the words after this name are about."""
        is_rated = self._ahead("number")
        subject = ic if ic.type else other
        better = event_words.refined(subject.values, token.value) if subject and last != "trap" else None
        if subject and better and not (is_rated and (subject is not ic or "rating" in ic.values)):
            if subject is ic or not self._ahead("(") or better != subject.values:
                subject.values = better
                return ic
        if not ic.type:
            ic.flags |= {"trap first"} if last == "trap" else set()
            self._set(ic, token.value)
            return ic
        new = Ic(dict(token.value))
        is_trap = last == "trap" or ("trap" in ic.flags and not ic.traps and ic.type != "construct")
        (ic.traps if is_trap else found).append(new)
        return new

    def _describe(self, ic: Ic, token: Token) -> None:
        is_gain = token.text[0] == "+"
        if (
            token.kind == "number"
            and is_gain
            and self._ahead("option")
            and self.tokens[0].value in _EXPERTISE
        ):
            self.tokens.insert(1, token)  # "+1 Offense"
        elif token.kind == "number" and is_gain:
            self.has_leftovers |= "expert" not in ic.flags
            self._set(ic, {"expertise": token.value})
        elif token.kind in ("number", "detail"):
            self._set(ic, {"rating": token.value} if token.kind == "number" else token.value)
        elif token.kind == "times":
            ic.copies = token.value
        elif token.kind == "option":
            level = self.tokens.pop(0) if token.value in _EXPERTISE and self._ahead("number") else None
            ic.options[token.value] = level.value if level else 1
            ic.flags |= {token.value} if level and level.text[0] == "+" else set()
        else:
            ic.flags.add(token.kind)
            self.alerts |= {token.value} & vocabulary.ALERTS.keys()
            if token.kind == "expert" and self._ahead("number", "type"):
                ic.values["expertise"] = self.tokens.pop(0).value
