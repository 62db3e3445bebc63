"""Draws the cards that a run has few of: the title, a satellite's lock, a countdown, goals and the rank.

A family.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui import header, trim
from jackpoint_deck.ui.card import BANNER, DATA, DICE, FACES, KIND, LINES, NAME, PICTURE, TARGET
from jackpoint_deck.ui.text import wrap
from jackpoint_rules import scenes
from jackpoint_rules.story.places import DETAILS, PLOT, RANKS
from jackpoint_rules.story.words import GOALS

if TYPE_CHECKING:
    from jackpoint_deck.ui.pen import Pen

_RANKS: Final = (words.NO_GOAL_RANK, words.SOME_GOAL_RANK, words.JOB_RANK, words.EVERY_GOAL_RANK)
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


def draw(pen: Pen, card: list[Any], more: bool) -> bool:
    """False if it leaves no room for hints."""
    kind = card[KIND]
    if kind == scenes.SIGNAL:
        _signal(pen, card)
    elif kind == scenes.METER:
        _meter(pen, card)
    elif kind == scenes.RANK:
        _rank(pen, card)
    else:
        return _goals(pen, card, more)
    return True


def _signal(pen: Pen, card: list[Any]) -> None:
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


def _meter(pen: Pen, card: list[Any]) -> None:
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


def _own_rank(pen: Pen, stars: int) -> str:
    """What the scenario calls it, if anything."""
    state: Any = pen.navigator.store.game and pen.navigator.store.game.state
    for passage in state.scenario.entry(PLOT)[DETAILS][RANKS:] if state.storyline else ():
        return str(state.scenario.passage(*passage).split("\n")[stars])
    return ""


def _rank(pen: Pen, card: list[Any]) -> None:
    done, (met, count), (files, paydata) = card[DATA]
    stars = 2 + (met == count) if done else int(met > 0)
    rank = pen.text.render((_RANKS[stars],))
    name = _own_rank(pen, stars) or rank[2:]
    trim.banner(pen, card[BANNER], "trim-bars")
    pen.picture("shield", 3, 16)
    pen.headline(rank[:1], 15, 20, 11, True, 0)
    for star in range(stars):
        pen.picture("karma", 22 - 5 * stars + 9 * star, 37 + 3 * (stars == 3 and star == 1), 0)
    pen.write(name.upper(), max(0, 21 - 7 * len(name) // 2), 57, 72, 1)
    y = 31 - 6 * (bool(files) + bool(paydata))
    for icon, word, value in (
        ("goal", GOALS, "{}/{}".format(met, count)),
        ("file", words.FILES_TAKEN, files),
        ("pay", words.PAYDATA_TAKEN, paydata),
    ):
        if value:
            x = WIDTH + 1 - 7 * len(str(value))
            pen.write(pen.text.render((word,)), 48 + pen.picture(icon, 46, y), y, x - 59)
            pen.write(str(value), x, y, WIDTH, 1)
            y += 12


def _goals(pen: Pen, card: list[Any], more: bool) -> bool:
    """Its data, if it has any, is how many goals are met, of how many, and the next step."""
    lines, (met, count, step) = card[LINES], card[DATA] or (0, 0, "")
    if count:
        x = pen.headline(card[BANNER], 0, 0, 70) + 6
        score = "{}/{}".format(met, count)
        pen.write(score, WIDTH + 1 - 6 * len(score), 4)
        pitch = min(11, (WIDTH - 3 - 6 * len(score) - x) // count)
        for goal in range(count if pitch > 5 else 0):
            pen.fill(x + pitch * goal, 3, pitch - 2, 9)
            pen.fill(x + pitch * goal + 1, 4, pitch - 4, 7, goal < met)
    else:
        trim.banner(pen, card[BANNER], "trim-bars")
    pitch = 9 if len(lines) > 3 else 11
    for number, whole in enumerate(lines):
        icon, _, line = whole.rpartition("\t")
        y = 16 + (pitch > 9) * 2 + pitch * number
        pen.picture(icon, 1, y)
        if not number and icon in ("file", "pay"):
            pen.picture("big-" + icon, 96, 18)
        pen.write(line, 12, y, WIDTH - 12)
    if more or not step:
        return True
    x = 3 + pen.picture("next", 3, 55) + 2 if pen.narrowest(step) > 72 else 0
    if not x:
        x = pen.write(pen.text.render((words.NEXT_STEP,)), 3, 55, 30, 1) + 7
        for row in range(12):
            pen.fill(x - 3 - row // 4, 52 + row, 1, 1)
    pen.write(step, x, 55, 110 - x)
    pen.picture("key-ok", 112, 55)
    pen.bar(0, 52, WIDTH, 12)
    return False
