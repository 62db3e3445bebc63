"""Gives exact odds of a glitch, and of an opposed test."""

from fractions import Fraction
from math import comb

from jackpoint.games.kit.odds import at_least
from jackpoint_rules.sr6.marks import HIT


def glitch(dice: int, critical: bool = False) -> Fraction:
    """More than half ones. In a critical glitch the other dice are all 2, 3 or 4."""
    others = 3 if critical else 5
    ways = sum(comb(dice, ones) * others ** (dice - ones) for ones in range(dice // 2 + 1, dice + 1))
    return Fraction(ways, 6**dice)


def opposed(dice: int, against: int, net_hits: int) -> Fraction:
    """The chance of at least this many more hits than the other side. With 0, a tie will do."""
    theirs = (at_least(hits, against, HIT) - at_least(hits + 1, against, HIT) for hits in range(against + 1))
    return sum(
        (chance * at_least(hits + net_hits, dice, HIT) for hits, chance in enumerate(theirs)), Fraction()
    )
