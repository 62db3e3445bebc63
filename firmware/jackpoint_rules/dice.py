"""Dice that remember their faces, so that any step can be replayed."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, MutableSequence

__all__ = ["Dice", "replaying"]


class Dice:
    def __init__(self, draw: Callable[[int], int]) -> None:
        """`draw(sides)` gives one face, from 1 to `sides`."""
        self.draw = draw
        self.faces: MutableSequence[int] = []

    def roll(self, count: int = 1, sides: int = 6) -> int:
        total = 0
        for _ in range(count):
            face = self.draw(sides)
            self.faces.append(face)
            total += face
        return total

    def explode(self, sides: int = 6) -> int:
        """One die whose top face is rolled again and added, without limit."""
        total = 0
        while not total % sides:
            face = self.draw(sides)
            self.faces.append(face)
            total += face
        return total


def replaying(faces: Iterable[int]) -> Dice:
    """Dice that give these faces and then ones. Compare `faces` afterwards to see that they matched."""
    left = iter(faces)
    return Dice(lambda sides: next(left, 1))
