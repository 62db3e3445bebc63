"""Gives exact odds of a glitch."""

from fractions import Fraction
from math import comb


def glitch(dice: int, critical: bool = False) -> Fraction:
    """More than half ones. In a critical glitch the other dice are all 2, 3 or 4."""
    others = 3 if critical else 5
    ways = sum(comb(dice, ones) * others ** (dice - ones) for ones in range(dice // 2 + 1, dice + 1))
    return Fraction(ways, 6**dice)
