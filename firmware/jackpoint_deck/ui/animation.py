"""Plays the sweep and the flash, and sends the companion a copy of the display. A family."""

from __future__ import annotations

from binascii import hexlify
from typing import TYPE_CHECKING

from jackpoint_deck.canvas import HEADER, ROWS
from jackpoint_deck.ui.navigator import FRAME_MS, SWEEP_FRAMES
from jackpoint_link import messages
from jackpoint_rules import loader

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.canvas import Canvas
    from jackpoint_deck.ui.navigator import Navigator


def animate(navigator: Navigator, elapsed: int) -> None:
    """Any button ends the animation, and that press then means nothing else."""
    canvas = navigator.canvas
    navigator.clock += elapsed
    if navigator.buttons.down:
        navigator.buttons.mute()
        navigator.sweep = navigator.flash = 0
    elif navigator.clock < FRAME_MS:
        return
    elif navigator.sweep:
        navigator.sweep -= 1
    else:
        navigator.flash -= 1
    navigator.clock = 0
    if navigator.sweep:
        pages = loader.family("jackpoint_deck.ui.sweep").frame(SWEEP_FRAMES - navigator.sweep)
        for row, picture in enumerate(pages):
            canvas.put(HEADER + row, picture)
    else:
        canvas.tell(canvas.display.invert, navigator.flash % 2 == 1)
        navigator.screen.draw(canvas)


def rows(canvas: Canvas) -> Iterator[bytes]:
    for row in range(ROWS):
        if canvas.unsent >> row & 1:
            canvas.unsent ^= 1 << row
            content = canvas.contents[row]
            shown = [content] if isinstance(content, str) else ["", hexlify(content).decode()]
            yield messages.pack(messages.VIEW, [row, canvas.styles[row]] + shown)
