"""Writes whole rows of the buffer, which the deck's own screens do not need to.

A family: the rarely used half of `Canvas`, whose `written` rows it keeps.
"""

from __future__ import annotations

from struct import pack_into
from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from jackpoint_deck.canvas import Canvas

_WIDTH: Final = 128
_ROWS: Final = 8
_HEADER: Final = 2
_LETTERS: Final = 21
_INVERTED: Final = 1
_UNKNOWN: Final = 0x3F
_ROW = "128s"  # a format that pads with dark columns


def put(canvas: Canvas, row: int, content: Any, style: int) -> None:
    buffer, at = canvas.display.buffer, row * _WIDTH
    if isinstance(content, str):
        pack_into(_ROW, buffer, at, b"\xff" * _WIDTH * (style & _INVERTED))
        for place, code in enumerate(content.encode()[:_LETTERS]):
            for x in range(5):
                buffer[at + 6 * place + 1 + x] ^= canvas.font[5 * (code if code < 128 else _UNKNOWN) + x]
    else:
        pack_into(_ROW, buffer, at, content)
    buffer[at + _WIDTH - 1] = style >> 8
    canvas.look()
    canvas.written = canvas.written or [None] * _ROWS
    canvas.written[row] = canvas.sums[row], content, style


def slide(canvas: Canvas, by: int) -> None:
    if not canvas.dirty:
        start, end, buffer = _HEADER + (by < 0), _ROWS - (by > 0), canvas.display.buffer
        buffer[start * _WIDTH : end * _WIDTH] = buffer[(start + by) * _WIDTH : (end + by) * _WIDTH]
        if canvas.written:
            canvas.written[start:end] = canvas.written[start + by : end + by]
        canvas.look()


def recall(canvas: Canvas, name: str) -> list[Any]:
    if name not in ("contents", "styles"):
        raise AttributeError(name)
    found = []
    for row, written in enumerate(canvas.written or [None] * _ROWS):
        if not written or written[0] != canvas.sums[row]:
            pixels = bytearray(canvas.display.buffer[row * _WIDTH : (row + 1) * _WIDTH])
            written = 0, pixels if any(pixels) else "", pixels[-1] << 8
        found.append(written[1 + (name == "styles")])
    return found
