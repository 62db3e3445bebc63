"""Stands in for MicroPython's `framebuf` on a laptop or a Pi, with the same pixels. A board has the real one.

It has only what the deck uses, and only the panel's layout. A row of columns is worked on as one integer.
"""

from __future__ import annotations

from typing import Any

MONO_VLSB = 0


def _rows(page: int, top: int, bottom: int) -> int:
    """The bits of a page that lie between two heights."""
    return (1 << min(8, bottom - 8 * page)) - (1 << max(0, top - 8 * page))


class FrameBuffer:
    def __init__(self, buffer: Any, width: int, height: int, layout: int) -> None:
        if layout != MONO_VLSB or len(buffer) < (height + 7) // 8 * width:
            raise ValueError("a frame buffer needs a byte for each column of each page")
        self._buffer, self._width, self._height = buffer, width, height

    def _columns(self, page: int, left: int, count: int) -> int:
        at = page * self._width + left
        return int.from_bytes(self._buffer[at : at + count], "little") if 0 <= 8 * page < self._height else 0

    def _change(self, page: int, left: int, count: int, mask: int, lit: int) -> None:
        at = page * self._width + left
        before = int.from_bytes(self._buffer[at : at + count], "little")
        self._buffer[at : at + count] = (before & ~mask | lit & mask).to_bytes(count, "little")

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, top, bottom = max(0, x), max(0, y), min(self._height, y + height)
        count = min(self._width, x + width) - left
        for page in range(top >> 3, (bottom + 7) >> 3) if count > 0 and top < bottom else ():
            self._change(page, left, count, (256**count // 255) * _rows(page, top, bottom), -bool(colour))

    def scroll(self, x: int, y: int) -> None:
        """What it moves away from stays as it was."""
        self.blit(FrameBuffer(bytes(self._buffer), self._width, self._height, MONO_VLSB), x, y)

    def blit(
        self, source: FrameBuffer, x: int, y: int, key: int = -1, palette: FrameBuffer | None = None
    ) -> None:
        """The palette's two pixels are the colours for dark and lit. Whatever comes out as `key` is left."""
        left, top, bottom = max(0, x), max(0, y), min(self._height, y + source._height)
        count = min(self._width, x + source._width) - left
        if count <= 0 or top >= bottom:
            return
        ones = 256**count // 255
        for page in range(top >> 3, (bottom + 7) >> 3):
            above, shift = divmod(8 * page - y, 8)
            lit = source._columns(above, left - x, count)
            if shift:
                upper = ones * (0xFF >> shift)
                lit = lit >> shift & upper | source._columns(above + 1, left - x, count) << 8 - shift & ~upper
            if palette:
                lit = ~lit & -(palette._buffer[0] & 1) | lit & -(palette._buffer[1] & 1)
            mask = ones * _rows(page, top, bottom) & (lit if key == 0 else ~lit if key == 1 else -1)
            self._change(page, left, count, mask, lit)
