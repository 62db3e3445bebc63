"""Drives a passive piezo: a click for a press, and a short tune for what the player sees happen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import scenes
from jackpoint_rules.contract import ALARM, END, FLAGS, ROLL, SEEN, SWEEP

if TYPE_CHECKING:
    from jackpoint_deck.deck import Deck
    from jackpoint_rules.contract import Event

# A note is two bytes: its pitch in 20 Hz, or 0 for a rest, and its length in milliseconds.
_CLICK = bytes((150, 8))
_TUNES = (
    (END, bytes((100, 90, 75, 90, 50, 200))),
    (ALARM, bytes((130, 110, 90, 110, 130, 110, 90, 110))),
    (SWEEP, bytes((50, 45, 0, 25, 70, 45, 0, 25, 90, 45, 0, 25, 120, 120))),
    (ROLL, bytes((60, 12, 0, 40, 75, 12, 0, 55, 65, 12))),
)
# These follow when a card has come to rest.
_FOR_A_CARD = (
    (scenes.SUCCESS, bytes((88, 60, 132, 110))),
    (scenes.FAILURE, bytes((30, 110, 22, 200))),
    (scenes.ARRIVAL, bytes((66, 50, 83, 50, 99, 50, 132, 120))),
    (scenes.HIT, bytes((160, 25, 120, 25, 90, 40))),
    (scenes.HURT, bytes((25, 50, 35, 40, 20, 110))),
    (scenes.METER, bytes((110, 30, 0, 160, 110, 30))),
    (scenes.RANK, bytes((66, 90, 66, 60, 99, 220))),
)
_HALF: Final = 32768


class Piezo:
    def __init__(self, deck: Deck, pwm: Any) -> None:
        self.buttons, self.navigator = deck.buttons, deck.navigator
        self._pwm = pwm
        self._tune = b""
        self._at = self._left_ms = self._down = self._cue = 0

    def told(self, events: list[Event]) -> None:
        for flag, tune in _TUNES:
            if any(event[FLAGS] & SEEN and event[FLAGS] & flag for event in events):
                self._start(tune)
                return

    def _start(self, tune: bytes) -> None:
        self._tune, self._at, self._left_ms = tune, 0, 0

    def tick(self, elapsed: int) -> None:
        if self.buttons.down & ~self._down:
            self._start(_CLICK)
        self._down = self.buttons.down
        if self._cue != self.navigator.cue and not (self._tune or self.navigator.frames):
            self._cue = self.navigator.cue
            for kind, tune in _FOR_A_CARD:
                if kind == self._cue & 0xFF:
                    self._start(tune)
        if self._tune:
            self._left_ms -= elapsed
            if self._left_ms <= 0:
                self._next_note()

    def _next_note(self) -> None:
        if self._at == len(self._tune):
            self._tune, pitch = b"", 0
        else:
            pitch, self._left_ms = self._tune[self._at], self._tune[self._at + 1]
            self._at += 2
        if pitch:
            self._pwm.freq(20 * pitch)
        self._pwm.duty_u16(_HALF if pitch else 0)
