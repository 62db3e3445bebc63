"""Sends the companion a copy of the display.

A family: the rarely used half of `Canvas`, whose `unsent` rows it keeps count of.
"""

from __future__ import annotations

from binascii import hexlify
from typing import TYPE_CHECKING

from jackpoint_deck.canvas import EVERY_ROW, ROWS, WIDTH
from jackpoint_link import messages

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.canvas import Canvas


def start(canvas: Canvas) -> None:
    canvas.unsent = EVERY_ROW


def rows(canvas: Canvas) -> Iterator[bytes]:
    for row in range(ROWS):
        if canvas.unsent >> row & 1:
            canvas.unsent ^= 1 << row
            pixels = bytes(canvas.display.buffer[row * WIDTH : (row + 1) * WIDTH])
            # The last column goes as the row's style, as it does for a row of text.
            yield messages.pack(
                messages.VIEW, [row, pixels[-1] << 8, "", hexlify(pixels.rstrip(b"\0")).decode()]
            )
