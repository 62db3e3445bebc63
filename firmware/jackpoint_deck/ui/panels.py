"""Draws the screens that are one large scene: the title, a satellite's lock and a countdown. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui import header, trim
from jackpoint_deck.ui.card import BANNER, DATA, DICE, FACES, LINES, NAME, PICTURE, TARGET
from jackpoint_deck.ui.text import wrap

if TYPE_CHECKING:
    from jackpoint_deck.ui.pen import Pen

_MOST_STOPS: Final = 8


def title(pen: Pen, run: str, several: bool) -> None:
    """The run that OK starts is at its foot. The visor glints."""
    if pen.whole:
        trim.banner(pen, pen.text.render((words.TITLE,)), "trim-bars")
        pen.picture("title", 0, 16)
        signs = header.signs(pen)
        pen.fill(44 - 6 * len(signs), 16, 6 * len(signs) + 1, 9, 0)
        pen.write(signs, 45 - 6 * len(signs), 17)
    pen.fill(48, 24, 32, 8, 0)
    pen.picture("glint-{}".format(4 - pen.frame), 48, 24)
    keys = 16 + 20 * several if pen.narrowest(run) < WIDTH - 22 - 20 * several else 0
    width = min(WIDTH - keys, max(64, 6 * len(run) + 9))
    x = (WIDTH - width - keys) // 2
    pen.fill(0, 52, WIDTH, 12, 0)
    pen.fill(0, 58, x - 3, 1)
    pen.fill(x + width + keys + 3, 58, WIDTH, 1)
    if keys:
        pen.picture("key-ok", x + width + keys - 13, 55)
        if several:
            x += pen.picture("key-up-down", x, 55) + 3
    pen.centre(run, x + 3, 55, width - 6)
    pen.bar(x, 53, width, 11)


def signal(pen: Pen, card: list[Any]) -> None:
    """Waves climb to the satellite, and then a bar shows for each hit."""
    if pen.whole:
        pen.picture("satlink", 0, 16)
        pen.write(card[NAME], 0, 0, 101)
    pen.fill(32, 16, 48, 24, 0)
    pen.picture("waves-{}".format(5 - max(0, pen.frame - 1)), 32, 16)
    if not pen.frame:
        for line in card[LINES]:
            pen.write(line, 0, 8, 101)
        dice = card[DICE]
        hits = len([face for face in dice[FACES] if face >= dice[TARGET]]) if dice and dice[TARGET] else 5
        for bar in range(5):
            pen.fill(104 + 5 * bar, 11 - 3 * bar + (bar == 4), 4, 3 + 3 * bar - (bar == 4))
            if bar >= hits:
                pen.fill(105 + 5 * bar, 12 - 3 * bar + (bar == 4), 2, 1 + 3 * bar - (bar == 4), 0)


def meter(pen: Pen, card: list[Any]) -> None:
    """A stop for each turn that is left, and behind them whatever is coming."""
    left = card[DATA][0]
    if pen.whole:
        trim.banner(pen, card[BANNER], "trim-stripes")
        pen.write(pen.text.render((words.YOU,)), 0, 21, 18)
        pen.picture("node-van", 0, 31)
        pen.picture(card[PICTURE], 96, 16)
        if not pen.picture("huge-{}".format(left), 24, 16):
            pen.headline(str(left), 22, 24, 26, True)
        lines = wrap(card[NAME], 7)
        for number, line in enumerate(lines):
            pen.write(line, 52, 32 - 4 * len(lines) + 8 * number)
    stops = min(left, _MOST_STOPS)
    tip = 6 + 12 * stops + 4 * pen.frame
    pen.fill(0, 48, WIDTH, 7, 0)
    pen.dots(6, 51, tip - 6)
    for stop in range(stops):
        pen.fill(4 + 12 * stop, 49, 5, 5)
        pen.fill(5 + 12 * stop, 50, 3, 3, not stop)
    for column in range(4):
        pen.fill(tip + column, 51 - column, 1, 1 + 2 * column)
    pen.fill(tip + 4, 50, WIDTH, 3)
