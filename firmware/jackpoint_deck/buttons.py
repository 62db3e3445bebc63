"""Turns five bouncing contacts into clean presses.

An edge counts at once, and the contact is then ignored while it settles, so debouncing adds no delay.
OK and JACK have a second meaning when held, so a tap on them counts when they are let go.
A button that is down at power-on, or for a whole ten seconds, is stuck, and is ignored until it comes up.
A tap that is over before the next poll, as during a flash erase, is latched by an interrupt and played back.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from collections.abc import Callable

__all__ = ["BACK", "DOWN", "HELD", "HOLD_MS", "JACK", "OK", "UP", "Buttons"]

UP: Final = 1
DOWN: Final = 2
OK: Final = 4
BACK: Final = 8
JACK: Final = 16
HELD: Final = 32

_COUNT: Final = 5
_ALL: Final = 31
_SETTLE_MS: Final = 25
HOLD_MS: Final = 600
_FIRST_REPEAT_MS: Final = 400
_REPEAT_MS: Final = 100
_STUCK_MS: Final = 10000


class Buttons:
    latching = False
    """Whether an interrupt calls `latch`, which the first call shows."""

    def __init__(self, read: Callable[[], int], stuck: int = 0) -> None:
        """`read()` gives the buttons that are down, as bits. `stuck` is those that were down at power-on."""
        self.read = read
        self.down = 0
        self.muted = 0
        self.stuck = stuck
        self._never_up = self._watched_ms = self._settling = self._freed_ms = 0
        self.since = [_SETTLE_MS] * _COUNT
        self._fallen: list[int] = []  # since the last poll, in order
        self._missed: list[int] = []  # yet to be played back, in order

    def latch(self, button: int) -> None:
        """Its contact has closed. One that is down or settling is only bouncing."""
        self.latching = True
        if not button & (self.down | self._settling | self.stuck) and button not in self._fallen:
            self._fallen.append(button)

    def deaf(self) -> bool:
        """Whether a button has only just come up. Until it settles, a new tap on it cannot be latched."""
        return self.latching and bool(self._settling & ~self.down)

    def mute(self) -> None:
        """Whatever is down now means nothing more until it has been let go, and nor do latched taps."""
        self.muted = self.down
        self._fallen.clear()
        self._missed.clear()

    def _level(self, elapsed: int) -> int:
        """The buttons that are down, with each missed tap put back once those before it are over."""
        while self._fallen:
            button = self._fallen.pop(0)
            hidden = elapsed > _SETTLE_MS or self._missed  # else it was noise, or is still there to be read
            if hidden and not button & self.down and button not in self._missed:
                self._missed.append(button)
        level = self.read()
        if self._missed:
            level &= self.down & ~self._missed[0]
            if level == self.down and not self._settling:
                level |= self._missed.pop(0)
        return level

    def poll(self, elapsed: int) -> int:
        """One press, or 0. A second at the same moment waits for the next poll."""
        level, press = self._level(elapsed), 0
        self._never_up &= level
        self._watched_ms += elapsed
        if self._watched_ms > _STUCK_MS:
            self.stuck |= self._never_up
            self._never_up, self._watched_ms = _ALL, 0
        if self.stuck:  # one that comes free bounces too
            self._freed_ms = self._freed_ms + elapsed if self.stuck & ~level else 0
            if self._freed_ms > _SETTLE_MS:
                self.stuck &= level
            level &= ~self.stuck
        busy = level | self.down | self._settling
        index = 0
        while busy:  # most polls have no button to follow
            if busy & 1:
                self.since[index] += elapsed
                if not press:
                    press = self._follow(index, level)
                if self.since[index] >= _SETTLE_MS:
                    self._settling &= ~(1 << index)
            busy >>= 1
            index += 1
        return press

    def _follow(self, index: int, level: int) -> int:
        button, since = 1 << index, self.since[index]
        muted = self.muted & button
        if (level ^ self.down) & button:
            if since < _SETTLE_MS:
                return 0
            self._settling |= button
            self.down ^= button
            self.muted &= ~button
            self.since[index] = 0
            counts_on_release = button & (OK | JACK)
            return 0 if muted or bool(level & button) == bool(counts_on_release) else button
        if muted or not level & button:
            return 0
        if button & (OK | JACK) and since >= HOLD_MS:
            self.muted |= button
            return button | HELD
        if button & (UP | DOWN) and since >= _FIRST_REPEAT_MS:
            self.since[index] = _FIRST_REPEAT_MS - _REPEAT_MS
            return button
        return 0
