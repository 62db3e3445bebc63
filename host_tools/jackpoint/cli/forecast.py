"""Estimates how a scenario will go: `jackpoint forecast`."""

import random
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.campaign import revisions
from jackpoint.campaign.campaign_file import FILE
from jackpoint.cli.output import AsJson, Data, Seed, print_json, print_table
from jackpoint.games import scenario

if TYPE_CHECKING:
    from jackpoint.campaign.store import Campaign

app = typer.Typer()

_BAR = 20
_NAME = 23
_BLOCKS = " ▁▂▃▄▅▆▇█"


def _open(data: Path) -> "Campaign":
    from jackpoint.campaign.store import Campaign

    return Campaign(data)


def _find(name: str, data: Path) -> scenario.Scenario:
    if Path(name).is_file() or name.endswith(".toml"):
        return scenario.read(Path(name))
    samples = {names.key(path.stem): path for path in scenario.SAMPLES.glob("*.toml")}
    if (data / FILE).is_file():
        with _open(data) as campaign:
            if campaign.scenarios.find(name) or names.key(name) not in samples:
                return campaign.scenarios.get(name)
    return scenario.read(names.look_up(name, {path.stem: path for path in samples.values()}, "scenario"))


def _chance(found: dict[str, float]) -> tuple[str, str, str]:
    """The lighter end of the bar is its interval."""
    bar = ("█" * round(_BAR * found["low"])).ljust(round(_BAR * found["high"]), "░").ljust(_BAR, "·")
    return bar, f"{found['share']:6.1%}", f"{found['low']:.1%} to {found['high']:.1%}"


def _spread(found: dict[str, Any]) -> tuple[str, str, str]:
    shares = [each["share"] for each in found["bins"]]
    bars = "".join(_BLOCKS[round((len(_BLOCKS) - 1) * share / max(shares))] for share in shares)
    detail = f"±{found['error']:.1f}; 90% are {found['low']} to {found['high']}"
    return f"0 {bars} {found['width'] * len(shares)}", f"{found['mean']:6.1f}", detail


def _goals(found: dict[str, Any]) -> list[tuple[str, str, str, str]]:
    """The job comes first. A long name goes on below, so that the bars keep their room."""
    rows = [("The job:", "", "", "")]
    job = [name for name in found["goals"] if name not in found["bonus"]]
    for name in [*job, *found["unjudged"], *found["bonus"]]:
        first, *rest = textwrap.wrap(name, _NAME, initial_indent=" ", subsequent_indent="   ") or [""]
        if name in found["bonus"][:1]:
            rows.append(("Bonus:", "", "", ""))
        if name not in found["goals"]:
            rows.append((first, "the GM ticks it", "", ""))
        elif name in found["out_of_reach"]:
            rows.append((first, "out of reach", "", ""))
        else:
            rows.append((first, *_chance(found["goals"][name])))
        rows += [(line, "", "", "") for line in rest]
    return rows


def _print(found: dict[str, Any]) -> None:
    typer.echo(f"{found['scenario']}: {found['runs']:,} runs, --seed {found['seed']}, 95% intervals\n")
    rows = [(name.title(), *_chance(share)) for name, share in found["chances"].items()]
    rows += [(title, *_spread(found[key])) for key, title in found["titles"].items() if title]
    rows.append(("",) * 4)
    print_table(rows + _goals(found))
    typer.echo(
        "\n".join(
            [
                *[""] * bool(found["remarks"]),
                *found["remarks"],
                "",
                "The decker:",
                *(f"- {line}" for line in found["strategy"]),
            ]
        )
    )
    if suggestion := found["suggestion"]:
        _, share, interval = _chance(suggestion["success"])
        typer.echo(
            f"\nAiming at {suggestion['wanted']:.0%}, these ratings give {share.strip()} ({interval}):"
        )
        hosts = [(*host.values(), f"{suggestion['ic']:+}") for host in suggestion["systems"]]
        headers = ["Host", "Now", "Suggested", *["IC"] * bool(suggestion["ic"])]
        print_table((host[: len(headers)] for host in hosts), *headers)
        if not suggestion["reached"]:
            typer.echo("That is as near as ratings alone can bring it.")


def _save(data: Path, name: str, revision: str, suggestion: dict[str, Any]) -> None:
    with _open(data) as campaign, campaign.db:
        scenarios = campaign.scenarios
        revisions.expect(revision, lambda: scenarios.revision_with_sheets(name), f"{name}, or a sheet of it,")
        scenarios.shift(name, suggestion["shift"])
        hosts = [host["name"] for host in suggestion["systems"] if suggestion["shift"]]
        for host, others in scenarios.sharing_hosts(name, hosts).items():
            typer.echo(f"warning: {host} has the new ratings in {', '.join(others)} too.", err=True)


@app.command()
def forecast(
    name: Annotated[
        str, typer.Argument(metavar="SCENARIO", help="A file, one of the campaign's, or a sample.")
    ],
    runs: Annotated[int, typer.Option(min=10, max=100_000)] = 1000,
    goal: Annotated[
        list[str] | None,
        typer.Option(help="One of its goals, or a file, device or host. By default, the scenario's job."),
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(help="Suggest ratings for easy, average, hard, deadly or a chance like 50%.")
    ] = None,
    save: Annotated[bool, typer.Option("--save", help="Give the campaign's scenario those ratings.")] = False,
    seed: Seed = None,
    data: Data = Path(),
    as_json: AsJson = False,
    bonus: Annotated[
        list[str] | None, typer.Option(help="The same, but gone for after the job, while it is safe.")
    ] = None,
) -> None:
    """Play a scenario many times, and chart how it goes."""
    from jackpoint.games.forecasting.job import Forecast

    if save:
        if not difficulty:
            raise Problem("--save needs a --difficulty")
        with _open(data) as campaign:
            revision, given = campaign.scenarios.revision_with_sheets(name), campaign.scenarios.get(name)
    else:
        given = _find(name, data)
    seed = random.randrange(10**6) if seed is None else seed
    job = Forecast(given, runs, seed, goal or (), difficulty, bonus or None)
    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=job.total)
        found = job.run(lambda: bar.advance(task))
    if save:
        _save(data, name, revision, found["suggestion"])
    (print_json if as_json else _print)(found)
