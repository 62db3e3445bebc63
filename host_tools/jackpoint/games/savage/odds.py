"""Gives exact odds of a trait roll."""

from fractions import Fraction

from jackpoint_rules.savage.marks import WILD_DIE


def one_die(sides: int, needed: int) -> Fraction:
    """Each whole die in the number needs an ace, and the last die the rest."""
    aces, rest = divmod(max(1, needed) - 1, sides)
    return Fraction(sides - rest, sides ** (aces + 1))


def critical_failure(sides: int, wild: bool) -> Fraction:
    return Fraction(wild, sides * WILD_DIE)


def reaches(target: int, sides: int, modifier: int, wild: bool) -> Fraction:
    """A Wild Card keeps the better die, but fails on two ones whatever the modifier."""
    needed = target - modifier
    if not wild:
        return one_die(sides, needed)
    needed = max(2, needed)
    return 1 - (1 - one_die(sides, needed)) * (1 - one_die(WILD_DIE, needed))
