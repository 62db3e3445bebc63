"""Draws the cards that say how the job stands: the goals and the rank. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui import trim
from jackpoint_deck.ui.card import BANNER, DATA, LINES
from jackpoint_rules.story.places import DETAILS, PLOT, RANKS
from jackpoint_rules.story.words import GOALS

if TYPE_CHECKING:
    from jackpoint_deck.ui.pen import Pen

_RANKS: Final = (words.NO_GOAL_RANK, words.SOME_GOAL_RANK, words.JOB_RANK, words.EVERY_GOAL_RANK)


def _own_rank(pen: Pen, stars: int) -> str:
    """What the scenario calls it, if anything."""
    state: Any = pen.navigator.store.game and pen.navigator.store.game.state
    for passage in state.scenario.entry(PLOT)[DETAILS][RANKS:] if state.storyline else ():
        return str(state.scenario.passage(*passage).split("\n")[stars])
    return ""


def rank(pen: Pen, card: list[Any]) -> None:
    done, (met, count), (files, paydata) = card[DATA]
    stars = 2 + (met == count) if done else int(met > 0)
    usual = pen.text.render((_RANKS[stars],))
    name = _own_rank(pen, stars) or usual[2:]
    trim.banner(pen, card[BANNER], "trim-bars")
    pen.picture("shield", 3, 16)
    pen.headline(usual[:1], 15, 20, 11, True, 0)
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


def goals(pen: Pen, card: list[Any], more: bool) -> bool:
    """Its data, if it has any, is how many goals are met, of how many, and the next step.

    False if it leaves no room for hints.
    """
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
