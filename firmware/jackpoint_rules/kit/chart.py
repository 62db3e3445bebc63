"""Makes the map's menu and its scene from the places that a game says the player knows of.

A place is the word for its picture, its name, the place before it or -1, and a row of the game's own menus
that goes there, or None. So the map has no commands of its own.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import scenes, words
from jackpoint_rules.contract import KIND, PATH, PLAYER
from jackpoint_rules.kit import words as say
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.rows import info_row

if TYPE_CHECKING:
    from jackpoint_rules.contract import Row
    from jackpoint_rules.kit.parts import Run

    Place = tuple[int, Any, int, Any]
    Chart = tuple[list[Place], int]
    """The places, and the one that the decker is in."""

_NAME: Final = 1
_BEFORE: Final = 2
_ROW: Final = 3


def _a_step_away(chart: Chart) -> list[int]:
    """The ways onward come first."""
    places, here = chart
    found = [index for index, place in enumerate(places) if place[_ROW]]
    return sorted(found, key=lambda index: (places[index][_BEFORE] != here, index < here, index))


def menu(run: Run, who: int, chart: Chart) -> Menu:
    if who != PLAYER or run.over or run.agenda:
        raise Refused((words.NOT_NOW,))
    places = [chart[0][index] for index in _a_step_away(chart)]
    rows: list[Row] = [(row[KIND], (say.THING, name), None, row[PATH]) for _, name, _, row in places]
    return Menu((say.MAP,), rows or [info_row((say.NOWHERE_TO_GO,))])


def scene(chart: Chart) -> scenes.Scene | None:
    (places, here), listed = chart, _a_step_away(chart)
    drawn: list[Any] = [
        (word, (words.NAME, name), before, listed.index(index) if row else -1)
        for index, (word, name, before, row) in enumerate(places)
    ]
    return scenes.network(drawn, here) if listed else None
