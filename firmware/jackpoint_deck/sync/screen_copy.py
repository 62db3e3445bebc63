"""Sends the companion a copy of the display.

A family: the rarely used half of `Canvas`, whose `unsent` rows it keeps count of.
"""

from __future__ import annotations

from binascii import hexlify
from typing import TYPE_CHECKING

from jackpoint_deck.canvas import EVERY_ROW, ROWS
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
            content = canvas.contents[row]
            shown = [content] if isinstance(content, str) else ["", hexlify(content).decode()]
            yield messages.pack(messages.VIEW, [row, canvas.styles[row]] + shown)
