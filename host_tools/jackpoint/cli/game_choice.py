"""Says which game a command is about: the one that `--ruleset` names, or else the campaign's own."""

import contextlib
from pathlib import Path
from typing import Annotated, Any

import typer

from jackpoint.base.errors import Problem
from jackpoint.campaign.sheets import Sheets
from jackpoint.campaign.store import Campaign
from jackpoint.games import titles
from jackpoint.games.scenario import DEFAULT_RULESET

Ruleset = Annotated[
    str | None,
    typer.Option("--ruleset", "--game", help="sr3, sr6, sinless or savage. By default, the campaign's game."),
]


def chosen(ruleset: str | None, data: Path) -> str:
    """Some commands need no campaign."""
    if ruleset:
        return titles.named(ruleset)
    with contextlib.suppress(Problem), Campaign(data) as campaign:
        return campaign.ruleset
    return DEFAULT_RULESET


def mention_the_others(listed: Sheets[Any]) -> None:
    for other in listed.games():
        if other.ruleset != listed.ruleset:
            game, count = titles.title(other.ruleset), len(other.names())
            typer.echo(f"The campaign also has {count} for {game}: add --ruleset {other.ruleset}", err=True)
