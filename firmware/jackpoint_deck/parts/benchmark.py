"""Times this board for `jackpoint doctor --bench`, by pressing the buttons of a scratch deck."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck.buttons import DOWN, OK

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_deck.deck import Deck

__all__ = ["Benchmark"]  # for `jackpoint doctor --bench`

_SETTLE_MS: Final = 100
_MOVES: Final = 27
_RECORDS: Final = 31  # the most that can follow the first snapshot, which is the slowest state to resume
_MOST_PRESSES: Final = 400


class Benchmark:
    def __init__(self, deck: Deck, stopwatch: Callable[[], Callable[[], int]]) -> None:
        """`stopwatch()` starts one, and gives what reads it in microseconds."""
        self._deck = deck
        self._stopwatch = stopwatch
        self._level = 0
        self._read: Callable[[], int] = stopwatch()
        self._saved = 0
        deck.buttons.read = lambda: self._level
        deck.extras.append(self)

    def tick(self, elapsed: int) -> None:
        """It is one of the deck's extras only so as to be `told`."""

    def told(self, events: object) -> None:
        self._saved = self._read()

    def _records(self) -> int:
        game = self._deck.store.game
        return game.records if game else 0

    def _edge(self, level: int) -> tuple[int, int]:
        """Microseconds to the last pixel sent, and to the record saved, if there was one."""
        deck = self._deck
        self._level, self._read, shown, self._saved = level, self._stopwatch(), 0, 0
        elapsed = _SETTLE_MS
        while True:
            drawing = deck.canvas.dirty
            busy = deck.tick(elapsed)
            elapsed = 0 if busy else _SETTLE_MS
            if drawing or not shown:
                shown = self._read()
            if not busy and not deck.navigator.frames and not deck.navigator.flash:
                return shown, self._saved

    def _tap(self) -> int:
        self._edge(OK)
        _, saved = self._edge(0)
        return saved

    def __call__(self, report: Callable[[str, int], None]) -> None:
        self._edge(0)
        self._tap()
        while self._deck.navigator.screen.cursor < 0:  # the briefing
            self._tap()
        for _ in range(_MOVES):
            top = self._deck.navigator.screen.top
            shown, _ = self._edge(DOWN)
            report("move" if top == self._deck.navigator.screen.top else "scroll", shown)
            self._edge(0)
        fruitless = 0
        for _ in range(_MOST_PRESSES):
            saved = self._tap()
            fruitless = 0 if saved else fruitless + 1
            if saved:
                report("save", saved)
            if self._records() >= _RECORDS:
                return
            if fruitless % 7 == 6:  # the line under the cursor is barred
                self._edge(DOWN)
                self._edge(0)
