"""Prints the exact odds of a roll: `jackpoint odds`."""

from fractions import Fraction
from typing import Annotated

import typer

from jackpoint.base.errors import Problem
from jackpoint.cli.output import AsJson, print_json, print_table
from jackpoint.games.kit.odds import at_least
from jackpoint.games.savage import odds as traits
from jackpoint.games.sr3 import odds
from jackpoint.games.sr6.odds import glitch, opposed
from jackpoint_rules.savage.marks import RAISE, TARGET
from jackpoint_rules.sinless.marks import SUCCESS
from jackpoint_rules.sr6.marks import HIT

app = typer.Typer(name="odds", help="Exact odds of a test.", no_args_is_help=True)


@app.command()
def sr3(
    dice: Annotated[int, typer.Option(min=1, max=100, help="Computer skill plus Hacking Pool.")],
    tn: Annotated[int, typer.Option(min=-100, max=100, help="The subsystem less the utility.")],
    security: Annotated[int, typer.Option(min=0, max=100, help="The system's Security Value.")],
    detection: Annotated[int, typer.Option(min=-100, max=100, help="The decker's Detection Factor.")],
    as_json: AsJson = False,
) -> None:
    """A Shadowrun 3 System Test."""
    success = float(odds.system_test(dice, tn, security, detection))
    tally = float(odds.expected_tally(security, detection))
    if as_json:
        print_json({"success": success, "expected_tally": tally})
    else:
        print_table([("Success", f"{success:.2%}"), ("Expected tally", f"{tally:.2f}")])


@app.command()
def sr6(
    dice: Annotated[int, typer.Option(min=1, max=100, help="The skill plus the attribute.")],
    threshold: Annotated[
        int | None, typer.Option(min=-100, max=100, help="The hits needed, after modifiers.")
    ] = None,
    as_json: AsJson = False,
    against: Annotated[int | None, typer.Option(min=0, max=100, help="The other side's dice.")] = None,
) -> None:
    """A Shadowrun 6 test, against a threshold or against other dice."""
    if threshold is not None and against is None:
        chances = {"success": at_least(threshold, dice, HIT)}
        chances["detail"] = at_least(max(0, threshold) + 2, dice, HIT)
    elif against is not None and threshold is None:
        chances = {"success": opposed(dice, against, 0), "net": opposed(dice, against, 1)}
    else:
        raise Problem("give one of --threshold and --against")
    _print(chances | {"glitch": glitch(dice), "critical_glitch": glitch(dice, critical=True)}, as_json)


@app.command()
def sinless(
    dice: Annotated[int, typer.Option(min=0, max=100, help="The dice rolled.")],
    need: Annotated[int, typer.Option(min=0, max=100, help="The successes needed.")] = 1,
    as_json: AsJson = False,
    target: Annotated[
        int, typer.Option(min=2, max=6, help="4 for a Veteran run, 5 or 6 for harder.")
    ] = SUCCESS,
) -> None:
    """A Sinless test."""
    _print({"success": at_least(need, dice, target)}, as_json)


@app.command()
def savage(
    die: Annotated[int, typer.Option(help="The trait die: 4, 6, 8, 10 or 12.")],
    modifier: Annotated[int, typer.Option(min=-100, max=100, help="Added to the total.")] = 0,
    wild: Annotated[bool, typer.Option("--wild", help="A Wild Card, who also rolls a d6.")] = False,
    as_json: AsJson = False,
) -> None:
    """A Savage Worlds trait roll."""
    if die not in (4, 6, 8, 10, 12):
        raise Problem(f"a trait die has 4, 6, 8, 10 or 12 sides, not {die}")
    chances = {
        "success": traits.reaches(TARGET, die, modifier, wild),
        "raise": traits.reaches(TARGET + RAISE, die, modifier, wild),
        "critical_failure": traits.critical_failure(die, wild),
    }
    _print(chances, as_json)


def _print(chances: dict[str, Fraction], as_json: bool) -> None:
    numbers = {name: float(chance) for name, chance in chances.items()}
    if as_json:
        print_json(numbers)
    else:
        print_table(
            (name.replace("_", " ").capitalize(), f"{number:.2%}") for name, number in numbers.items()
        )
