"""Draws a page of a passage: on a sheet of paper, or as the fixer's speech. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck import words
from jackpoint_deck.buttons import BACK, OK
from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui import trim

if TYPE_CHECKING:
    from jackpoint_deck.ui.pen import Pen
    from jackpoint_deck.ui.reader import Reader

_HEADING: Final = 109  # the room for a first line in capitals, which is then bold


def draw(pen: Pen, reader: Reader, spoken: bool) -> None:
    first, more = reader.starts[0], reader.next < reader.end
    read = 100 * (reader.next - first) // max(1, reader.end - first)
    place = "{}/{}".format(len(reader.starts), reader.count) if reader.count else "{}%".format(read)
    x = pen.picture("call" if spoken else "file", 0, 0) + 2 if pen.narrowest(reader.title) < WIDTH - 10 else 0
    pen.write(reader.title, x, 0, WIDTH - x)
    game, x = pen.navigator.store.game, 0
    if spoken and game:
        x = pen.write(game.scenario.name.upper(), 0, 8, WIDTH - 4 - 6 * len(place), 1) + 2
    elif not spoken:
        x = pen.picture("key-ok", 0, 8) + 2
        x = pen.write(pen.text.render((words.TO_READ_ON if more else words.TO_CONFIRM,)), x, 8) + 2
    pen.dots(x, 11, WIDTH - 3 - 6 * len(place) - x)
    pen.write(place, WIDTH + 1 - 6 * len(place), 8)
    if spoken:
        pen.picture("fixer", 0, 18)
        pen.box(37, 16, WIDTH - 37, 38)
        pen.fill(37, 33, 1, 7, 0)
        for step in range(5):
            pen.fill(37 - step, 32 + step, 1, 1)
            pen.fill(37 - step, 40 - step, 1, 1)
        pen.lines(reader.lines, 41, 19, 53)
        pen.keys = ({BACK: (words.TO_SKIP,), OK: (words.TO_READ_ON,)} if more else {OK: None},)
    else:
        pen.fill(0, 16, 124, 48)
        pen.fill(1, 17, 122, 47, 0)
        pen.fill(116, 16, 8, 8, 0)
        for step in range(8):
            pen.fill(116, 16 + step, step + 1, 1)
        for hole in range(9):
            pen.fill(3, 20 + 5 * hole, 1, 2)
        if more or reader.starts[1:]:
            trim.scroll_bar(pen, 16, 48, read if reader.starts[1:] else 0, 25, 125)
        for number, line in enumerate(reader.lines):
            if (
                number
                or reader.starts[1:]
                or not line.isupper()
                or pen.narrowest(line) + len(line) > _HEADING
            ):
                pen.write(line, 7, 19 + 9 * number)
            else:
                pen.write(line, 6, 18, _HEADING, 1)
                pen.dots(6, 26, _HEADING - 2)
