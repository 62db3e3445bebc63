"""Tests the display and buttons of a freshly flashed deck, and leads into the practice run."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck.buttons import HELD, OK
from jackpoint_deck.canvas import COLUMNS, WIDTH
from jackpoint_deck.parts import words
from jackpoint_deck.ui.home import PRACTICE
from jackpoint_deck.ui.page import CLOSE, Page
from jackpoint_rules.contract import DO

if TYPE_CHECKING:
    from jackpoint_deck.canvas import Canvas
    from jackpoint_deck.deck import Deck
    from jackpoint_deck.ui.page import Move

_ALL: Final = 31
_EDGE: Final = 0xFF00


class FirstBoot(Page):
    whole = True

    def __init__(self, deck: Deck) -> None:
        super().__init__("", [])
        self.store = deck.store
        self.text = deck.navigator.text
        self._pressed = 0

    def draw(self, canvas: Canvas) -> None:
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
        canvas.put(0, bytearray(b"\xff" + b"\x01" * (WIDTH - 1)), _EDGE)
        for row, line in enumerate(lines):
            picture = bytearray(b"\xff" + bytes(WIDTH - 1))
            for index, code in enumerate(line.encode()[: COLUMNS - 2]):
                picture[7 + 6 * index : 12 + 6 * index] = canvas.font[5 * code : 5 * code + 5]
            canvas.put(1 + row, picture, _EDGE)
        canvas.put(7, bytearray(b"\xff" + b"\x80" * (WIDTH - 1)), _EDGE)

    def press(self, button: int) -> Move:
        if button == OK | HELD or (button == OK and self._pressed == _ALL):
            self.store.storage.discard("first-boot")
            sent = any(name.startswith("staged") for name in self.store.storage.names())
            return (CLOSE, None) if self.store.game or sent else (DO, (PRACTICE,))
        self._pressed |= button & _ALL
        return None
