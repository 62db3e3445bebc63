"""Writes whole rows of the buffer for `Canvas`. A family, since the deck's own screens do not need it."""

from __future__ import annotations

from struct import pack_into
from typing import Any, Final

_WIDTH: Final = 128
_LETTERS: Final = 21
_BODY: Final = 2 * _WIDTH  # where the rows under the header start
_INVERTED: Final = 1
_UNKNOWN: Final = 0x3F
_ROW = "128s"  # a format that pads with dark columns


def put(buffer: bytearray, font: bytearray, row: int, content: Any, style: int) -> None:
    at = row * _WIDTH
    if isinstance(content, str):
        pack_into(_ROW, buffer, at, b"\xff" * _WIDTH * (style & _INVERTED))
        for place, code in enumerate(content.encode()[:_LETTERS]):
            for x in range(5):
                buffer[at + 6 * place + 1 + x] ^= font[5 * (code if code < 128 else _UNKNOWN) + x]
    else:
        pack_into(_ROW, buffer, at, content)
    buffer[at + _WIDTH - 1] = style >> 8


def slide(buffer: bytearray, by: int) -> None:
    start, end = _BODY + _WIDTH * (by < 0), len(buffer) - _WIDTH * (by > 0)
    buffer[start:end] = buffer[start + by * _WIDTH : end + by * _WIDTH]
