"""Plays a card's animation and the alarm's flash, and turns them on and off.

A family: the rarely used half of `Navigator`, whose counts of frames it runs down.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.buttons import DOWN
from jackpoint_deck.ui.card import DICE, KIND
from jackpoint_deck.ui.page import SWITCH_MOTION
from jackpoint_rules import loader, scenes

if TYPE_CHECKING:
    from jackpoint_deck.ui.navigator import Navigator

FRAME_MS: Final = 70
_TUMBLING: Final = 4
_FRAMES: Final = {
    scenes.ARRIVAL: 3,
    scenes.FOE: 6,
    scenes.ALERT: 6,
    scenes.HIT: 5,
    scenes.HURT: 5,
    scenes.SIGNAL: 5,
    scenes.METER: 4,
    scenes.DUMPED: 4,
    scenes.MAP: 4,
    scenes.TITLE: 3,
}


def start(navigator: Navigator) -> None:
    """Whether or not anything moves, the card gives its cue."""
    screen: Any = navigator.screen
    card = screen.cards and screen.cards[screen.top]
    scene = screen.cursor >= 0 and screen.scene
    kind = card[KIND] if card else scene[0] if scene else 0
    navigator.cue = (navigator.cue + 256 & 0xFF00) + kind
    if not (navigator.still or loader.room < 0):  # or each frame would load its painters again
        navigator.frames = _FRAMES[kind] if kind in _FRAMES else _TUMBLING if card and card[DICE] else 0
        navigator.clock = 0


def animate(navigator: Navigator, elapsed: int) -> None:
    """Any button ends the animation, and that press then means nothing else."""
    canvas, moving = navigator.canvas, navigator.frames
    navigator.clock += elapsed
    if navigator.buttons.down:
        navigator.buttons.mute()
        navigator.frames = navigator.flash = 0
    elif navigator.clock < FRAME_MS:
        return
    elif moving:
        navigator.frames -= 1
    else:
        navigator.flash -= 1
    navigator.clock = 0
    if moving:
        navigator.draw(not navigator.frames)
    if not navigator.frames:
        canvas.tell(canvas.display.invert, navigator.flash % 2 == 1)


def flash(navigator: Navigator, frames: int) -> None:
    navigator.flash = frames


def switch(navigator: Navigator) -> None:
    """With a full flash, the setting lasts until the deck is switched off."""
    navigator.still = still = not navigator.still
    try:
        navigator.store.storage.write("still", (b"1" * still,))
    except OSError:
        pass
    navigator.screen.hints = [
        (DOWN, (words.TO_ANIMATE if still else words.TO_KEEP_STILL,), SWITCH_MOTION, ())
    ]
    navigator.draw(True)
