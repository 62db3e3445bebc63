"""Shows and moves the campaign's records: `jackpoint time`, `history`, `export` and `import`."""

import contextlib
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from jackpoint.base import atomic_file, game_time, toml_file
from jackpoint.base.errors import Problem
from jackpoint.campaign import archive, overview, replacement
from jackpoint.campaign.claim import Claim
from jackpoint.campaign.decks import Decks
from jackpoint.campaign.store import FILE, Campaign
from jackpoint.cli.output import AsJson, Data, print_json, print_table
from jackpoint.cli.replacing import DryRun, KeepRuns, Question

app = typer.Typer()


@app.command()
def time(
    days: int = 0,
    hours: int = 0,
    minutes: int = 0,
    date: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d", "%Y-%m-%d %H:%M"], help="Go to this date.")
    ] = None,
    data: Data = Path(),
    as_json: AsJson = False,
) -> None:
    """Show game time, or let some pass. Hosts reset and paydata ages."""
    passing = days * game_time.DAY + hours * game_time.HOUR + minutes
    with Campaign(data) as campaign, campaign.db:
        if passing or date:
            campaign.clock.go(passing, date)
        now = overview.time(campaign)
    if as_json:
        print_json(now)
        return
    lines = [f"{held['name']} holds {held['points']} paydata." for held in now["paydata"]]
    lines += [
        f"{each['name']} still has {each.get('left', 'a tally of ' + str(each['tally']))}."
        for each in now["alarms"]
    ]
    typer.echo("\n".join([now["date"], *lines]))


@app.command()
def history(
    count: Annotated[int, typer.Option(min=1, max=100_000)] = 20,
    data: Data = Path(),
    as_json: AsJson = False,
    decker: Annotated[str | None, typer.Option(help="Only those that this decker has finished.")] = None,
) -> None:
    """The latest runs, and what each left behind."""
    with Campaign(data) as campaign:
        runs = overview.history(campaign, count, decker)
    if as_json:
        print_json(runs)
    else:
        rows = [(r["date"] or "", r["title"], r["name"], r["status"], "; ".join(r["effects"])) for r in runs]
        print_table(rows, "Game time", "Scenario", "Run", "Status", "Left behind")


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="By default, standard output.")] = None,
    data: Data = Path(),
) -> None:
    """Write the whole campaign as TOML, with every run and every secret of the story."""
    if file and file.suffix == Path(FILE).suffix:
        raise Problem(f"{file} is a name for a campaign or a backup; an export's ends in .toml")
    with Campaign(data) as campaign, contextlib.closing(archive.copy_of(campaign.db)) as copy:
        written = archive.export(copy).encode()
    if file:
        atomic_file.write(file, written)
    else:
        typer.echo(written, nl=False)


@app.command("import")
def import_campaign(
    file: Path,
    folder: Annotated[Path, typer.Argument(help="One with no campaign, unless you give --replace.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="In place of the folder's campaign, which is kept.")
    ] = False,
    keep_runs: KeepRuns = None,
    dry_run: DryRun = False,
) -> None:
    """Make a campaign from an export."""
    if (folder / FILE).exists() and not (replace or dry_run):
        raise Problem(f"{folder} already holds a campaign; to put the export in its place, add --replace")
    source, question = toml_file.read_text(file, archive.LARGEST), Question(keep_runs, dry_run)
    db = archive.load(source, str(file), lambda warning: typer.echo(f"warning: {warning}", err=True))
    with contextlib.closing(db), replacement.sound_campaign(folder) as campaign:
        if campaign:
            # A console would not notice that it had become another campaign. Its own page can import.
            with contextlib.nullcontext() if dry_run else Claim(folder):
                choice = question(replacement.foresee(campaign, db))
                kept: Path | None = archive.swap_in(db, campaign, choice)
        else:
            kept = replacement.rebuild(folder, db, question)
        name = archive.contents(db)["name"]
        typer.echo(f"Imported {name}.{question.outcome()} Open it with: jackpoint serve {folder}")
        if kept:
            typer.echo(f"The campaign as it stood is in {kept}")
        if not campaign and any(deck.port and not deck.key for deck in Decks(db).all()):
            typer.echo("An export holds no keys, so pair the decks for Wi-Fi again.")
