"""Works out a satlink's contact targets: `jackpoint satlink`."""

import math
from typing import Annotated

import typer

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.cli.output import AsJson, print_json, print_table
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.sheets.satlink import Satlink
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.uplink import contact

app = typer.Typer()

_FACTORS = ("constellation", "zone", "terrain", "movement", "antenna")


@app.command()
def satlink(
    constellation: Annotated[str, typer.Option(help="Such as 'Iridium Prime'.")],
    location: Annotated[str, typer.Option(help="A place that a constellation names.")] = "elsewhere",
    terrain: Annotated[
        str, typer.Option(help="open-clear, open-obstructed, mountains, suburban or downtown.")
    ] = "open-obstructed",
    speed: Annotated[float, typer.Option(min=0, help="In km/h.")] = 0,
    antenna: Annotated[str, typer.Option(help="standard, portable or fixed.")] = "standard",
    as_json: AsJson = False,
) -> None:
    """The target number for contacting a satellite, and where it comes from."""
    word = names.look_up(constellation, vocabulary.constellations(), "constellation")
    names.look_up(location, vocabulary.places(), "location")
    names.look_up(terrain, vocabulary.terrains(), "terrain")
    dish = names.look_up(antenna, vocabulary.antennas(), "antenna")
    if not math.isfinite(speed):
        raise Problem("--speed must be a number of km/h")
    modifiers = contact.conditions(
        Satlink(location=location, terrain=terrain, speed=speed).uplink(), word, dish
    )
    parts = [
        (factor, vocabulary.text().render((part,)), amount)
        for factor, (part, amount) in zip(_FACTORS, modifiers, strict=True)
    ]
    target = rolls.target_number(modifiers)
    if as_json:
        breakdown = [{"factor": factor, "name": name, "modifier": amount} for factor, name, amount in parts]
        print_json({"target_number": target, "breakdown": breakdown})
    else:
        rows = [(factor.capitalize(), name, f"{amount:+d}") for factor, name, amount in parts]
        print_table([*rows, ("Target number", "at least 2", f"{target:2d}")])
