"""Draws what several kinds of screen share: a banner, a health bar and a scroll bar. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_deck.canvas import WIDTH

if TYPE_CHECKING:
    from jackpoint_deck.ui.pen import Pen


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


def scroll_bar(pen: Pen, top: int, height: int, first: int, shown: int, count: int) -> None:
    length = max(4, height * shown // count)
    pen.dots(WIDTH - 1, top, height, True)
    pen.fill(WIDTH - 2, top + (height - length) * first // (count - shown), 2, length)
