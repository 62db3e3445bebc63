"""Draws eight rows of 21 characters, each one page of the panel.

A row is drawn and sent only if it changed.
"""

from __future__ import annotations

from struct import pack_into
from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Display(Protocol):
        buffer: bytearray
        found: bool

        def start(self) -> None: ...
        def light(self, level: int) -> None: ...
        def send(self, page: int) -> None: ...
        def invert(self, inverted: bool) -> None: ...


__all__ = [
    "BARRED",
    "BLANK_MS",
    "BOXES",
    "COLUMNS",
    "CUT_SHORT",
    "DIM_MS",
    "EVERY_ROW",
    "HEADER",
    "LINKED",
    "ROWS",
    "SELECTED",
    "UNLINKED",
    "WIDTH",
    "Canvas",
    "spread",
]

WIDTH: Final = 128
COLUMNS: Final = 21
ROWS: Final = 8
HEADER: Final = 2  # the yellow band of a two-colour panel
EVERY_ROW: Final = 0xFF  # a set of rows has a bit for each

# A row's style. Its high byte is drawn in the last column of pixels, for the scroll bar.
SELECTED: Final = 1

# The font's glyphs below the space.
BOXES: Final = 1  # two damage boxes, with 0, 1 and 2 of them filled
LINKED: Final = 4
UNLINKED: Final = 5
BARRED: Final = 6
CUT_SHORT: Final = 7
GAUGE: Final = 28  # a battery, with 0 to 3 bars. The codes from 14 to 27 are for a translation's letters
_SPACE: Final = 0x20
_UNKNOWN: Final = 0x3F
_PAGE = "128s"  # a format that pads with dark columns

DIM_MS: Final = 120_000
BLANK_MS: Final = 600_000
_RETRY_MS: Final = 2000


def spread(left: str, right: str, width: int = COLUMNS) -> str:
    """Both on one line, cutting `left` short if need be."""
    room = width - len(right) - bool(right)
    if len(left) > room:
        left = left[: max(0, room - 1)] + chr(CUT_SHORT)
    return (left + " " * (width - len(left) - len(right)) + right)[:width]


class Canvas:
    def __init__(self, display: Display, font: bytes, dirty: int = 0) -> None:
        """`font` has five columns of pixels for each of 128 characters. `dirty` rows are not blank yet."""
        self.display = display
        self.font = font
        self.contents: list[Any] = [""] * ROWS
        self.styles = [0] * ROWS
        self.dirty = dirty
        self.idle_ms = self._lost_ms = 0
        self._painted = 0  # the dirty rows that need only be sent
        self.unsent = 0
        """The rows that a companion which mirrors the display has yet to be sent."""
        self.level = 2

    def tell(self, command: Callable[[Any], None], argument: Any) -> None:
        """Play goes on without a panel that does not answer."""
        try:
            if self.display.found:
                command(argument)
        except OSError:
            self.display.found = False

    def wake(self) -> None:
        """Count the panel as in use, so that the next `age` lights it."""
        self.idle_ms = 0

    def age(self, elapsed: int) -> None:
        """Dim and then blank an idle panel, and look for a lost one."""
        self.idle_ms = idle = min(self.idle_ms + elapsed, BLANK_MS)
        level = (idle < DIM_MS) + (idle < BLANK_MS)
        self._lost_ms = 0 if self.display.found else self._lost_ms + elapsed
        if level != self.level or self._lost_ms > _RETRY_MS:
            self.level, self._lost_ms = level, 0
            self._light(self.display)

    def _light(self, display: Display) -> None:
        try:
            if self.level == 2 or not display.found:  # a wire that came loose in the meantime has reset it
                display.start()
            display.light(self.level)
        except OSError:
            display.found = False

    def put(self, row: int, content: Any, style: int = 0) -> None:
        """`content` is text, or the 128 columns of a picture as a bytearray."""
        old = self.contents[row]
        if (self.styles[row] ^ style) & SELECTED or type(old) is not type(content) or old != content:
            self._painted &= ~(1 << row)
        elif self.styles[row] == style:
            return
        self.contents[row], self.styles[row] = content, style
        self.dirty |= 1 << row

    def slide(self, by: int) -> None:
        """Move the rows under the header up by 1, or down by -1, so that a scroll need not paint them."""
        if not self.dirty:
            start, end, buffer = HEADER + (by < 0), ROWS - (by > 0), self.display.buffer
            self.contents[start:end] = self.contents[start + by : end + by]
            self.styles[start:end] = self.styles[start + by : end + by]
            buffer[start * WIDTH : end * WIDTH] = memoryview(buffer)[
                (start + by) * WIDTH : (end + by) * WIDTH
            ]
            self.dirty = self._painted = (1 << end) - (1 << start)

    def flush_one(self) -> None:
        """Draw and send the first changed row. Input is served before the next."""
        row = 0
        while not self.dirty >> row & 1:
            row += 1
        if not self._painted >> row & 1:
            self._paint(row * WIDTH, self.contents[row], 0xFF * (self.styles[row] & SELECTED))
        self.dirty ^= 1 << row
        self._painted &= self.dirty
        self.unsent |= 1 << row
        self.display.buffer[row * WIDTH + WIDTH - 1] = self.styles[row] >> 8
        self.tell(self.display.send, row)

    def _paint(self, at: int, content: Any, paper: int) -> None:
        buffer, font = self.display.buffer, self.font
        if not isinstance(content, str):
            pack_into(_PAGE, buffer, at, content)
            return
        pack_into(_PAGE, buffer, at, b"\xff" * WIDTH if paper else b"")
        for code in content.encode()[:COLUMNS]:
            if code != _SPACE:
                glyph = 5 * code if code < 128 else 5 * _UNKNOWN
                buffer[at + 1] = font[glyph] ^ paper
                buffer[at + 2] = font[glyph + 1] ^ paper
                buffer[at + 3] = font[glyph + 2] ^ paper
                buffer[at + 4] = font[glyph + 3] ^ paper
                buffer[at + 5] = font[glyph + 4] ^ paper
            at += 6
