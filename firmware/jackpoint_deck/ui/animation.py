"""Plays the antenna sweep and the alarm's flash.

A family: the rarely used half of `Navigator`, whose counts of frames it runs down.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_deck.canvas import HEADER
from jackpoint_deck.ui import sweep
from jackpoint_deck.ui.navigator import FRAME_MS, SWEEP_FRAMES

if TYPE_CHECKING:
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
        pages = sweep.frame(SWEEP_FRAMES - navigator.sweep)
        for row, picture in enumerate(pages):
            canvas.put(HEADER + row, picture)
    else:
        canvas.tell(canvas.display.invert, navigator.flash % 2 == 1)
        navigator.screen.draw(canvas)


def flash(navigator: Navigator, frames: int) -> None:
    navigator.flash = frames
