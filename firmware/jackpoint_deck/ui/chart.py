"""Draws the places that the player knows of, and the route to the one under the cursor. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.buttons import BACK, DOWN, OK, UP
from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui.text import PICTURE
from jackpoint_rules.contract import BARRED, KIND, LABEL

if TYPE_CHECKING:
    from jackpoint_deck.ui.choice import Choice
    from jackpoint_deck.ui.pen import Pen

# The parts of a place.
_WORD: Final = 0
_NAME: Final = 1
_BEFORE: Final = 2
_ROW: Final = 3

_COLUMNS: Final = 5
_LOW: Final = 37
_HIGH: Final = 18
_HOP: Final = 4  # frames


def _way_to(places: Any, place: int) -> list[int]:
    way: list[int] = []
    while place >= 0:
        way.insert(0, place)
        place = places[place][_BEFORE]
    return way


def _line(way: list[int], behind: list[int]) -> list[int]:
    """The places from left to right. They include the ends of both ways."""
    shared = len([place for place in way if place in behind])
    if shared < min(len(way), len(behind)):
        line = behind[max(0, shared - 1) :]
        line.reverse()
        return line + way[shared:]
    line = way + behind[shared:]
    return line[max(0, min(shared - 1, len(line) - _COLUMNS)) :]


def _spots(places: Any, line: list[int], here: int) -> dict[int, tuple[int, int]]:
    """The line zigzags. Beside each step is one other place as far away, but above `here` is its marker."""
    pitch = min(40, (WIDTH - 20) // max(1, len(line) - 1))
    x = (WIDTH - 16 - pitch * (len(line) - 1)) // 2
    spots = {}
    for column, place in enumerate(line):
        high = place != here and column % 2
        spots[place] = x, _HIGH if high else _LOW
        for other in () if place == here else range(len(places)):
            if other not in line and other not in spots and places[other][_BEFORE] == places[place][_BEFORE]:
                spots[other] = x, _LOW if high else _HIGH
                break
        x += pitch
    return spots


def draw(pen: Pen, choice: Choice) -> None:
    assert choice.scene
    _, places, here = choice.scene
    text, row = pen.text, choice.rows[choice.cursor]
    chosen = ([index for index, place in enumerate(places) if place[_ROW] == choice.cursor] + [here])[0]
    way, behind = _way_to(places, chosen), _way_to(places, here)
    line = _line(way, behind)
    spots = _spots(places, line[:2] + line[max(2, len(line) + 2 - _COLUMNS) :], here)
    pen.fill(0, 16, WIDTH, 40, 0)
    for dot in range(3 * (len(line) > _COLUMNS)):  # for the middle of a long line, which is left out
        pen.fill(46 + 3 * dot, 35, 2, 2)
    for place, spot in spots.items():
        if places[place][_BEFORE] in spots:
            _join(
                pen, spots[places[place][_BEFORE]], spot, 1 if place in behind else 4 if place in way else 3
            )
    for place, (x, y) in spots.items():
        pen.fill(x - 1, y - 1, 18, 18, 0)
        pen.picture(text.look(places[place][_WORD], PICTURE), x, y)
        if place == chosen != here:
            for corner in range(4):
                right, low = corner & 1, corner >> 1
                pen.fill(x - 2 + 16 * right, y - 2 + 19 * low, 4, 1)
                pen.fill(x - 2 + 19 * right, y - 2 + 16 * low, 1, 4)
    if here in spots:
        _marker(pen, spots[here][0], spots.get(places[here][_BEFORE], spots[here])[0])
    if pen.frame and not pen.whole:
        return
    pen.fill(0, 0, WIDTH, 16, 0)
    pen.fill(0, 56, WIDTH, 8, 0)
    for y, word, name in ((0, words.MAP_AT, places[here][_NAME]), (8, words.MAP_TO, row[LABEL])):
        x = pen.write(text.render((word,)), 0, y, 28, 1) + 3
        pen.write(text.plain(name), x, y, WIDTH - x)
    labels: dict[int, Any] = {BACK: (words.TO_GO_BACK,), UP | DOWN: (words.TO_PICK,)}
    labels[OK] = None if row[KIND] == BARRED else (words.TO_GO_THERE,)
    pen.keys = (labels, True)


def _marker(pen: Pen, x: int, came_from: int) -> None:
    """It hops from the place before."""
    x = max(0, min(WIDTH - 26, x - 5 + (came_from - x) * pen.frame // _HOP))
    y = _LOW - 17 - pen.frame * (_HOP - pen.frame)
    pen.fill(x, y, 26, 13 * bool(pen.frame), 0)
    pen.picture("you", x, y)


def _join(pen: Pen, one: tuple[int, int], other: tuple[int, int], apart: int) -> None:
    """A way that has been travelled is solid, the chosen one has bold dots, and any other faint ones."""
    (x, y), (end, level) = min(one, other), max(one, other)
    for step in range(0, end - x, apart):
        pen.fill(x + 8 + step, y + 7 + (level - y) * step // (end - x), 1 + (apart == 4), 1 + (apart != 3))
