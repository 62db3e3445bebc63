"""Shows and moves the campaign's records: `jackpoint time`, `history`, `export` and `import`."""

import contextlib
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from jackpoint.base import game_time, toml_file
from jackpoint.campaign import archive, overview
from jackpoint.campaign.store import Campaign
from jackpoint.cli.output import AsJson, Data, print_json, print_table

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
    with Campaign(data) as campaign:
        jump = game_time.minutes_at(date) - campaign.clock.now() if date else 0
        if passing := jump + days * game_time.DAY + hours * game_time.HOUR + minutes:
            campaign.clock.advance(passing)
        now = overview.time(campaign)
    if as_json:
        print_json(now)
        return
    lines = [f"{held['name']} holds {held['points']} paydata." for held in now["paydata"]]
    lines += [f"{alarm['name']} still has a tally of {alarm['tally']}." for alarm in now["alarms"]]
    typer.echo("\n".join([now["date"], *lines]))


@app.command()
def history(
    count: Annotated[int, typer.Option(min=1, max=100_000)] = 20, data: Data = Path(), as_json: AsJson = False
) -> None:
    """The latest runs, and what each left behind."""
    with Campaign(data) as campaign:
        runs = overview.history(campaign, count)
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
    """Write the whole campaign as TOML, with every secret and every run."""
    with Campaign(data) as campaign, contextlib.closing(archive.copy_of(campaign.db)) as copy:
        written = archive.export(copy).encode()
    if file:
        file.write_bytes(written)
    else:
        typer.echo(written, nl=False)


@app.command("import")
def import_campaign(
    file: Path, folder: Annotated[Path, typer.Argument(help="One with no campaign.")]
) -> None:
    """Make a campaign from an export."""
    source = toml_file.read_text(file, archive.LARGEST)
    with contextlib.closing(archive.load(source, str(file))) as db, Campaign.copy_of(db, folder) as campaign:
        typer.echo(f"Imported {campaign.name}. Open it with: jackpoint serve {folder}")
