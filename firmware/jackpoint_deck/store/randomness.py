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
        self.entropy = entropy
        self.supply = b""
        self.used = 0

    def face(self, sides: int) -> int:
        """Bytes that would favour the low faces are thrown away."""
        if sides > _MOST_SIDES:
            raise ValueError("a die over 255 sides")
        while True:
            if self.used == len(self.supply):
                self.supply, self.used = self.entropy(DICE_BYTES), 0
            byte = self.supply[self.used]
            self.used += 1
            if byte < 256 - 256 % sides:
                return byte % sides + 1

    def name(self) -> str:
        return hexlify(self.entropy(4)).decode()
