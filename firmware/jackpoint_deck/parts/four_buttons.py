"""Lets a deck do without a JACK button. Tapping BACK goes back, and holding it is holding JACK.

It is the rarely used half of `Buttons`, whose methods it wraps.
"""

from __future__ import annotations

from typing import Any

from jackpoint_deck.buttons import BACK, JACK


def fold(buttons: Any) -> None:
    """JACK already tells a tap from a hold, so BACK's contact is read as JACK's, and its taps are renamed."""
    read, poll, latch = buttons.read, buttons.poll, buttons.latch

    def _read() -> int:
        level: int = read()
        return level & ~BACK | (JACK if level & BACK else 0)

    def _poll(elapsed: int) -> int:
        press: int = poll(elapsed)
        return BACK if press == JACK else press

    buttons.read, buttons.poll = _read, _poll
    buttons.latch = lambda button: latch(JACK if button == BACK else button)
    buttons.stuck = _read()  # whatever is down at power-on, under its new name
