"""Manages the campaign's scenarios: `jackpoint scenario`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from jackpoint.base import toml_file
from jackpoint.base.errors import Problem
from jackpoint.campaign import scenario_list
from jackpoint.campaign.scenarios import Keep
from jackpoint.campaign.store import Campaign
from jackpoint.cli import changes
from jackpoint.cli.changes import Changes
from jackpoint.cli.confirming import Yes, carry_out
from jackpoint.cli.game_choice import Ruleset
from jackpoint.cli.output import AsJson, Data, print_json
from jackpoint.games import campaign_rules, scenario, titles

app = typer.Typer(name="scenario", help="Check scenarios, and keep them in a campaign.", no_args_is_help=True)


def _warn(played: scenario.Scenario) -> None:
    for warning in played.warnings():
        typer.echo(f"warning: {warning}", err=True)


@app.command()
def check(file: Path, as_json: AsJson = False) -> None:
    """Report every mistake in a scenario with its line. With --json, print it as it was understood."""
    parsed = scenario.read(file)
    size = len(scenario.compile_for_deck(parsed).data)
    if as_json:
        print_json(parsed.model_dump(mode="json"))
    else:
        typer.echo(f"{parsed.name}: no mistakes; {size} bytes on the deck")
    _warn(parsed)


@app.command()
def add(file: Path, data: Data = Path()) -> None:
    """Put a scenario in the campaign, in place of any with the same name."""
    with Campaign(data) as campaign:
        added = campaign.scenarios.add(toml_file.read_text(file), str(file))
    typer.echo(f"Added {added.name}")
    _warn(added)


@app.command("list")
def list_all(
    data: Data = Path(),
    as_json: AsJson = False,
    games: Annotated[
        bool, typer.Option("--games", help="Give the games to a pipe, or in JSON, too.")
    ] = False,
) -> None:
    """Name the campaign's scenarios, and the game that each is for."""
    with Campaign(data) as campaign:
        found = list(scenario_list.with_games(campaign))
    for each in found:
        if each["trouble"]:
            typer.echo(f"warning: {each['name']} cannot be played: {each['trouble']}", err=True)
    if as_json:
        print_json(found if games else [each["name"] for each in found])
    elif games or sys.stdout.isatty():
        width = max((len(each["name"]) for each in found), default=0)
        typer.echo("\n".join(f"{each['name']:{width}}  {each['game']}" for each in found))
    else:  # a script takes each line for a name
        typer.echo("\n".join(each["name"] for each in found))
        for each in found:
            typer.echo(f"{each['name']} is for {each['game']}", err=True)


@app.command()
def show(name: str, data: Data = Path(), as_json: AsJson = False) -> None:
    """Print a scenario as TOML that needs no campaign. With --json, print what `set` changes."""
    with Campaign(data) as campaign:
        if as_json:
            print_json(campaign.scenarios.data(name))
        else:
            typer.echo(campaign.scenarios.standalone(name), nl=False)


def _game_of(campaign: Campaign, ruleset: str | None, decker: str | None, systems: list[str] | None) -> str:
    if ruleset:
        return titles.named(ruleset)
    if decker:
        return campaign.deckers.holding(decker).ruleset
    return campaign.systems.holding(systems[0]).ruleset if systems else campaign.ruleset


@app.command()
def new(
    name: str,
    edits: Changes = None,
    decker: Annotated[str | None, typer.Option(help="One of the campaign's deckers.")] = None,
    system: Annotated[list[str] | None, typer.Option(help="One on the map; give each on the way.")] = None,
    like: Annotated[str | None, typer.Option(help="Start from a copy of this scenario.")] = None,
    data: Data = Path(),
    ruleset: Ruleset = None,
) -> None:
    """Make a scenario from the campaign's decker and systems, or from another of any ruleset."""
    with Campaign(data) as campaign:
        sheet: dict[str, Any] = campaign.scenarios.data(like) if like else {"format": scenario.FORMAT}
        game = sheet.get("ruleset") or _game_of(campaign, ruleset, decker, system)
        if like and ruleset and titles.named(ruleset) != game:
            raise Problem(f"{like} is for {titles.title(game)}, and so is a copy of it")
        sheet |= {"name": name} | ({} if game == scenario.DEFAULT_RULESET else {"ruleset": game})
        if campaign_rules.of(game).sheets or decker or system:
            mapped = campaign.systems.of(game)
            sheet |= (
                {} if like else mapped.rules.around([mapped.get(each).written() for each in system or ()])
            )
            sheet |= {key: value for key, value in (("decker", decker), (mapped.rules.key, system)) if value}
        added = campaign.scenarios.save(changes.applied(sheet, edits), None)
    typer.echo(f"Added {added.name}")
    _warn(added)


@app.command("set")
def set_values(name: str, edits: Changes = None, data: Data = Path()) -> None:
    """Change anything in a scenario."""
    with Campaign(data) as campaign, campaign.db:
        _warn(campaign.scenarios.save(changes.applied(campaign.scenarios.data(name), edits), name))


@app.command()
def share(
    name: str,
    data: Data = Path(),
    keep: Annotated[Keep | None, typer.Option(help="Whose sheet stands, if the campaign's differs.")] = None,
    yes: Yes = False,
) -> None:
    """Move a scenario's own decker and systems into the campaign, where they outlast the run."""
    with Campaign(data) as campaign:
        carry_out(campaign, lambda: campaign.scenarios.share(name, keep), yes)


@app.command()
def remove(name: str, data: Data = Path()) -> None:
    """Take a scenario out of the campaign. Its runs stay."""
    with Campaign(data) as campaign:
        campaign.scenarios.remove(name)
