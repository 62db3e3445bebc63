"""Starts, tests and keeps a maker's own games: `jackpoint rulesets`."""

import dataclasses
import shlex
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.cli.output import AsJson, print_json, print_table

if TYPE_CHECKING:
    from jackpoint.maker.ruleset_kit.findings import Report

app = typer.Typer(name="rulesets", help="List the rulesets, or make, test and add one of your own.")

Folder = Annotated[Path, typer.Argument(help="A folder with rules/ and prep/ in it.")]


@app.callback(invoke_without_command=True)
def list_rulesets(context: typer.Context, as_json: AsJson = False) -> None:
    from jackpoint.maker import rulesets

    if context.invoked_subcommand:
        return
    own = rulesets.own()
    if as_json:
        print_json([{"name": name, "own": name in own} for name in catalogue.rulesets()])
    else:
        print_table([name, "yours" if name in own else "built in"] for name in catalogue.rulesets())


@app.command()
def new(folder: Annotated[Path, typer.Argument(help="A new folder. The game takes its name.")]) -> None:
    """Write a small working game, to change into your own."""
    from jackpoint.maker import rulesets

    typer.echo(f"Wrote the ruleset {rulesets.new(folder)}. Try it, and then change {folder / 'rules'}:")
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    for words in (
        ("rulesets", "test", folder),
        ("rulesets", "add", folder),
        ("play", folder / "first-run.toml", "--script", folder / "first-run.script"),
    ):
        typer.echo(f"    jackpoint {join(map(str, words))}")


def _print_summary(report: "Report") -> None:
    if report.games:
        also = f", and {report.on_micropython} of them again on MicroPython" if report.on_micropython else ""
        typer.echo(f"Played {report.games} games, with {report.commands} commands{also}.")
        unnamed = "none was checked. Name them with `secrets(run)` in prep/scenario.py"
        typer.echo(f"Secrets: {', '.join(report.secrets) or unnamed}.")
    for file, lines in report.unreached.items():
        listed = ", ".join(map(str, lines[:12])) + f" and {len(lines) - 12} more" * (len(lines) > 12)
        typer.echo(f"No game reached these lines of {file}: {listed}.")
    if report.heap:
        from jackpoint.maker.ruleset_kit.heap import HEAP_KB

        typer.echo(f"Heap: a deck had up to {report.heap:,} bytes in use, of {1024 * HEAP_KB:,}.")
    typer.echo(f"Faults: {len(report.faults())}." if report.faults() else "No fault was found.")


@app.command("test")
def try_out(
    folder: Folder,
    games: Annotated[int, typer.Option(min=1, max=2000, help="How many to play of each scenario.")] = 50,
    seed: Annotated[int, typer.Option(help="Another number plays other games.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Play a ruleset at random on both interpreters, and say what breaks. It exits with 1 on a fault."""
    from jackpoint.maker import rulesets
    from jackpoint.maker.terminal import Terminal

    with Terminal().step("Building and playing it"):
        report = rulesets.test(folder, games, seed)
    if as_json:
        print_json({"healthy": not report.faults()} | dataclasses.asdict(report))
    else:
        for finding in report.findings:
            typer.echo(finding.told(folder))
        _print_summary(report)
    raise typer.Exit(bool(report.faults()))


@app.command()
def add(folder: Folder) -> None:
    """Check a ruleset and copy it in. Its code runs on this computer, so add only what you trust."""
    from jackpoint.maker import rulesets

    name = rulesets.add(folder, lambda warning: typer.echo(warning, err=True))
    typer.echo(f'Scenarios can now say ruleset = "{name}". `jackpoint flash` puts it on a deck.')


@app.command()
def number(folder: Folder) -> None:
    """Give a number to each new word of a ruleset, which you have written as `NAME: Final = ...`."""
    from jackpoint.build import numbering

    if not (folder / "rules" / "words").is_dir():
        raise Problem(f"{folder} is not a ruleset: it has no rules/words")
    given = numbering.of_a_ruleset(folder / "rules")
    typer.echo("\n".join(f"{name} is {value}" for name, value in given.items()) or "Every word has a number.")


@app.command()
def remove(name: str) -> None:
    """Forget a ruleset of your own."""
    from jackpoint.maker import rulesets

    rulesets.remove(name)
