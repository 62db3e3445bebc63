"""Keeps the panel up to date with its buffer, by rows of eight pixels. A row is sent only if it changed.

`put` writes a row of 21 characters. The deck's own screens are drawn into the buffer by `ui/pen.py`.
"""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import rows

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
_SMALL: Final = 0x3FFFFFFF  # a larger integer would take heap
_BLANK: Final = 0x2A8FA9D  # the check of a dark row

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
    written: Any = None
    """Once anything is `put`: for each row its check then, its content and its style."""

    marked = False

    def __init__(self, display: Display, font: bytes, dirty: int = 0) -> None:
        """`font` has five columns of pixels for each of 128 characters. `dirty` rows are not blank yet."""
        self.display = display
        self.font = bytearray(font)
        self.sums = [-1 if dirty >> row & 1 else _BLANK for row in range(ROWS)]
        """A check of each row's pixels, since a second copy of them would take 1 KB."""
        self.dirty = dirty
        self.idle_ms = self._lost_ms = 0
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

    def mark(self) -> None:
        """Show at once that a press is being worked on, if the display has a way."""
        if not self.marked and hasattr(self.display, "mark"):
            self.marked = True
            self.tell(type(self.display).mark, self.display)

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

    def look(self) -> None:
        """Find the rows that have changed in the buffer."""
        pixels = memoryview(self.display.buffer)
        for row in range(ROWS):
            check = crc32(pixels[row * WIDTH : (row + 1) * WIDTH]) & _SMALL
            if check != self.sums[row]:
                self.sums[row] = check
                self.dirty |= 1 << row

    def put(self, row: int, content: Any, style: int = 0) -> None:
        """`content` is text, or the 128 columns of a picture as a bytearray."""
        rows.put(self, row, content, style)

    def slide(self, by: int) -> None:
        """Move the rows under the header up by 1, or down by -1. It does nothing while any is `dirty`."""
        rows.slide(self, by)

    def __getattr__(self, name: str) -> list[Any]:
        """`contents` and `styles` have what was `put` in each row. A row that was drawn is a picture."""
        return rows.recall(self, name)

    def flush_one(self) -> None:
        """Send the first changed row, or else the top one. Input is served before the next."""
        row = 0
        while self.dirty and not self.dirty >> row & 1:
            row += 1
        self.dirty &= ~(1 << row)
        self.unsent |= 1 << row
        self.marked = self.marked and row > 0
        self.tell(self.display.send, row)
