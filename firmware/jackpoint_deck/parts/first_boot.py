"""Tests the display and buttons of a freshly flashed deck, and leads into the lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck.buttons import HELD, OK
from jackpoint_deck.canvas import ROWS, WIDTH
from jackpoint_deck.parts import words
from jackpoint_deck.ui.home import LESSON
from jackpoint_deck.ui.page import CLOSE, Page
from jackpoint_rules.contract import DO

if TYPE_CHECKING:
    from jackpoint_deck.deck import Deck
    from jackpoint_deck.ui.page import Move
    from jackpoint_deck.ui.pen import Pen

_ALL: Final = 31


class FirstBoot(Page):
    whole = True

    def __init__(self, deck: Deck) -> None:
        super().__init__([])
        self.store = deck.store
        self.text = deck.navigator.text
        self._pressed = 0

    def draw(self, pen: Pen) -> None:
        """A frame on the outermost pixels: the wrong controller shifts it, and a side goes missing."""
        render = self.text.render
        boxes = [
            ("[x]" if self._pressed >> index & 1 else "[ ]") + name
            for index, name in enumerate(render((words.BUTTON_NAMES,)).split(","))
        ]
        lines = (
            render((words.FRAME_TEST,)),
            render((words.PRESS_EACH,)),
            " ".join(boxes[:2]),
            " ".join(boxes[2:4]),
            boxes[4],
            render((words.ALL_WORK if self._pressed == _ALL else words.HOLD_TO_SKIP,)),
        )
        pen.fill(0, 0, WIDTH, 8 * ROWS)
        pen.fill(1, 1, WIDTH - 2, 8 * ROWS - 2, 0)
        for row, line in enumerate(lines):
            pen.write(line, 7, 8 + 8 * row, WIDTH - 9)

    def press(self, button: int) -> Move:
        if button == OK | HELD or (button == OK and self._pressed == _ALL):
            self.store.storage.discard("first-boot")
            sent = any(name.startswith("staged") for name in self.store.storage.names())
            return (CLOSE, None) if self.store.game or sent else (DO, (LESSON,))
        self._pressed |= button & _ALL
        return None
