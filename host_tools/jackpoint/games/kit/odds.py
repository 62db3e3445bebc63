"""Gives exact odds for a pool of six-sided dice."""

from fractions import Fraction
from math import comb


def at_least(hits: int, dice: int, lowest_face: int) -> Fraction:
    """The chance that this many dice, or more, show `lowest_face` or better."""
    hit = Fraction(7 - lowest_face, 6)
    counts = range(max(0, hits), dice + 1)
    return sum((comb(dice, count) * hit**count * (1 - hit) ** (dice - count) for count in counts), Fraction())
