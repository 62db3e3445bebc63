"""Turns the cell's voltage into a level, and warns of a low one.

A family: the rarely used half of `Battery`, whose fields it sets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck import words
from jackpoint_deck.canvas import GAUGE

if TYPE_CHECKING:
    from jackpoint_deck.parts.battery import Battery
    from jackpoint_deck.sync.session import Sync
    from jackpoint_deck.ui.navigator import Navigator

LOW: Final = 15
DYING: Final = 5
UNMEASURED: Final = -1
LEAST_MV: Final = 2500  # a protected cell has cut out by then
MOST_MV: Final = 4500
_CHARGED: Final = 30  # a level that only a charger brings a low cell back to
_STEP: Final = 5
# Millivolts at each tenth of the charge: the usual curve of a lithium polymer cell under a light load.
_CURVE = (3400, 3650, 3700, 3740, 3770, 3810, 3860, 3930, 4000, 4080, 4150)


def percent(millivolts: int) -> int:
    """To the nearest 5, which is already finer than a voltage can tell."""
    for tenth in range(10):
        below, above = _CURVE[tenth], _CURVE[tenth + 1]
        if millivolts < above:
            exact = 10 * tenth + 10 * max(0, millivolts - below) // (above - below)
            return (exact + _STEP // 2) // _STEP * _STEP
    return 100


def report(battery: Battery, sync: Sync, millivolts: int) -> None:
    level = percent(millivolts) if millivolts else UNMEASURED
    if level == sync.facts.get("battery"):
        return
    sync.announce(battery=level)
    gauge, navigator = chr(GAUGE + (level + 10) // 30) if millivolts else "", battery.deck.navigator
    if gauge != battery.header_sign:
        battery.header_sign = gauge
        if not navigator.pending:  # the result is about to be drawn
            navigator.draw(True)
    if level >= _CHARGED:
        battery.warned = battery.warning = 0
    elif millivolts and level <= LOW and battery.warned != words.BATTERY_DYING:
        word = words.BATTERY_DYING if level <= DYING else words.BATTERY_LOW
        if word != battery.warned:
            battery.warned = battery.warning = word


def warn(battery: Battery, navigator: Navigator) -> None:
    word, battery.warning = battery.warning, 0
    navigator.tell((word,))
