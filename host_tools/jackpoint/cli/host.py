"""Manages the campaign's hosts and grids: `jackpoint host`."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from jackpoint.base.errors import Problem
from jackpoint.campaign import overview
from jackpoint.campaign.store import Campaign
from jackpoint.cli import changes, game_choice
from jackpoint.cli.changes import Changes
from jackpoint.cli.confirming import Yes, carry_out
from jackpoint.cli.game_choice import Ruleset
from jackpoint.cli.output import AsJson, Data, Seed, print_json, print_table
from jackpoint.games import campaign_rules
from jackpoint.games.generating import businesses
from jackpoint.games.generator_rules import USUAL_CODE, USUAL_DIFFICULTY, Order
from jackpoint.games.scenario import DEFAULT_RULESET
from jackpoint.games.sheet_rules import SystemSheet
from jackpoint.games.sr3 import stock_grids as grids
from jackpoint.games.sr3.sheets import notation
from jackpoint.games.sr3.sheets.system import System

app = typer.Typer(
    name="host", help="Read, generate and edit grids, hosts and networks.", no_args_is_help=True
)

Save = Annotated[bool, typer.Option("--save", help="Put it on the campaign's map.")]
Replace = Annotated[bool, typer.Option("--replace", help="With --save, overwrite any of the same name.")]
Under = Annotated[str | None, typer.Option(help="With --save, the system to link it to.")]

_MOST_AT_ONCE = 10_000
_UNNAMED = "Host"  # scripts that give no name count on this one


def _show(
    systems: Sequence[SystemSheet], as_json: bool, whole: bool = False, ruleset: str = DEFAULT_RULESET
) -> None:
    rules = campaign_rules.sheets_of(ruleset)
    if as_json:
        print_json([rules.system_json(system) for system in systems])
    else:
        typer.echo("\n\n".join(rules.system_text(system, whole) for system in systems))


def _story(host: System) -> list[str]:
    """A paragraph for each thing that has words."""
    from jackpoint.games.sr3.sections.story import subjects_in

    return [
        "\n".join(filter(None, (f"[{each.name}]", each.text, " / ".join(at.name for at in each.positions))))
        for each in subjects_in([host], secret_names=True)
        if each.text or each.positions
    ]


def _save(
    systems: Sequence[SystemSheet],
    data: Path,
    replace: bool,
    under: str | None,
    yes: bool,
    ruleset: str = DEFAULT_RULESET,
) -> None:
    with Campaign(data) as campaign:
        carry_out(campaign, lambda: campaign.systems.of(ruleset).bring(systems, replace, under), yes)


@app.command()
def read(
    file: Path,
    save: Save = False,
    replace: Replace = False,
    under: Under = None,
    data: Data = Path(),
    as_json: AsJson = False,
    yes: Yes = False,
    fix: Annotated[bool, typer.Option("--fix", help="Accept every fix. The file stays as it is.")] = False,
    fix_line: Annotated[list[int] | None, typer.Option(help="Accept the fixes for this line.")] = None,
    scenario: Annotated[
        bool, typer.Option("--scenario", help="With --save, also make a scenario of the hosts.")
    ] = False,
    decker: Annotated[str | None, typer.Option(help="The scenario's. By default, a stock one.")] = None,
) -> None:
    """Show the SR3 hosts in a text, Markdown, CSV or Matrixrun file as they were understood."""
    from jackpoint.cli import host_reading
    from jackpoint.games.sr3.readers import adventure

    if (scenario or decker) and not save:
        raise Problem("a scenario is made only with --save")
    reading = host_reading.read(file, data, fix, fix_line or [])
    made: dict[str, Any] = {}

    def change() -> None:
        campaign.systems.bring(reading.systems, replace, under)
        if scenario or decker:
            made.update(adventure.sheet(reading, campaign.scenarios.names(), decker))
            campaign.scenarios.save(made, None)

    if save:
        with Campaign(data) as campaign:
            carry_out(campaign, change, yes)
    _show(reading.systems, as_json, whole=True)
    host_reading.tell(reading, made.get("name"))


@app.command()
def new(
    code: Annotated[str, typer.Option(help="In SR3: blue, green, orange or red.")] = USUAL_CODE,
    difficulty: Annotated[str, typer.Option(help="easy, average or hard.")] = USUAL_DIFFICULTY,
    name: Annotated[str, typer.Option(help="With a --business or an --owner, one is made up.")] = _UNNAMED,
    seed: Seed = None,
    count: Annotated[int, typer.Option(min=1, max=_MOST_AT_ONCE)] = 1,
    reroll: Annotated[
        list[str] | None,
        typer.Option(
            help="With the same --seed, a part such as story. SR3 has ratings, sheaf, options, paydata, "
            "surprises and step-N."
        ),
    ] = None,
    save: Save = False,
    replace: Replace = False,
    under: Under = None,
    data: Data = Path(),
    as_json: AsJson = False,
    yes: Yes = False,
    business: Annotated[
        str | None,
        typer.Option(help=f"The owner's: {', '.join(businesses.NAMES)}, any or none."),
    ] = None,
    owner: Annotated[str | None, typer.Option(help="The owner's name. By default, one is made up.")] = None,
    story: Annotated[bool, typer.Option("--story", help="Also print all that the player can read.")] = False,
    ruleset: Ruleset = None,
) -> None:
    """Roll a whole host or network, and name and describe it by its owner's line of business."""
    ruleset = game_choice.chosen(ruleset, data)
    generator = campaign_rules.generator_of(ruleset)
    if seed is None:
        seed = random.randrange(10**6)
        typer.echo(f"Rolled with --seed {seed}", err=True)
    # A later host's seed is text, so that the hosts of one seed are not also those of the next.
    made: dict[str, SystemSheet] = {}
    given = None if name == _UNNAMED and (business or owner or ruleset != DEFAULT_RULESET) else name
    for n in range(count):
        called, dice = f"{given} {n + 1}" if given and count > 1 else given, f"{seed}.{n}" if n else seed
        host = generator.generate(
            Order(called, code, difficulty, dice, reroll or (), business, owner), made.__contains__
        )
        made[host.name] = host
    systems = list(made.values())
    if save:
        _save(systems, data, replace, under, yes, ruleset)
    if story and not as_json and (hosts := [each for each in systems if isinstance(each, System)]):
        typer.echo("\n\n".join("\n\n".join([notation.text(host), *_story(host)]) for host in hosts))
    else:
        _show(systems, as_json, story, ruleset)


@app.command("stock")
def stock_grids(
    name: Annotated[str | None, typer.Argument(help="By default, all of them.")] = None,
    save: Save = False,
    replace: Replace = False,
    under: Under = None,
    data: Data = Path(),
    as_json: AsJson = False,
    yes: Yes = False,
) -> None:
    """Show SR3's built-in grids, each an RTG with an LTG. North America's are from a fan table."""
    chosen = [name] if name else grids.NAMES
    if save and not name:  # many campaigns, like the sample, have a Seattle of their own
        with Campaign(data) as campaign:
            own = grids.fan_made_among(campaign.systems.names())
        chosen = [each for each in chosen if each not in own]
        for each in own:
            typer.echo(f"warning: {each} is left out, since the map has its own", err=True)
    systems = [system for grid in chosen for system in grids.grid(grid)]
    if save:
        _save(systems, data, replace, under, yes)
    _show(systems, as_json)


@app.command("list")
def list_all(data: Data = Path(), as_json: AsJson = False, ruleset: Ruleset = None) -> None:
    """The campaign's map of one game."""
    with Campaign(data) as campaign:
        ruleset = game_choice.chosen(ruleset, data)
        chart = overview.chart(campaign, ruleset)
        game_choice.mention_the_others(campaign.systems.of(ruleset))
    if as_json:
        print_json(chart)
    else:
        rows = [(s["name"], s["kind"], s["stat_line"], s["tally"], ", ".join(s["neighbours"])) for s in chart]
        print_table(
            rows,
            "System",
            "Kind",
            "Ratings",
            campaign_rules.sheets_of(ruleset).measure.capitalize(),
            "Linked to",
        )


@app.command()
def show(
    name: str,
    data: Data = Path(),
    as_json: AsJson = False,
    whole: Annotated[bool, typer.Option("--whole", help="With its story, and all else on it.")] = False,
) -> None:
    """One of the map's systems."""
    with Campaign(data) as campaign:
        kept = campaign.systems.holding(name)
        _show([kept.with_every_link(name)], as_json, whole, kept.ruleset)


@app.command("set")
def set_values(
    name: str, edits: Changes = None, data: Data = Path(), as_json: AsJson = False, yes: Yes = False
) -> None:
    """Change anything on a system's sheet."""
    saved: list[SystemSheet] = []

    def change() -> None:
        sheet = changes.applied(kept.with_every_link(name).written(), edits)
        saved[:] = [kept.check(sheet, name)]
        kept.edit(saved[0], name)

    with Campaign(data) as campaign:
        kept = campaign.systems.holding(name)
        carry_out(campaign, change, yes, edited=name)
    _show(saved, as_json, ruleset=kept.ruleset)


@app.command()
def link(
    name: str,
    other: str,
    cut: Annotated[bool, typer.Option("--cut", help="Remove the link.")] = False,
    data: Data = Path(),
    yes: Yes = False,
) -> None:
    """Link two systems. In SR6, put the second within the first."""
    with Campaign(data) as campaign:
        carry_out(campaign, lambda: campaign.systems.holding(name).link(name, other, not cut), yes)


@app.command()
def remove(name: str, data: Data = Path(), yes: Yes = False) -> None:
    """Take a system off the map."""
    with Campaign(data) as campaign:
        carry_out(campaign, lambda: campaign.systems.holding(name).remove(name), yes)
