"""Draws a card that has a picture or dice: a result, an arrival, a threat or the end of a run. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui import dice, trim
from jackpoint_deck.ui.card import BANNER, DATA, DICE, KIND, LINES, NAME, NUMERALS, PICTURE
from jackpoint_deck.ui.text import wrap
from jackpoint_rules import scenes

if TYPE_CHECKING:
    from jackpoint_deck.ui.pen import Pen

_BESIDE: Final = 38  # where text starts beside a picture
_FOOT: Final = 56


def result(pen: Pen, card: list[Any]) -> None:
    """While the dice tumble, nothing else is shown."""
    kind, top, bottom, left = card[KIND], 16, _FOOT, _BESIDE if card[PICTURE] else 0
    if card[DICE] and (pen.frame or not left):
        top = dice.across(pen, card[DICE])
    if pen.frame:
        return
    mark = "trim-tick" if kind == scenes.SUCCESS else "trim-cross" if kind == scenes.FAILURE else "trim-bars"
    trim.banner(
        pen, card[BANNER], mark, "", max(0, min(5, (WIDTH - 40 - pen.large_width(card[BANNER])) // 2))
    )
    if left:
        pen.picture(pen.suited(card[PICTURE], " ".join(card[LINES])), 0, 18)
        if card[DICE] and not card[DICE][NUMERALS]:  # a small die has only pips
            top = 26
            dice.in_a_row(pen, card[DICE], 0, 11, left, 17, min(WIDTH - left, 8 * len(card[DICE][0])))
    elif card[NAME]:
        bottom = 48
        if top + 8 * len(card[LINES]) < 44:
            bottom = 44
            pen.dots(0, 44, WIDTH)
        y = max(47, bottom)
        pen.write(card[NAME], pen.picture("karma", 0, y) + 2, y, WIDTH - 10)
    pen.lines(card[LINES], left, top, bottom, not left)


def arrival(pen: Pen, card: list[Any]) -> None:
    """The emblem wipes in from the top."""
    name, top = card[NAME], 16 if card[LINES] else 19
    pen.picture(card[DATA][0] if card[DATA] else pen.suited(card[PICTURE], name), 2, top)
    pen.fill(2, top + 32 - 8 * pen.frame, 32, 8 * pen.frame, 0)
    if not pen.whole:
        return
    pen.picture("trim-in-left", 0, 0)
    pen.picture("trim-in-right", 104, 0)
    pen.write(card[BANNER], max(25, 65 - 7 * len(card[BANNER]) // 2), 4, 78, 1)
    room = WIDTH - _BESIDE
    lines = [name] if pen.large_width(name) <= room else wrap(name, max(7, 0, *map(len, name.split())))
    if len(lines) > 2 or not name or max(map(pen.large_width, lines)) > room:
        lines = wrap(name.upper(), 12)
        for number, line in enumerate(lines):
            pen.write(line, _BESIDE, top + 17 - 5 * len(lines) + 10 * number, room, 1)
    else:
        for number, line in enumerate(lines):
            pen.headline(line, _BESIDE, top + 16 - 8 * len(lines) + 16 * number, room)
    for number, line in enumerate(card[LINES]):
        pen.write(line, 0, 49 + 8 * number)


def threat(pen: Pen, card: list[Any]) -> None:
    """The stripes crawl."""
    trim.banner(pen, card[BANNER], ("trim-stripes", "trim-stripes-3", "trim-stripes-2")[pen.frame % 3])
    if pen.whole:
        named = card[KIND] == scenes.FOE and card[NAME]
        pen.picture(pen.suited(card[PICTURE], card[NAME]), 2, 18)
        if named:
            pen.headline(card[NAME], _BESIDE, 17, WIDTH - _BESIDE)
        pen.lines(card[LINES], _BESIDE, 32 if named else 16, _FOOT)


def unplugged(pen: Pen, card: list[Any]) -> None:
    """A dump tears the banner."""
    dumped = card[KIND] == scenes.DUMPED
    trim.banner(pen, card[BANNER], "trim-torn" if dumped else "")
    for tear in range(pen.frame):
        pen.fill(0, (5 * tear + 3 * pen.frame) % 14, WIDTH, 1, 0)
    if pen.whole:
        pen.picture("decker-out" if dumped else "decker", 0, 16)
        pen.picture("plug-torn" if dumped else "plug-out", 29, 16)
        pen.lines(card[LINES], _BESIDE, 40, _FOOT)
