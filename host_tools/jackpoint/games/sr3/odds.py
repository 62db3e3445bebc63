"""Gives exact odds of a System Test."""

from fractions import Fraction
from math import comb

from jackpoint_rules.sr3.core.rolls import LOWEST_TARGET


def one_die(target: int) -> Fraction:
    """Under the Rule of Six, each whole six in the target needs a six, and the last die the rest."""
    sixes, rest = divmod(max(LOWEST_TARGET, target) - 1, 6)
    return Fraction(6 - rest, 6 ** (sixes + 1))


def successes(dice: int, target: int) -> list[Fraction]:
    """The chance of each count, from none to all."""
    hit = one_die(target)
    return [comb(dice, count) * hit**count * (1 - hit) ** (dice - count) for count in range(dice + 1)]


def system_test(dice: int, target: int, security: int, detection: int) -> Fraction:
    """The decker needs a success, and at least as many as the system."""
    theirs = successes(security, detection)
    ours = list(enumerate(successes(dice, target)))[1:]
    return sum((chance * sum(theirs[: count + 1]) for count, chance in ours), Fraction())


def expected_tally(security: int, detection: int) -> Fraction:
    return security * one_die(detection)
