"""Makes fair dice and random names from a source of random bytes."""

from __future__ import annotations

from binascii import hexlify
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from collections.abc import Callable

DICE_BYTES: Final = 32
_MOST_SIDES: Final = 255  # a face is kept in a byte


class Randomness:
    def __init__(self, entropy: Callable[[int], bytes]) -> None:
        self._entropy = entropy
        self._supply = b""
        self._used = 0

    def face(self, sides: int) -> int:
        """Bytes that would favour the low faces are thrown away."""
        if sides > _MOST_SIDES:
            raise ValueError("a die over 255 sides")
        while True:
            if self._used == len(self._supply):
                self._supply, self._used = self._entropy(DICE_BYTES), 0
            byte = self._supply[self._used]
            self._used += 1
            if byte < 256 - 256 % sides:
                return byte % sides + 1

    def name(self) -> str:
        return hexlify(self._entropy(4)).decode()
