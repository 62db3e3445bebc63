"""Draws the antenna sweep: waves that climb from a dish to a satellite. Loaded only while it plays."""

from __future__ import annotations

from typing import Final

from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui.page import BODY

_STARS = ((30, 5), (52, 40), (66, 9), (84, 36), (97, 3), (121, 42), (8, 12))
_WAVES: Final = 7


def frame(number: int) -> list[bytearray]:
    pages = [bytearray(WIDTH) for _ in range(BODY)]

    def line(x: int, y: int, dx: int, dy: int, length: int) -> None:
        for _ in range(length):
            pages[y >> 3][x] |= 1 << (y & 7)
            x, y = x + dx, y + dy

    def arc(x: int, y: int, reach: int, bend: int) -> None:
        for dy in range(-reach, reach + 1):
            line(x + bend * dy * dy // (3 * reach), y + dy, 1, 0, 2)

    for index, (x, y) in enumerate(_STARS):
        line(x, y, 1, 0, 1 if (index + number) % 3 else 0)
    arc(10, 30, 10, 2)
    line(11, 30, 1, 0, 11)
    line(9, 31, 0, 1, 15)
    line(3, 46, 1, 0, 13)
    for y in range(7, 30):
        line(111, y, 1, 0, 7 if 15 <= y <= 21 or (y % 3 == 1 and not 13 < y < 23) else 0)
    line(114, 7, 0, 1, 22)
    for wave in range(max(0, number - 3), min(number + 1, _WAVES)):
        arc(30 + 12 * wave, 29 - 2 * wave + wave // 2, 4 + 2 * wave, -1)
    return pages
