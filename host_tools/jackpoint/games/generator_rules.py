"""States what is asked of a game's generator of systems. `kit/generator.py` makes one out of tables."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from jackpoint.games.sheet_rules import SystemSheet

USUAL_CODE, USUAL_DIFFICULTY = "green", "average"
"""What commands and routes ask for by default. In a game that lacks one, it stands for the game's own."""


class Order(NamedTuple):
    """The same order gives the same system. The seed chooses any name, business or owner that is left out."""

    name: str | None
    code: str
    difficulty: str
    seed: int | str
    rerolls: Sequence[str] = ()
    """The parts that are rolled again, in order."""
    business: str | None = None
    owner: str | None = None


class GeneratorRules:
    difficulties: Sequence[str] = ("easy", USUAL_DIFFICULTY, "hard")
    """From the easiest. The one in the middle is the usual one."""
    codes: Sequence[str] = ()
    """The game's kinds of system, if it has any to choose from."""
    code_title = "Kind"

    @property
    def usual_difficulty(self) -> str:
        known = self.difficulties
        return USUAL_DIFFICULTY if USUAL_DIFFICULTY in known else known[(len(known) - 1) // 2]

    @property
    def usual_code(self) -> str:
        return USUAL_CODE if USUAL_CODE in self.codes else next(iter(self.codes), "")

    def parts(self) -> Sequence[str]:
        """Those that can be rolled again in any system."""
        raise NotImplementedError

    def generate(self, order: Order, is_taken: Callable[[str], object]) -> SystemSheet:
        """It makes up no name that `is_taken`."""
        raise NotImplementedError
