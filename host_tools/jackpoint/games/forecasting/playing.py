"""Holds what a run needs when nobody is at the table. A worker imports it, so it imports only the core."""

import marshal
import random
from collections.abc import Sequence
from typing import Any

from jackpoint_rules.dice import Dice

MOST_COMMANDS = 1500


class Sections:
    """A scenario held in memory. A run changes the lines that it is given, so each gets copies.

    The story's entries stand as the last section. Its text is left out, as nobody reads it.
    """

    def __init__(self, sections: Sequence[Sequence[Any]]) -> None:
        self.lines = [[marshal.dumps(line) for line in section] for section in sections]
        self.entries = sections[-1]

    def section(self, number: int, most: int = 0) -> list[Any]:
        return [marshal.loads(line) for line in self.lines[number][: most or None]]

    def entry(self, number: int) -> Any:
        return self.entries[number]

    def passage(self, start: int, size: int) -> str:
        return ""


class SeededDice(Dice):
    """Quicker for keeping no faces: nothing replays a forecast."""

    def __init__(self, seed: str) -> None:
        self.uniform = random.Random(seed).random
        super().__init__(lambda sides: int(self.uniform() * sides) + 1)

    def roll(self, count: int = 1, sides: int = 6) -> int:
        if count == 1:
            return int(self.uniform() * sides) + 1
        return sum([int(self.uniform() * sides) + 1 for _ in range(count)])

    def explode(self, sides: int = 6) -> int:
        face = int(self.uniform() * sides) + 1
        return face + self.explode(sides) if face == sides else face
