"""Reads a panel's pixels back as text, or saves them as a picture."""

import functools
import re
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from jackpoint.virtual import lettering, synonyms
from jackpoint.virtual.panel import PAGES, WIDTH
from jackpoint_deck import canvas

_HEADER_COLOUR, _BODY_COLOUR, _GLASS = (255, 214, 64), (110, 226, 255), (4, 8, 12)
_SHORTEST_BAR = 60  # pixels, which is more than any die or sign has
_FOOT = PAGES - 1
_GAUGE_X, _GAUGE_Y = 88, 28
_HINT = re.compile(r"\((OK|BACK|UP|DOWN|UP/DOWN)\) ?([^(]*)")


class _Reading(NamedTuple):
    rows: list[str]
    barred: int | None
    """The row that is lit behind its text."""
    bar: str


def _joined(runs: list[lettering.Run]) -> str:
    line = ""
    for run in sorted(runs):
        line += run.text if run.text in lettering.ICONS.values() else run.text + " "
    return line.rstrip()


def _is_on_a_bar(pixels: bytes, run: lettering.Run) -> bool:
    page, bit = divmod(run.y - 1, 8)
    above = "".join("#" if column >> bit & 1 else " " for column in pixels[page * WIDTH : (page + 1) * WIDTH])
    return run.y > 8 * canvas.HEADER and "#" * _SHORTEST_BAR in above


def _selected_by_put(pixels: bytes) -> int | None:
    """The row that `Canvas.put` has inverted, as the first release's firmware does for its cursor."""
    for page in range(canvas.HEADER, PAGES):
        columns = pixels[page * WIDTH : (page + 1) * WIDTH - 1]
        if min(columns[::6]) == 0xFF and min(columns) >= 0x80:
            return page
    return None


@functools.lru_cache(2048)
def _read(pixels: bytes) -> _Reading:
    """Each line of text goes to the row of eight pixels that has most of it."""
    if (put := _selected_by_put(pixels)) is not None:
        start, end = put * WIDTH, (put + 1) * WIDTH
        rows = _read(
            pixels[:start] + bytes(column ^ 0xFF for column in pixels[start:end]) + pixels[end:]
        ).rows
        return _Reading(rows, put, rows[put])
    runs = lettering.runs(pixels)
    dial = next((run for run in runs if run.text == lettering.ICONS["key-up-down"]), None)
    value = next((run for run in runs if run.y == _GAUGE_Y and run.x > _GAUGE_X), None)
    if dial and value:  # the number in a form's gauge is read after the label of its buttons
        label = min(run for run in runs if run.y == dial.y and run.x > dial.x)
        runs = [run for run in runs if run is not value] + [
            label._replace(x=label.x + 1, text=f"<{value.text}>")
        ]
    rows = [_joined([run for run in runs if (run.y + 3) // 8 == page]) for page in range(PAGES)]
    barred = [run for run in runs if run.inverted and _is_on_a_bar(pixels, run)]
    pages = {(run.y + 3) // 8 for run in barred}
    # A bar that holds the OK key is a button, and no cursor.
    if len(pages) != 1 or "(OK)" in _joined(barred):
        return _Reading(rows, None, "")
    return _Reading(rows, pages.pop(), _joined(barred))


@dataclass(frozen=True)
class Screen:
    pixels: bytes

    @functools.cached_property
    def _reading(self) -> _Reading:
        return _read(bytes(self.pixels))

    @property
    def rows(self) -> list[str]:
        """The text of each row of eight pixels. Most pictures read as nothing, and a key as `(OK)`."""
        return self._reading.rows[:]

    @property
    def hints(self) -> dict[str, str]:
        """What each button does, as the last row says."""
        return {key: label.strip() for key, label in _HINT.findall(self._reading.rows[_FOOT])}

    @property
    def cursor(self) -> int | None:
        """The row that is lit behind its text. On a form or a map it is the last, and on a card None."""
        barred, hints = self._reading.barred, self.hints
        return _FOOT if barred is None and ("UP/DOWN" in hints or hints.get("OK") == "ROLL") else barred

    @property
    def selected(self) -> str:
        """What OK picks: a row, a place on the map, or all that a form says."""
        rows, barred, bar = self._reading
        if barred is not None or self.cursor is None:
            return bar
        return (
            rows[1]
            if rows[1].startswith("TO ")
            else " ".join(filter(None, rows[canvas.HEADER : _FOOT])) + " " + self.hints.get("UP/DOWN", "")
        )

    @property
    def acts(self) -> bool:
        """Whether it is a card on which OK does more than turn the page, as capitals or a next step show."""
        next_step = self.rows[_FOOT].startswith(("NEXT ", ">"))
        return self.cursor is None and "OK" in self.hints and (next_step or self.hints["OK"].isupper())

    def shows(self, text: str) -> bool:
        """In plain words or the book's, whatever its case, and even if it runs over the end of a line."""
        return synonyms.says(" ".join(self._reading.rows), text)

    def __str__(self) -> str:
        return "\n".join(f"{'>' if page == self.cursor else ' '}{row}" for page, row in enumerate(self.rows))

    def dots(self) -> str:
        """Every pixel, for a terminal: each Braille character holds two columns of four."""
        bits = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))

        def cell(x: int, y: int) -> str:
            nibbles = (self.pixels[y // 8 * WIDTH + x + side] >> y % 8 for side in (0, 1))
            lit = (
                bit
                for side, nibble in zip(bits, nibbles, strict=True)
                for row, bit in enumerate(side)
                if nibble >> row & 1
            )
            return chr(0x2800 + sum(lit))

        return "\n".join("".join(cell(x, y) for x in range(0, WIDTH, 2)) for y in range(0, 8 * PAGES, 4))

    def picture(self, scale: int = 4) -> Image.Image:
        """As on a two-colour panel."""
        by_column = b"".join(self.pixels[x::WIDTH] for x in range(WIDTH))
        lit = Image.frombytes("1", (8 * PAGES, WIDTH), by_column, "raw", "1;R")
        colours = Image.new("RGB", (WIDTH, 8 * PAGES), _BODY_COLOUR)
        colours.paste(_HEADER_COLOUR, (0, 0, WIDTH, 8 * canvas.HEADER))
        image = Image.new("RGB", colours.size, _GLASS)
        image.paste(colours, mask=lit.transpose(Image.Transpose.TRANSPOSE))
        return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
