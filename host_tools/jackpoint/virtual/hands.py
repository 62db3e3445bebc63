"""Plays the virtual deck or the rig as a player does, seeing only the panel and using only the buttons."""

from collections.abc import Callable
from typing import Protocol

from jackpoint.base.errors import Problem
from jackpoint.virtual import synonyms
from jackpoint.virtual.screen import Screen
from jackpoint_deck import buttons

BUTTONS = {
    "up": buttons.UP,
    "down": buttons.DOWN,
    "ok": buttons.OK,
    "back": buttons.BACK,
    "jack": buttons.JACK,
}

_STEP_MS = 10
_TAP_MS = 60
_STEADY_MS = 120  # longer than a frame of any animation
_PATIENCE_MS = 30_000
_LONGEST_MENU = 64
_ADVICE = (">", "!!")  # a hint or a pinned request names the line to pick, and is not that line


class Device(Protocol):
    @property
    def screen(self) -> Screen: ...
    def set_button(self, button: int, down: bool) -> None: ...
    def run(self, milliseconds: int) -> None: ...
    def transfer(self, data: bytes) -> bytes: ...


class Companion(Protocol):
    """The other end of the link, such as a `table.seat.Seat`."""

    def poll(self, elapsed: int) -> bytes: ...
    def feed(self, data: bytes) -> None: ...


class Hands:
    def __init__(self, device: Device, seat: Companion | None = None) -> None:
        """With a `seat`, the deck is plugged into that companion."""
        self.device = device
        self.seat = seat
        self.presses = 0
        self.after_press: Callable[[int], None] = lambda button: None
        self.after_step: Callable[[int], None] = lambda milliseconds: None

    @property
    def screen(self) -> Screen:
        return self.device.screen

    def wait(self, milliseconds: int) -> None:
        for _ in range(0, milliseconds, _STEP_MS):
            self.device.run(_STEP_MS)
            if self.seat:
                self.seat.feed(self.device.transfer(self.seat.poll(_STEP_MS)))
            self.after_step(_STEP_MS)

    def wait_until(self, done: Callable[[], object], what: str) -> None:
        for _ in range(0, _PATIENCE_MS, _STEP_MS):
            if done():
                return
            self.wait(_STEP_MS)
        raise Problem(f"gave up waiting for {what}; the deck shows:\n{self.screen}")

    def settle(self) -> None:
        """Wait for the screen to stop changing."""

        def steady() -> bool:
            before = self.screen
            self.wait(_STEADY_MS // 2)
            between = self.screen  # "Rolling" may come and go, and leave the header as it was
            self.wait(_STEADY_MS // 2)
            still = before == between == self.screen
            return still and not before.rows[0].startswith("Rolling") and any(before.rows)

        self.wait_until(steady, "the screen to settle")

    def press(self, button: int, hold: bool = False) -> None:
        self.device.set_button(button, True)
        self.wait(buttons.HOLD_MS + 2 * _TAP_MS if hold else _TAP_MS)
        self.device.set_button(button, False)
        self.settle()
        self.presses += 1
        self.after_press(button)

    def turn_page(self) -> None:
        """Go on from a card without doing what it offers."""
        self.press(buttons.BACK if self.screen.acts else buttons.OK)

    def look_through(self) -> list[Screen]:
        """All of a list, which shows only four rows at a time. The cursor comes back to where it was."""
        first, seen = self.screen, []
        for _ in range(_LONGEST_MENU if first.cursor is not None and first.hints.get("OK", "") == "" else 0):
            self.press(buttons.DOWN)
            seen.append(self.screen)
            if self.screen.selected == first.selected:
                break
        return seen

    def point_at(self, text: str) -> bool:
        """Move the cursor to the first line that has this text. False, and back where it was, if none has."""
        seen: list[str] = []

        def has_it(row: str) -> bool:
            return synonyms.says(row, text) and not row.startswith(_ADVICE)

        while len(seen) < _LONGEST_MENU and self.screen.cursor is not None:
            screen = self.screen
            beneath = screen.rows[6] if screen.hints.get("OK") == "" and screen.cursor != 7 else ""
            if has_it(screen.selected) or has_it(
                beneath
            ):  # a list beside a picture has the book's name there
                return True
            if seen and screen.selected == seen[0]:
                break
            seen.append(screen.selected)
            above = any(has_it(row) for row in screen.rows[2 : screen.cursor] if row not in screen.selected)
            self.press(buttons.UP if above else buttons.DOWN)
        return False
