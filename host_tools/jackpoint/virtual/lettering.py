"""Finds the deck's letters, icons and keys among a panel's pixels, at any height.

The panel is cut into a band for each height, as a string with a character for each column. Dark columns
part the letters, so a band is split there and its pieces are looked up. A small letter counts only if the
rows above and below it are clear, which keeps pictures from being read as text.
"""

import functools
import re
import string
from collections.abc import Iterator
from typing import NamedTuple

from jackpoint.build import assets, pictures
from jackpoint.virtual.panel import PAGES, WIDTH
from jackpoint_deck import canvas

_HEIGHT = 8 * PAGES
_SMALL, _LARGE = 7, 14
_NOTES, _SIGNS_ON_THE_TITLE = 100, 17
_HUGE_X, _HUGE_PAGE = 24, 2
_ONES = sum(1 << _HEIGHT * x for x in range(WIDTH))
_SYMBOLS = {
    1: "_",
    2: "▌",
    3: "█",
    canvas.LINKED: "▟",
    canvas.BARRED: "⊘",
    canvas.CUT_SHORT: "…",
    **dict(enumerate("▯▂▅▮", canvas.GAUGE)),
}
ICONS = {
    "no": "⊘",
    "next": ">",
    "pin": "!! ",
    "done": "[x] ",
    "todo": "[ ] ",
    "lock": "locked ",
    "save": "saved ",
    "key-ok": "(OK) ",
    "key-back": "(BACK) ",
    "key-up": "(UP) ",
    "key-down": "(DOWN) ",
    "key-up-down": "(UP/DOWN) ",
}
"""The pictures that have a meaning of their own, and how each reads."""


class Run(NamedTuple):
    x: int
    y: int
    text: str
    inverted: bool


class _Glyph(NamedTuple):
    columns: str
    text: str
    indent: int
    pitch: int
    telling: bool
    """Whether it is too intricate to be met by chance. Others count only beside one that is."""


class _Face:
    def __init__(self, height: int, shapes: list[tuple[list[int], str, int]]) -> None:
        self.height = height
        self.by_first_piece: dict[str, list[_Glyph]] = {}
        for columns, text, pitch in shapes:
            whole = "".join(map(chr, columns))
            inked = whole.strip("\0")
            telling = text.isalnum() or text in ("?", "*", "▟", *"▯▂▅▮", *ICONS.values())
            glyph = _Glyph(inked, text, len(whole) - len(whole.lstrip("\0")), pitch, telling)
            self.by_first_piece.setdefault(inked.partition("\0")[0], []).append(glyph)
        for glyphs in self.by_first_piece.values():
            glyphs.sort(key=lambda glyph: -len(glyph.columns))
        self.telling = {
            piece for piece, glyphs in self.by_first_piece.items() if any(glyph.telling for glyph in glyphs)
        }


@functools.cache
def _faces() -> tuple[_Face, _Face]:
    font, small, large = assets.font(), [], []
    for code in (*range(33, 127), *_SYMBOLS):
        columns, text = list(font[5 * code : 5 * code + 5]), _SYMBOLS.get(code, chr(code))
        small.append((columns, text, 6))
        if not text.islower():
            small.append(([a | b for a, b in zip([*columns, 0], [0, *columns], strict=True)], text, 7))
    small += [(list(pictures.drawn()[name].columns), text, 0) for name, text in ICONS.items()]
    for text in pictures.LARGE:
        width, rows = pictures.large(font, text)
        large.append(([rows[x] | rows[width + x] << 8 for x in range(width)], text, width + 1))
    return _Face(_SMALL, small), _Face(_LARGE, large)


@functools.lru_cache(8192)
def _read(band: str, face: _Face) -> list[tuple[int, str]]:
    """Each stretch of text, with where it starts."""
    found: list[tuple[int, str]] = []
    text, start, end, telling, taken = "", 0, -WIDTH, False, 0
    for piece in re.finditer("[^\0]+", band):
        x = piece.start()
        for glyph in face.by_first_piece.get(piece[0], ()) if x >= taken else ():
            if band.startswith(glyph.columns + "\0", x):
                gap = x - glyph.indent - end
                if gap not in (0, 3, 4, 6, 7) or not glyph.pitch:
                    found += [(start, text)] * telling
                    text, start, telling, gap = "", x - glyph.indent, False, 0
                text += " " * bool(gap) + glyph.text
                end = x - glyph.indent + glyph.pitch if glyph.pitch else -WIDTH
                telling, taken = telling or glyph.telling, x + len(glyph.columns)
                break
    return found + [(start, text)] * telling


def _bands(columns: int, face: _Face) -> Iterator[tuple[int, str]]:
    height, inside = face.height, _ONES * ((1 << face.height) - 1)
    for y in range(_HEIGHT - height + 1):
        band = columns >> y & inside
        if height == _SMALL:
            around = (columns >> y - 1 if y else 0) | (columns >> y + height if y + height < _HEIGHT else 0)
            band |= (around & _ONES) << height
        text = band.to_bytes(WIDTH * PAGES, "little").decode("utf-16-le")[::4] + "\0"
        if not face.telling.isdisjoint(text.split("\0")):
            yield y, text


def _is_in_place(x: int, y: int, text: str) -> bool:
    """Two icons have their meanings only as notes, and the battery's gauge only in its two places."""
    if set(text) <= set("▯▂▅▮ "):
        return y == _SIGNS_ON_THE_TITLE or (y == 8 and x > _NOTES)
    return x > _NOTES or text not in (ICONS["lock"], ICONS["save"])


@functools.cache
def _huge_digits() -> dict[bytes, str]:
    return {pictures.huge(assets.font(), digit).columns: digit for digit in string.digits}


def _countdown(pixels: bytes) -> list[Run]:
    """A meter's one digit is taller than a band, but always in the same place."""
    rows = (pixels[(_HUGE_PAGE + row) * WIDTH + _HUGE_X :][: pictures.HUGE_WIDTH] for row in range(4))
    digit = _huge_digits().get(b"".join(rows))
    return [Run(_HUGE_X, 8 * _HUGE_PAGE + 8, digit, False)] if digit else []


def runs(pixels: bytes) -> list[Run]:
    small, large = _faces()
    lit = int.from_bytes(b"".join(pixels[x::WIDTH] for x in range(WIDTH)), "little")
    dark = lit ^ (1 << WIDTH * _HEIGHT) - 1
    return _countdown(pixels) + [
        Run(x, y, text, columns is dark)
        for columns, face in ((lit, small), (dark, small), (lit, large))
        for y, band in _bands(columns, face)
        for x, text in _read(band, face)
        if _is_in_place(x, y, text)
    ]
