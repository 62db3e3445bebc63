"""Puts a step's keywords together into IC.

Commas part one IC from the next. Options may come before the type, after it or in brackets. IC in another's
brackets is its trap or payload, and a construct with none there takes the IC that follows it.
"""

from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import event_words
from jackpoint.games.sr3.readers.event_words import Token
from jackpoint.games.sr3.readers.said_ic import EXPERTISE, Ic

_MOST_COPIES = 8
_LEAST_RATING = 4  # that the book's tables give


class Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = list(tokens)
        self.alerts: set[str] = set()
        self.has_expert = any(token.kind == "expert" for token in tokens)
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
            if found and self._resumes(found[-1]):
                ahead = found.pop()
            party |= not owner and self._opens_a_party()
            said, *further = self._phrase(ahead, owner, found[-1] if found else None)
            ahead, follows = Ic(), any(token.kind == "type" for token in self.tokens)
            named = [said, *further] if said.type else said.holds or said.traps
            for ic in named if party else ():
                ic.options["party cluster"] = 1
            if owner and "trap first" in said.flags and not (said.holds or said.traps):
                said.flags.discard("trap")  # "(Trap: Killer-5)" says what the owner's trap is
                owner.traps += named
            elif named or "alert" in said.flags:
                for ic in named if not said.type else ():
                    self._absorb(ic, Ic(options=said.options, flags=said.flags, copies=said.copies))
                self.has_leftovers |= not said.type and bool(said.values or (said.options and not named))
                found += named
            elif follows and not owner and (not found or "slash" in said.flags) and not said.values:
                ahead = said  # the book writes "expert offense-2/blaster-5"
            elif found and (said.values or not owner):
                self._absorb(found[-1], said)
            elif owner:
                self._absorb(owner, said)
            else:
                self.has_leftovers |= bool(said.values or said.options or said.flags - {"slash"})
        return found

    def _resumes(self, ic: Ic) -> bool:
        """As in "Trace IC, rating 6", "Trace-6, with trap Killer-5" and "Construct/Offense +1 (Killer-5)"."""
        is_its_option = self._ahead("option", "(") or self._ahead("option", "number", "(")
        is_its_option &= self.tokens[0].value != "party cluster"
        is_its_rating = self._ahead("number") and not self._ahead("number", "type")
        return (
            self.tokens[0].value == "with trap"
            or is_its_option
            or (is_its_rating and "rating" not in ic.values)
        )

    def _opens_a_party(self) -> bool:
        """All the IC after "Party IC" is in the cluster, which has no rating of its own."""
        if self.tokens[0].value != "party cluster" or not any(token.kind == "type" for token in self.tokens):
            return False
        if self._ahead("option", "number"):
            self.has_leftovers = bool(self.tokens.pop(1))
        self.tokens[0] = self.tokens[0]._replace(kind="party")
        return True

    def _is_count(self) -> bool:
        """The number in "2 Killer-6" and "2 security deckers", but not in "rating 6 killer"."""
        if not self._ahead("number", "type") or self.tokens[0].value > _MOST_COPIES:
            return False
        is_plural = self.tokens[1].text.lower().endswith("s") and self.tokens[0].value < _LEAST_RATING
        return (
            is_plural
            or self._ahead("number", "type", "number")
            or self._ahead("number", "type", "(", "number")
        )

    def _phrase(self, ic: Ic, owner: Ic | None, before: Ic | None) -> list[Ic]:
        found, last = [ic], ""
        if not ic.type and self._is_count():
            ic.copies = max(1, self.tokens.pop(0).value)
        while self.tokens and not self._ahead(")") and (token := self.tokens.pop(0)).kind != ",":
            if token.kind == "(":
                held = self.series(ic)
                del self.tokens[:1]
                self._hold(ic, held, last == "trap" and bool(ic.type))
            elif token.kind == "type":
                if last == "trap" or not self._refines(ic if ic.type else owner or before, ic, token, owner):
                    ic = self._named(found, ic, token, last)
            elif token.kind != "party":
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

    def _refines(self, subject: Ic | None, ic: Ic, token: Token, owner: Ic | None) -> bool:
        """Whether it is a second name of the `subject`. After a comma, it must say something new."""
        if not (subject and (better := event_words.refined(subject.values, token.value))):
            return False
        if self._ahead("number") and (subject is not ic or "rating" in ic.values):
            return False
        is_new = better != subject.values and token.value["type"] != "ripper" and not self._ahead("(")
        if subject is ic or subject is owner or is_new:
            subject.values = better
        return subject.values is better

    def _named(self, found: list[Ic], ic: Ic, token: Token, last: str) -> Ic:
        """The IC that the words after this name are about."""
        if not ic.type:
            ic.flags |= {"trap first"} if last == "trap" else set()
            self._set(ic, token.value)
            return ic
        is_trap = last == "trap" or ("trap" in ic.flags and not ic.traps and ic.type != "construct")
        (ic.traps if is_trap else found).append(new := Ic(dict(token.value)))
        return new

    def _describe(self, ic: Ic, token: Token) -> None:
        is_gain = token.kind == "number" and token.text[0] == "+"
        if is_gain and self._ahead("option") and self.tokens[0].value in EXPERTISE:
            self.tokens.insert(1, token)  # "+1 Offense"
        elif is_gain:
            self.has_leftovers |= not self.has_expert
            self._set(ic, {"expertise": token.value})
        elif token.kind in ("number", "detail"):
            self._set(ic, {"rating": token.value} if token.kind == "number" else token.value)
        elif token.kind == "times":
            ic.copies = token.value
        elif token.kind == "option":
            level = self.tokens.pop(0) if token.value in EXPERTISE and self._ahead("number") else None
            ic.options[token.value] = level.value if level else 1
            ic.flags |= {token.value} if level and level.text[0] == "+" else set()
        else:
            ic.flags.add(token.kind)
            self.alerts |= {token.value} & vocabulary.ALERTS.keys()
            if token.kind == "expert" and self._ahead("number", "type"):
                ic.values["expertise"] = self.tokens.pop(0).value
