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


def draw(pen: Pen, choice: Choice) -> None:
    """The way to the chosen place zigzags across. Beside each step is one other place as far away."""
    assert choice.scene
    _, places, here = choice.scene
    text, row = pen.text, choice.rows[choice.cursor]
    chosen = ([index for index, place in enumerate(places) if place[_ROW] == choice.cursor] + [here])[0]
    way, behind = _way_to(places, chosen), _way_to(places, here)
    line = way + behind[len(way) :] if way == behind[: len(way)] else way
    first = max(0, min(len(way) - 2, len(line) - _COLUMNS))
    line = line[first : first + _COLUMNS]
    pitch = min(40, (WIDTH - 20) // max(1, len(line) - 1))
    left = (WIDTH - 16 - pitch * (len(line) - 1)) // 2
    spots = {}
    for column, place in enumerate(line):
        x, beside = left + pitch * column, places[place][_BEFORE] == places[here][_BEFORE]
        high = place != here and (beside or (first + column) % 2)  # which leaves room for the marker
        spots[place] = x, _HIGH if high else _LOW
        for other in behind + list(range(len(places))):
            if other != place and place != here and places[other][_BEFORE] == places[place][_BEFORE]:
                spots[other] = x, _LOW if high else _HIGH
                break
    pen.fill(0, 16, WIDTH, 40, 0)
    for place, (x, y) in spots.items():
        before = spots.get(places[place][_BEFORE])
        if before or (places[place][_BEFORE] >= 0 and x == left):
            _join(pen, before or (x - pitch, y), x, y, 1 if place in behind else 4 if place in way else 3)
    for place, (x, y) in spots.items():
        pen.fill(x - 1, y - 1, 18, 18, 0)
        pen.picture(text.look(places[place][_WORD])[PICTURE], x, y)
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


def _join(pen: Pen, start: tuple[int, int], x: int, y: int, apart: int) -> None:
    """A way that has been travelled is solid, the chosen one has bold dots, and any other faint ones."""
    across = x - start[0]
    for step in range(0, across, apart):
        pen.fill(
            start[0] + 8 + step,
            start[1] + 7 + (y - start[1]) * step // across,
            1 + (apart == 4),
            1 + (apart != 3),
        )
