"""Plays a deck from a button script in plain text. docs/scripts.md describes the language."""

import re
from collections.abc import Callable, Set
from dataclasses import dataclass

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.virtual import synonyms
from jackpoint.virtual.hands import BUTTONS, Hands
from jackpoint.virtual.screen import Screen
from jackpoint_deck.buttons import OK

_MOST_REPEATS = 100
_TRIES_BETWEEN_LOOKS = 4  # what `until` waits for may be a row that is out of sight
_LONGEST_WAIT_MS = 600_000
# Picking a run leads to its first menu, past these pages. `ok` stops at them.
_HOME, _OPENING = "JACKPOINT", ("Incoming job", "GOALS")
_TEXT_VERBS = ("pick", "expect", "shot")
_VERBS = {verb: verb for verb in (*BUTTONS, *_TEXT_VERBS, "hold", "wait", "read")}


@dataclass(frozen=True)
class Step:
    verb: str
    text: str = ""
    count: int = 1


@dataclass(frozen=True)
class Line:
    place: str
    steps: list[Step]
    keyword: str = ""
    condition: str = ""


def parse(source: str, origin: str) -> list[Line]:
    lines = []
    for number, text in enumerate(source.splitlines(), 1):
        text, place = re.sub(r"(^|\s)#.*", "", text).strip(), f"{origin}, line {number}"
        try:
            if guarded := re.fullmatch(r"(until|when)\s+(.+)\s*:\s(.+)", text, re.IGNORECASE):
                lines.append(Line(place, _steps(guarded[3]), guarded[1].lower(), guarded[2]))
            elif text:
                lines.append(Line(place, _steps(text)))
        except Problem as problem:
            raise Problem(f"{place}: {problem}") from problem
    return lines


def _steps(text: str) -> list[Step]:
    return [_step(part.strip()) for part in re.split("[,;]", text) if part.strip()]


def _step(text: str) -> Step:
    word, *rest = text.split()
    if word.lower() in ("until", "when"):
        raise Problem(f"write '{word} TEXT: STEPS', with a colon, at the start of a line")
    verb, argument = names.look_up(word, _VERBS, "step"), " ".join(rest)
    if verb == "hold":
        return Step(verb, count=names.look_up(argument, BUTTONS, "button"))
    if verb in _TEXT_VERBS:
        if not argument:
            raise Problem(f"'{verb}' needs some text after it")
        return Step(verb, argument)
    most = _LONGEST_WAIT_MS if verb == "wait" else _MOST_REPEATS
    if argument and not (re.fullmatch("[0-9]{1,6}", argument) and 0 < int(argument) <= most):
        raise Problem(f"'{verb}' takes a number from 1 to {most}, not '{argument}'")
    return Step(verb, count=int(argument or 1))


def _options(text: str) -> list[str]:
    return [option.strip() for option in text.split("|") if option.strip()]


class Performance:
    def __init__(
        self, hands: Hands, shoot: Callable[[str, Screen], None] = lambda name, screen: None
    ) -> None:
        self.hands = hands
        self.shoot = shoot
        self.reflexes: list[Line] = []
        self.seen: list[Screen] = []
        """Every screen since the present line began."""

    def play(self, lines: list[Line]) -> None:
        self.hands.settle()
        for line in lines:
            try:
                self._play(line)
            except Problem as problem:
                raise Problem(f"{line.place}: {problem}") from problem

    def _play(self, line: Line) -> None:
        if line.keyword == "when":
            self.reflexes.append(line)
            return
        self.seen = []
        named = any(map(synonyms.is_a_name, _options(line.condition)))
        for tries in range(_MOST_REPEATS):
            self._react()
            due = named or (tries and not tries % _TRIES_BETWEEN_LOOKS)
            if due and not self._has_seen(line.condition):
                self.seen += self.hands.look_through()
            if line.keyword and self._has_seen(line.condition):
                return
            self._do(line.steps)
            if not line.keyword or self._has_seen(line.condition):
                return
        raise Problem(f"'{line.condition}' never came; the deck shows:\n{self.hands.screen}")

    def _has_seen(self, text: str) -> bool:
        return any(
            screen.shows(option) for screen in (*self.seen, self.hands.screen) for option in _options(text)
        )

    def _react(self) -> None:
        """A reflex looks at the title and the selected line of a menu, so a result never sets it off."""
        for _ in range(_MOST_REPEATS):
            screen = self.hands.screen
            focus = (screen.rows[0], screen.selected) if screen.selected else ()
            due = [
                line
                for line in self.reflexes
                if any(synonyms.says(part, text) for part in focus for text in _options(line.condition))
            ]
            if not due:
                return
            self._do(due[0].steps)
        raise Problem(f"a 'when' line keeps firing; the deck shows:\n{self.hands.screen}")

    def _do(self, steps: list[Step]) -> None:
        hands = self.hands
        for step in steps:
            if step.verb in BUTTONS:
                for _ in range(step.count):
                    hands.press(BUTTONS[step.verb])
            elif step.verb == "hold":
                hands.press(step.count, hold=True)
            elif step.verb == "wait":
                hands.wait(step.count)
            elif step.verb == "pick":
                self._pick(step.text)
            elif step.verb == "read":
                self._read()
            elif step.verb == "shot":
                self.shoot(step.text, hands.screen)
            elif not self._has_seen(step.text):
                screen = hands.screen
                self.seen += hands.look_through()
                if not self._has_seen(step.text):
                    raise Problem(f"expected '{step.text}'; the deck shows:\n{screen}")
            self.seen.append(hands.screen)

    def _pick(self, text: str) -> None:
        if self._read({option.casefold() for option in _options(text)} & synonyms.buttons()):
            return
        if not any(self.hands.point_at(option) for option in _options(text)):
            raise Problem(f"no line says '{text}'; the deck shows:\n{self.hands.screen}")
        at_home = self.hands.screen.rows[0] == _HOME
        self.hands.press(OK)
        if at_home and self.hands.screen.rows[0].startswith(_OPENING):
            self._read()

    def _read(self, labels: Set[str] = frozenset()) -> bool:
        """True if a card on the way had a button with one of these labels, which is then pressed."""
        for _ in range(_MOST_REPEATS):
            screen = self.hands.screen
            if screen.cursor is not None:
                break
            self.seen.append(screen)
            for key, label in screen.hints.items():
                if label.casefold() in labels:
                    self.hands.press(BUTTONS[key.lower()])
                    return True
            self.hands.turn_page()
        return False
