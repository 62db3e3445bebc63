"""Draws what every kind of screen shares: the header or a banner, the hints, and bars. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.buttons import BACK, DOWN, OK, UP
from jackpoint_deck.canvas import LINKED, UNLINKED, WIDTH
from jackpoint_deck.ui.text import BANNER, PICTURE
from jackpoint_rules.contract import PLAYER

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_deck.ui.pen import Pen
    from jackpoint_rules.contract import Phrase

_HINT_ROW: Final = 56
_LINK_AT: Final = 123
_MOST_SEGMENTS: Final = 10
_KEYS = ((BACK, "key-back"), (UP | DOWN, "key-up-down"), (UP, "key-up"), (DOWN, "key-down"))


def link(pen: Pen, x: int, y: int) -> None:
    pen.write(chr(LINKED if pen.navigator.linked else UNLINKED), x, y)


def header(pen: Pen, title: str = "", icon: str = "") -> None:
    """Where the player is, or else the title, and under it how much danger they are in."""
    navigator = pen.navigator
    game, right = navigator.store.game, WIDTH + 1
    left = pen.picture(icon, 0, 0) + 1 if icon and pen.narrowest(title) < WIDTH - 9 else 0
    link(pen, _LINK_AT, 8)
    if not game or (game.state.over and navigator.screen is navigator.choice):
        pen.write(pen.text.render((words.PICK_A_RUN,)), 0, 8, _LINK_AT - 2)
    else:
        view = game.rules.view(game.state, PLAYER)
        title = title or pen.text.plain(view.place)
        corner = view.alert or view.clock
        free, line = WIDTH - 4 - left - pen.narrowest(title), pen.text.plain(corner)
        width = 6 * len(line) - 1 + 9 * bool(pen.text.look(corner[0])[PICTURE])
        if width <= free:
            right = WIDTH - width
            _gauge(pen, corner, right, 0, width)
        elif view.alert and free >= 7:
            right = WIDTH - 7
            pen.picture(pen.text.look(corner[0])[PICTURE], right, 0)
        _status(pen, view.gauges or (view.status,), view.boxes)
    pen.write(title, left, 0, right - left - 4 * (right < WIDTH))


def _gauge(pen: Pen, phrase: Phrase, x: int, y: int, room: int) -> int:
    width = pen.picture(pen.text.look(phrase[0])[PICTURE], x, y)
    width += bool(width)
    return pen.write(pen.text.plain(phrase), x + width, y, room - width)


def _status(pen: Pen, gauges: Sequence[Phrase], boxes: tuple[int, int]) -> None:
    """The health bar narrows if the gauges need its room."""
    filled, count = boxes
    if count > _MOST_SEGMENTS:
        filled, count = (filled * _MOST_SEGMENTS + count - 1) // count, _MOST_SEGMENTS
    x, end = 0, _LINK_AT - 2 - (2 * count + 11 if count else 0)
    for phrase in gauges:
        x = _gauge(pen, phrase, x, 8, end - x) + 5
    if count:
        pitch = max(2, min(4, (_LINK_AT - 8 - x) // count))
        x = _LINK_AT - 2 - pitch * count
        pen.picture("life", x - 9, 8)
        health(pen, x, 9, pitch, count, filled, 0)


def health(pen: Pen, x: int, y: int, pitch: int, count: int, lost: int, just_lost: int) -> None:
    """It drains from the right. What has just been lost is hollow."""
    for segment in range(count):
        at, gone = x + pitch * segment, segment - count + lost
        pen.fill(at, y, pitch - 1, 5, gone < 0)
        pen.fill(at, y + 4, pitch - 1, 1)
        if 0 <= gone < just_lost:
            pen.fill(at, y, pitch - 1, 1)


def banner(pen: Pen, line: str, left: str = "", right: str = "", inset: int = 0) -> None:
    """Large words between two trimmings, which give way to them."""
    pen.fill(0, 0, WIDTH, 16, 0)
    width = pen.large_width(line)
    width = width if width <= WIDTH else 7 * len(line)
    edge = (WIDTH - width) // 2
    trim = pen.size(left)[0]
    if trim + inset + 4 <= edge or (trim == 32 and edge > 10):
        pen.picture(left, inset, 0)
        pen.picture(right or left, WIDTH - trim - inset, 0)
        pen.fill(edge - 4, 0, width + 8, 16, 0)
    pen.headline(line, 0, 0, WIDTH, True)


def hints(pen: Pen, labels: dict[int, Any], acts: bool = False, low: bool = False) -> None:
    """A phrase or None for each button, in the order of the buttons. If OK `acts`, its label is bold."""
    right, y = WIDTH, _HINT_ROW + low
    if OK in labels:
        line = pen.text.plain(labels[OK]) if labels[OK] else ""
        line = (pen.text.look(labels[OK][0])[BANNER] or line).upper() if acts and line else line
        right = max(0, WIDTH - 13 - ((6 + acts) * len(line) + 1) * bool(line))
        pen.picture("key-ok", right, y)
        pen.write(line, right + 15, y, WIDTH - 15, acts)
    shown = [(key, pen.text.plain(labels[button])) for button, key in _KEYS if button in labels]
    spare = right - sum([pen.size(key)[0] + 1 + 6 * len(line) for key, line in shown])
    while shown and spare < 2 * len(shown):
        key, line = shown.pop(0)
        spare += pen.size(key)[0] + 1 + 6 * len(line)
    x = 0
    for key, line in shown:
        x = pen.write(line, x + pen.picture(key, x, y) + 2, y) - 1 + spare // len(shown)


def scroll_bar(pen: Pen, top: int, height: int, first: int, shown: int, count: int) -> None:
    length = max(4, height * shown // count)
    pen.dots(WIDTH - 1, top, height, True)
    pen.fill(WIDTH - 2, top + (height - length) * first // (count - shown), 2, length)
