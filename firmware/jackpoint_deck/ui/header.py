"""Draws the header: where the player is, and how much danger they are in. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck import words
from jackpoint_deck.canvas import LINKED, WIDTH
from jackpoint_deck.ui import trim
from jackpoint_deck.ui.text import PICTURE
from jackpoint_rules.contract import PLAYER
from jackpoint_rules.words import RUN_OVER

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_deck.ui.pen import Pen
    from jackpoint_rules.contract import Phrase

_MOST_SEGMENTS: Final = 10


def signs(pen: Pen) -> str:
    """A character for the battery, if there is one, and another while the companion is linked."""
    navigator = pen.navigator
    return (
        "".join([getattr(extra, "header_sign", "") for extra in navigator.extras])
        + chr(LINKED) * navigator.linked
    )


def draw(pen: Pen, title: str, icon: str = "", request: str = "") -> None:
    """Where the player is, or else the title. Under it is the team's request, or else the danger."""
    navigator = pen.navigator
    game, right = navigator.store.game, WIDTH + 1
    left = pen.picture(icon, 0, 0) + 1 if icon and pen.narrowest(title) < WIDTH - 9 else 0
    shown = "" if request else signs(pen)
    end = WIDTH - 6 * len(shown) - bool(shown)
    pen.write(shown, end + 2, 8)
    if not game or (game.state.over and navigator.screen is navigator.choice):
        pen.write(pen.text.render((RUN_OVER if game else words.PICK_A_RUN,)), 0, 8, end)
    else:
        view = game.rules.view(game.state, PLAYER)
        title = title or pen.text.plain(view.place)
        corner = view.alert or view.clock
        free, line = WIDTH - 4 - left - pen.narrowest(title), pen.text.plain(corner)
        width = 6 * len(line) - 1 + 9 * bool(pen.text.look(corner[0], PICTURE))
        if width <= free:
            right = WIDTH - width
            _gauge(pen, corner, right, 0, width)
        elif view.alert and free >= 7:
            right = WIDTH - 7
            pen.picture(pen.text.look(corner[0], PICTURE), right, 0)
        if request:
            pen.write(request, pen.picture("pin", 0, 8) + 1, 8, WIDTH - 9)
        else:
            _status(pen, view.gauges or (view.status,), view.boxes, end)
    pen.write(title, left, 0, right - left - 4 * (right < WIDTH))


def _gauge(pen: Pen, phrase: Phrase, x: int, y: int, room: int) -> int:
    width = pen.picture(pen.text.look(phrase[0], PICTURE), x, y)
    width += bool(width)
    return pen.write(pen.text.plain(phrase), x + width, y, room - width)


def _status(pen: Pen, gauges: Sequence[Phrase], boxes: tuple[int, int], right: int) -> None:
    """The health bar narrows if the gauges need its room."""
    filled, count = boxes
    if count > _MOST_SEGMENTS:
        filled, count = (filled * _MOST_SEGMENTS + count - 1) // count, _MOST_SEGMENTS
    x, end = 0, right - (2 * count + 11 if count else 0)
    for phrase in gauges:
        x = _gauge(pen, phrase, x, 8, end - x) + 5
    if count:
        pitch = max(2, min(4, (right - 6 - x) // count))
        x = right - pitch * count
        pen.picture("life", x - 9, 8)
        trim.health(pen, x, 9, pitch, count, filled, 0)
