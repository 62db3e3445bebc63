"""Drives a NeoPixel alert light. It shows only what the player knows.

It is dark between runs, and green in one. An alarm blinks it red, and leaves it amber until the player
moves on to another place. Damage makes it amber too, and red from half of the track. It pulses with a
card: white for a success or the player's blow, blue for an arrival, and red for a failure or a foe's blow.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import scenes
from jackpoint_rules.contract import ALARM, FLAGS, PLAYER, SEEN

if TYPE_CHECKING:
    from jackpoint_deck.deck import Deck
    from jackpoint_rules.contract import Event

_DARK: Final = 0
_GREEN: Final = 1
_AMBER: Final = 2
_RED: Final = 3
_WHITE: Final = 4
_BLUE: Final = 5
_PULSES: Final = {
    scenes.SUCCESS: _WHITE,
    scenes.HIT: _WHITE,
    scenes.ARRIVAL: _BLUE,
    scenes.FAILURE: _RED,
    scenes.HURT: _RED,
}
_PULSE_MS: Final = 100
_BLINK_MS: Final = 250
_BLINKS: Final = 6


class Light:
    def __init__(self, deck: Deck, fill: Any, write: Any, brightness: int) -> None:
        self.store, self.navigator = deck.store, deck.navigator
        self._fill, self._write = fill, write
        full, third = brightness, brightness // 3
        self._colours = (
            (0, 0, 0),
            (0, full, 0),
            (full, third, 0),
            (full, 0, 0),
            (third, third, third),
            (0, 0, full),
        )
        self._run: str | None = None
        self._alarmed_in: Any = None
        self._steady = self._blink_ms = self._pulse_ms = self._cue = 0
        self._shown = -1

    def told(self, events: list[Event]) -> None:
        game = self.store.game
        self._steady = _DARK
        if game and not game.state.over:
            view = game.rules.view(game.state, PLAYER)
            if any(event[FLAGS] & SEEN and event[FLAGS] & ALARM for event in events):
                self._alarmed_in, self._blink_ms = view.place, 2 * _BLINKS * _BLINK_MS
            filled, boxes = view.boxes
            self._steady = _AMBER if filled or view.place == self._alarmed_in else _GREEN
            if filled and 2 * filled >= boxes:
                self._steady = _RED

    def tick(self, elapsed: int) -> None:
        game = self.store.game
        run = game.journal.name if game else None
        if run != self._run:
            self._run, self._alarmed_in = run, None
            self.told([])
        colour = self._steady
        if self._cue != self.navigator.cue and not self.navigator.frames:
            self._cue = self.navigator.cue
            self._pulse_ms = _PULSE_MS * (self._cue & 0xFF in _PULSES)
        if self._pulse_ms > 0:
            self._pulse_ms -= elapsed
            colour = _PULSES[self._cue & 0xFF]
        if self._blink_ms:
            self._blink_ms = max(0, self._blink_ms - elapsed)
            colour = _RED if self._blink_ms // _BLINK_MS & 1 else _DARK
        if colour != self._shown:
            self._shown = colour
            self._fill(self._colours[colour])
            self._write()
