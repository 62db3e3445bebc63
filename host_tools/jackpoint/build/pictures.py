"""Packs the art, and large capitals baked from the font, into the one file that a deck draws from.

It begins with a table of slots: the CRC-32 of a picture's name, its offset, its width and its rows of eight
pixels. A search starts at the slot that the key numbers, and goes on to the first that has it or is empty.
`jackpoint_deck/ui/pen.py` reads it.
"""

import functools
import string
import struct
import tomllib
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from jackpoint.base import catalogue, looks
from jackpoint.base.errors import Problem
from jackpoint.build import wording
from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui.pen import FIRST_SLOTS, HEIGHT

ART = Path(__file__).parents[1] / "art"
OWN_ART = catalogue.HOME / "art"
"""A maker's pictures here take the place of those with the same names."""
LARGE = [chr(code) for code in range(ord("!"), ord("Z") + 1)]
HUGE_WIDTH = 22
_SLOT = struct.Struct("<IIBB")
_NARROW = {"I": (2, 7), "!": (4, 3)}  # where each starts, and its width


class Picture(NamedTuple):
    width: int
    columns: bytes
    """Row after row of eight pixels, with the top one in the lowest bit."""


def _packed(width: int, height: int, lit: set[tuple[int, int]]) -> Picture:
    rows = range(0, height, 8)
    return Picture(
        width,
        bytes(sum(((x, y + bit) in lit) << bit for bit in range(8)) for y in rows for x in range(width)),
    )


def read(path: Path) -> Picture:
    """Light pixels are lit, and transparent ones dark."""
    try:
        with Image.open(path) as opened:
            if opened.width > WIDTH or opened.height > HEIGHT:
                raise Problem(f"{path}: larger than the panel, which is {WIDTH} by {HEIGHT} pixels")
            drawn = opened.convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise Problem(f"{path}: not a whole PNG picture") from error
    rows = -(-drawn.height // 8)
    paper = Image.new("L", (drawn.width, 8 * rows))
    paper.paste(drawn.convert("L"), (0, 0), drawn)
    by_column = (
        paper.convert("1", dither=Image.Dither.NONE)
        .transpose(Image.Transpose.TRANSPOSE)
        .tobytes("raw", "1;R")
    )
    return Picture(drawn.width, b"".join(by_column[row::rows] for row in range(rows)))


def _glyph(font: bytes, character: str) -> set[tuple[int, int]]:
    columns = font[5 * ord(character) :][:5]
    return {(x, y) for x, column in enumerate(columns) for y in range(7) if column >> y & 1}


def _doubled(small: set[tuple[int, int]], width: int, height: int) -> set[tuple[int, int]]:
    """With its diagonals smoothed."""
    lit = {(2 * x + dx, 2 * y + dy) for x, y in small for dx in (0, 1) for dy in (0, 1)}
    for x, y in ((x, y) for x in range(width) for y in range(height) if (x, y) not in small):
        for dx, dy in ((dx, dy) for dx in (-1, 1) for dy in (-1, 1)):
            if (x + dx, y) in small and (x, y + dy) in small and (x + dx, y + dy) not in small:
                lit.add((2 * x + (dx > 0), 2 * y + (dy > 0)))
    return lit


def large(font: bytes, character: str) -> Picture:
    """Twice the size, and one pixel bolder."""
    lit, (start, width) = _doubled(_glyph(font, character), 5, 7), _NARROW.get(character, (0, 11))
    return _packed(width, 16, {(x - start + bolder, y) for x, y in lit for bolder in (0, 1)})


def huge(font: bytes, digit: str) -> Picture:
    """Four times the size, for a countdown."""
    lit = _doubled(_doubled(_glyph(font, digit), 5, 7), 10, 14)
    return _packed(HUGE_WIDTH, 32, {(x + bolder, y + 2) for x, y in lit for bolder in range(3)})


@functools.cache
def drawn() -> dict[str, Picture]:
    """Ours, then each ruleset's, and then the maker's own."""
    folders = [ART, *(folder / "art" for folder in catalogue.folders().values()), OWN_ART]
    paths = [path for folder in folders for path in sorted(folder.rglob("*.png")) if path.name[0] != "."]
    return {path.stem: read(path) for path in paths}


def keywords() -> dict[str, str]:
    """`usual:word`, and the picture that a name with that word gets in place of the usual one."""
    tables = tomllib.loads((ART / "keywords.toml").read_text("utf-8"))
    return {
        f"{usual}:{word}": picture
        for usual, table in tables.items()
        for picture, words in table.items()
        for word in words.split()
    }


def check_looks(ruleset: str) -> None:
    """Refuses a `looks.toml` that names a word, an argument or a picture which there is not, and bad art."""
    known = drawn()
    words = {(word.module.rpartition(".")[2], word.name): word for word in catalogue.words(ruleset).values()}
    for (module, name), look in looks.read(catalogue.folders()[ruleset]).items():
        place = f"{looks.FILE}: {module}.{name.lower()}"
        if (module, name) not in words:
            raise Problem(f"{place}: there is no such word")
        if look.picture and look.picture not in known:
            raise Problem(f"{place}: there is no picture {look.picture}.png")
        if look.plain and (mistake := wording.braces(words[module, name].text, look.plain)):
            raise Problem(f"{place}: {mistake}")


def pack(font: bytes) -> bytes:
    pictures = drawn() | {f"large-{ord(character)}": large(font, character) for character in LARGE}
    pictures |= {f"huge-{digit}": huge(font, digit) for digit in string.digits}
    return _file(pictures, {name: name for name in pictures} | keywords())


def _file(pictures: Mapping[str, Picture], names: Mapping[str, str]) -> bytes:
    slots: dict[int, str] = {}
    for name in names:
        slot = zlib.crc32(name.encode()) % FIRST_SLOTS
        while slot in slots:
            slot += 1
        slots[slot] = name
    file = bytearray(_SLOT.size * (max([FIRST_SLOTS, *slots]) + 2))  # the last is always empty
    offsets = {}
    for name, picture in pictures.items():
        offsets[name] = len(file)
        file += picture.columns
    for slot, name in slots.items():
        width, columns = pictures[names[name]]
        entry = zlib.crc32(name.encode()), offsets[names[name]], width, len(columns) // width
        _SLOT.pack_into(file, slot * _SLOT.size, *entry)
    return bytes(file)
