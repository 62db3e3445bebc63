"""Draws what each button does, along the bottom. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.buttons import BACK, DOWN, OK, UP
from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui.text import BANNER

if TYPE_CHECKING:
    from jackpoint_deck.ui.pen import Pen

_HINT_ROW: Final = 56
_KEYS = ((BACK, "key-back"), (UP | DOWN, "key-up-down"), (UP, "key-up"), (DOWN, "key-down"))


def draw(pen: Pen, labels: dict[int, Any], acts: bool = False, low: bool = False) -> None:
    """A phrase or None for each button, in the order of the buttons. If OK `acts`, its label is bold."""
    right, y = WIDTH, _HINT_ROW + low
    if OK in labels:
        line = pen.text.plain(labels[OK]) if labels[OK] else ""
        line = (pen.text.look(labels[OK][0], BANNER) or line).upper() if acts and line else line
        right = max(0, WIDTH - 13 - ((6 + acts) * len(line) + 1) * bool(line))
        pen.picture("key-ok", right, y)
        pen.write(line, right + 15, y, WIDTH - 15, acts)
    shown = [(key, pen.text.plain(labels[button])) for button, key in _KEYS if button in labels]
    spare = right - sum([pen.size(key)[0] + 1 + 6 * len(line) for key, line in shown])
    while shown and spare < 2 * len(shown):
        key, line = shown.pop(0)
        spare += pen.size(key)[0] + 1 + 6 * len(line)
    x = 0
    for key, line in shown:
        x = pen.write(line, x + pen.picture(key, x, y) + 2, y) - 1 + spare // len(shown)
