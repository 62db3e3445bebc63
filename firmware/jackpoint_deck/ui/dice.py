"""Draws dice. A hit is solid and a miss hollow. With an unknown target, all look alike. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui.card import FACES, LARGE_DICE, NUMERALS, SMALL_IN_A_ROW, TARGET

if TYPE_CHECKING:
    from jackpoint_deck.ui.pen import Pen


def across(pen: Pen, dice: Any) -> int:
    """Under the banner, as large as they can be. Gives where they end."""
    count = len(dice[FACES])
    if count > LARGE_DICE and not dice[NUMERALS]:
        rows = min(3, (count - 1) // SMALL_IN_A_ROW + 1)
        each = min(SMALL_IN_A_ROW, (count + rows - 1) // rows)
        for row in range(rows):
            in_a_row(pen, dice, row * each, each, 0, 16 + 8 * row, WIDTH)
        return 16 + 8 * rows
    pen.fill(0, 16, WIDTH, 16, 0)
    x = WIDTH // 2 - 8 * min(count, LARGE_DICE)
    for place, face in enumerate(dice[FACES][:LARGE_DICE]):
        hit, face = _showing(pen, dice, place)
        numeral = face > 6 or dice[NUMERALS]
        pen.picture("{}-{}".format("hit" if hit else "miss", 0 if numeral else face), x, 16)
        if numeral:
            pen.write(str(face), x + (2 if face > 9 else 5), 20, WIDTH, face < 10, not hit)
        x += 16
    return 32


def in_a_row(pen: Pen, dice: Any, first: int, most: int, left: int, y: int, room: int) -> None:
    places = range(first, min(first + most, len(dice[FACES])))
    pen.fill(left, y, room, 8, 0)
    left += (room + 1 - 8 * len(places)) // 2
    for place in places:
        hit, face = _showing(pen, dice, place)
        hit = hit or not (dice[TARGET] or pen.frame)  # a small die is easier to read solid
        pen.picture(
            "small-{}-{}".format("hit" if hit else "miss", min(face, 6)), left + 8 * (place - first), y
        )


def _showing(pen: Pen, dice: Any, place: int) -> tuple[bool, int]:
    """Whether a die is solid, and its face. While they tumble, neither has to do with the roll."""
    if pen.frame:
        return (place + pen.frame) % 2 == 0, 1 + (place * place + place + 5 * pen.frame + place // 2) % 6
    face = dice[FACES][place]
    return 0 < dice[TARGET] <= face, face
