"""Names a hex of the grid with three words, one for each axis. Its three numbers sum to zero.

A word is a number in a reflected mixed radix, a letter for each digit, so the words of neighbouring
hexes differ in one letter. Its last letter names the axis, so any two words do, in any order.
"""

import math
import re

from jackpoint.base.errors import Problem

Hex = tuple[int, int, int]

_DIGITS = ("bdfghjklmnprstvz", "aeiou") * 4
_AXES = "lns"
_COUNT = math.prod(map(len, _DIGITS))
FARTHEST = _COUNT // 2 - 1
"""In hexes of about a metre, this is half way round the world."""


def word(number: int, axis: int) -> str:
    if abs(number) > FARTHEST:
        raise Problem(f"{number} is off the grid, which reaches {FARTHEST} hexes each way")
    rest, span, letters = number + _COUNT // 2, _COUNT, ""
    for digits in _DIGITS:
        span //= len(digits)
        digit, rest = divmod(rest, span)
        letters += digits[digit]
        rest = span - 1 - rest if digit % 2 else rest
    return letters + _AXES[axis]


def spell(place: Hex) -> str:
    return " ".join(word(number, axis) for axis, number in enumerate(place))


def _read_word(text: str) -> tuple[int, int]:
    """The axis and the number."""
    if not re.fullmatch("".join(f"[{letters}]" for letters in (*_DIGITS, _AXES)), text):
        raise Problem(
            f"'{text}' is no grid word: one has four syllables and ends in l, n or s, as {word(0, 0)}"
        )
    rest, span = 0, 1
    for letter, digits in reversed(list(zip(text, _DIGITS, strict=False))):
        digit = digits.index(letter)
        rest = digit * span + (span - 1 - rest if digit % 2 else rest)
        span *= len(digits)
    return _AXES.index(text[-1]), rest - _COUNT // 2


def read(text: str) -> list[Hex]:
    """Two or three words or numbers. Gives one hex, or the corners of a triangle if three disagree."""
    parts = re.findall(r"[^\s,;./]+", text.lower())
    if len(parts) not in (2, 3):
        raise Problem(f"coordinates are two or three words or numbers, not '{text}'")
    given = dict(
        (axis, int(part)) if re.fullmatch("[-+]?[0-9]{1,9}", part) else _read_word(part)
        for axis, part in enumerate(parts)
    )
    if len(given) < len(parts):
        raise Problem(f"two parts of '{text}' are on the same axis: words end in l, n or s, one of each")
    a, b, c = (given.get(axis, -sum(given.values())) for axis in range(3))
    return list(dict.fromkeys([(a, b, -a - b), (a, -a - c, c), (-b - c, b, c)]))
