"""Draws a translation's letters beyond ASCII into the codes that the deck's font leaves free."""

import collections
import unicodedata
from collections.abc import Callable

from anyascii import anyascii

_WIDTH = 5
# Control codes that no string method takes for a space or the end of a line.
_SPARE = (8, *range(14, 28), 127)
# Columns of pixels, as in the font. A small letter leaves the top two rows free, and any letter the eighth.
_MARKS = {
    "\N{COMBINING GRAVE ACCENT}": (0, 1, 2, 0, 0),
    "\N{COMBINING ACUTE ACCENT}": (0, 0, 2, 1, 0),
    "\N{COMBINING CIRCUMFLEX ACCENT}": (0, 2, 1, 2, 0),
    "\N{COMBINING CARON}": (0, 1, 2, 1, 0),
    "\N{COMBINING TILDE}": (0, 1, 1, 1, 0),
    "\N{COMBINING DIAERESIS}": (0, 1, 0, 1, 0),
    "\N{COMBINING RING ABOVE}": (0, 0, 1, 0, 0),
    "\N{COMBINING CEDILLA}": (0, 0, 128, 0, 0),
}
_SHORT_LETTERS = "aceinorsuz"
_WHOLE = {"ß": (126, 1, 73, 78, 48), "¿": (48, 72, 69, 64, 32), "¡": (0, 0, 125, 0, 0)}


def _glyph(font: bytes, character: str) -> bytes:
    """Empty if it cannot be drawn."""
    parts = unicodedata.normalize("NFD", character)
    letter, accent = parts[0], parts[1:]
    if accent not in _MARKS or letter not in _SHORT_LETTERS:
        return bytes(_WHOLE.get(character, ()))
    body = font[_WIDTH * ord(letter) :][:_WIDTH]
    return bytes(column & ~3 | mark for column, mark in zip(body, _MARKS[accent], strict=True))


def fitted(font: bytes, text: str) -> tuple[bytes, Callable[[str], str]]:
    """A font with the commonest such letters of `text`, and how to spell for it. The rest become ASCII."""
    table = bytearray(font)
    spare = [code for code in _SPARE if not any(font[_WIDTH * code :][:_WIDTH])]
    counted = collections.Counter(unicodedata.normalize("NFC", text)).most_common()
    drawable = [character for character, _ in counted if _glyph(font, character)]
    codes = dict(zip(map(ord, drawable), spare, strict=False))
    for character, code in codes.items():
        table[_WIDTH * code : _WIDTH * (code + 1)] = _glyph(font, chr(character))
    return bytes(table), lambda line: anyascii(unicodedata.normalize("NFC", line).translate(codes))
