"""Names a hex of the grid with three words, one for each axis. Its three numbers sum to zero.

A word is a number in a reflected mixed radix, a letter for each digit, so the words of neighbouring
hexes differ in one letter. Its last letter names the axis, so any two words do, in any order.
"""

import math
import re
import zlib
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from jackpoint.base.errors import Problem

Hex = tuple[int, int, int]

_DIGITS = ("bdfghjklmnprstvz", "aeiou") * 4
_AXES = "lns"
_NEAR = 12  # hexes along each axis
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


def near(place: Hex, name: str) -> Hex:
    """A hex some steps away, which is always the same for the same name."""
    drawn = divmod(zlib.crc32(name.encode()) % (2 * _NEAR) ** 2, 2 * _NEAR)
    a, b = (number + step - _NEAR for number, step in zip(place, drawn, strict=False))
    return (a, b, -a - b) if max(abs(a), abs(b), abs(a + b)) <= FARTHEST else place


def way(start: Hex, end: Hex) -> tuple[int, int]:
    """Metres, and eighths of a turn from north. The first number grows east, and the second north-east."""
    a, b = end[0] - start[0], end[1] - start[1]
    east, north = a + b / 2, b * math.sqrt(3) / 2
    return round(math.hypot(east, north)), round(math.atan2(east, north) / (math.tau / 8)) % 8


def _one_hex(text: str) -> str:
    try:
        corners = read(text) if text else [(0, 0, 0)]
        if len(corners) > 1:
            raise Problem("these three mark a triangle; give any two of them for one hex")
        spell(corners[0])
    except Problem as problem:
        raise ValueError(str(problem)) from problem
    return text


def _as_text(place: Any) -> Any:
    return " ".join(map(str, place)) if isinstance(place, list) else place


Spot = Annotated[str, BeforeValidator(_as_text), AfterValidator(_one_hex)]
"""One hex as a file gives it, or nothing."""
