"""The expected values are worked by hand, or counted over every way the dice can fall."""

import itertools
import json
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from jackpoint.cli.odds import app
from jackpoint_rules.dice import replaying
from tests.support.programs import jackpoint


def odds(*arguments):
    return json.loads(CliRunner().invoke(app, [*map(str, arguments), "--json"]).stdout)


def test_sr6s_worked_case_of_twelve_dice_against_eight():
    found = odds("sr6", "--dice", 12, "--against", 8)
    assert (round(found["success"], 4), round(found["net"], 4)) == (0.8079, 0.6520)


def test_worked_by_hand():
    misses = 2**12 + 12 * 2**11 + 66 * 2**10 + 220 * 2**9
    assert odds("sr6", "--dice", 12, "--threshold", 4)["success"] == pytest.approx(1 - misses / 3**12)
    assert odds("sinless", "--dice", 6, "--need", 2) == {"success": 57 / 64}
    # A 6, 7 or 8 succeeds. A raise needs 10: an ace and then 2 or more.
    assert odds("savage", "--die", 8, "--modifier", -2) == {
        "success": 3 / 8,
        "raise": 7 / 64,
        "critical_failure": 0,
    }
    assert odds("savage", "--die", 8, "--modifier", -2, "--wild") == pytest.approx(
        {"success": 1 - 5 / 8 * 5 / 6, "raise": 1 - 57 / 64 * 11 / 12, "critical_failure": 1 / 48}
    )


@pytest.mark.parametrize(("dice", "threshold"), [(1, 1), (4, -1), (4, 0), (5, 2), (5, 6)])
def test_sr6_against_every_roll(dice, threshold):
    rolls = [
        (roll.count(5) + roll.count(6), 2 * roll.count(1) > dice)
        for roll in itertools.product(range(1, 7), repeat=dice)
    ]
    counts = {
        "success": sum(hits >= threshold for hits, _ in rolls),
        "detail": sum(hits >= max(0, threshold) + 2 for hits, _ in rolls),
        "glitch": sum(glitch for _, glitch in rolls),
        "critical_glitch": sum(glitch and not hits for hits, glitch in rolls),
    }
    expected = {name: count / len(rolls) for name, count in counts.items()}
    assert odds("sr6", "--dice", dice, "--threshold", threshold) == pytest.approx(expected)


def totals(sides):
    """By the game's own exploding die. Three aces are past any number asked for here."""
    for aces in range(3):
        for last in range(1, sides):
            yield replaying([sides] * aces + [last]).explode(sides), Fraction(1, sides ** (aces + 1))
    yield 3 * sides + 1, Fraction(1, sides**3)


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize(("die", "modifier"), [(4, -4), (6, 0), (8, 3), (10, 8), (12, -5)])
def test_savage_against_every_roll(die, modifier, wild):
    rolls = list(itertools.product(totals(die), totals(6) if wild else [(0, 1)]))
    found = odds("savage", "--die", die, "--modifier", modifier, *["--wild"] * wild)
    for name, target in (("success", 4), ("raise", 8)):
        chance = sum(p * q for (a, p), (b, q) in rolls if max(a, b) + modifier >= target and (a, b) != (1, 1))
        assert found[name] == pytest.approx(float(chance))


def test_there_is_no_d7():
    done = jackpoint("odds", "savage", "--die", 7)
    assert (done.returncode, "4, 6, 8, 10 or 12 sides, not 7" in done.stderr) == (1, True)
