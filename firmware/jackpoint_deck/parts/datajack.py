"""Watches the datajack's socket. Plugging in wakes the deck, and `unplugging.py` answers a pull.

Only a plug that is seen to leave is a pull. So a deck that starts with none in plays as any other does.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.parts import unplugging

if TYPE_CHECKING:
    from jackpoint_deck.deck import Deck
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_rules.contract import Event

# How long the contact must read the same at every look. A plug scrapes as it moves, and crackles if knocked.
_IN_MS: Final = 500
_OUT_MS: Final = 1000
_LONGEST_LOOK_MS: Final = 50  # the contact is not seen during a roll or a flash erase, so those count little
_HANDS_OFF_MS: Final = 200  # a press that is under way was meant for the screen that is there
_READING_MS: Final = 4000


class Datajack:
    def __init__(self, deck: Deck, pin: Any, plugged: int) -> None:
        """`plugged` is the pin's level with a plug in."""
        self.navigator, self._pin, self._plugged = deck.navigator, pin, plugged
        self._is_in = self._put_off = self._said_so = False
        self._changed_ms = 0
        self._pulled_in = ""  # the journal in which a pull has yet to be answered
        unplugging.prepare()

    def told(self, events: list[Event]) -> None:
        pass

    def tick(self, elapsed: int) -> None:
        if (self._pin.value() == self._plugged) != self._is_in:
            self._change(self.navigator, elapsed)
        else:
            self._changed_ms = 0
            if self._pulled_in:
                self._answer(self.navigator)

    def _change(self, navigator: Navigator, elapsed: int) -> None:
        if not self._changed_ms:
            navigator.canvas.wake()
        self._changed_ms += min(elapsed, _LONGEST_LOOK_MS)
        if self._changed_ms >= (_OUT_MS if self._is_in else _IN_MS):
            self._pulled_in = _in_play(navigator) if self._is_in else ""
            self._is_in, self._changed_ms = not self._is_in, 0
            self._put_off = self._said_so = False

    def _answer(self, navigator: Navigator) -> None:
        """The rules let nobody leave while a question waits, so the attempt follows its answer."""
        game, idle = navigator.store.game, navigator.canvas.idle_ms
        if not game or self._pulled_in != _in_play(navigator):  # it has ended, or the GM has rewound it
            self._pulled_in = ""
        elif navigator.pending or navigator.frames or navigator.flash or idle < _HANDS_OFF_MS:
            pass
        elif game.state.agenda:
            self._put_off = True
            if not self._said_so and navigator.screen is navigator.choice:
                self._said_so = True
                unplugging.put_off(navigator)
        elif not self._put_off or navigator.screen is navigator.choice or idle >= _READING_MS:
            self._pulled_in = ""
            unplugging.jack_out(navigator)


def _in_play(navigator: Navigator) -> str:
    game = navigator.store.game
    return game.journal.name if game and not game.state.over else ""
