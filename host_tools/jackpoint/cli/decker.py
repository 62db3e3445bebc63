"""Manages the campaign's deckers: `jackpoint decker`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from jackpoint.base import toml_file
from jackpoint.campaign import overview
from jackpoint.campaign.store import Campaign
from jackpoint.cli import changes
from jackpoint.cli.changes import Changes
from jackpoint.cli.confirming import Yes, carry_out
from jackpoint.cli.output import AsJson, Data, print_json, print_table
from jackpoint.games.sr3.sheets import notation, stock
from jackpoint.games.sr3.sheets.decker import Decker

app = typer.Typer(name="decker", help="Import and edit the campaign's SR3 deckers.", no_args_is_help=True)

StockDeck = Annotated[str | None, typer.Option(help="Fit one of `jackpoint decker stock`.")]

_FIGURES = {"name": "Decker", "mpcp": "MPCP", "detection_factor": "Detection Factor"}
_FIGURES |= {
    "hacking_pool": "Hacking Pool",
    "memory": "Memory in use",
    "nuyen": "Nuyen",
    "paydata": "Paydata",
}


def _show(summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(summary)
        return
    decker = Decker.model_validate(summary["sheet"])
    rows = [(title, summary[key]) for key, title in _FIGURES.items() if key in summary]
    skills = {
        "Computer": decker.computer,
        "Programming": decker.programming,
        "Electronics": decker.electronics,
    }
    rows.append(("Skills", ", ".join(f"{skill} {rating}" for skill, rating in skills.items() if rating)))
    print_table(rows + notation.decker_lines(decker))
    for warning in summary["warnings"]:
        typer.echo(f"warning: {warning}", err=True)


@app.command()
def read(
    file: Path,
    save: Annotated[bool, typer.Option("--save", help="Put the decker in the campaign.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="With --save, overwrite a namesake.")] = False,
    data: Data = Path(),
    as_json: AsJson = False,
    yes: Yes = False,
) -> None:
    """Show the decker in a file from the SR3 web character generator or Matrixrun, as it was understood."""
    from jackpoint.games.sr3.readers import character

    decker, warnings = character.read(toml_file.read_text(file, character.LARGEST), str(file))
    if save:
        with Campaign(data) as campaign:
            keep = campaign.deckers.save if replace else campaign.deckers.add
            carry_out(campaign, lambda: keep(decker), yes)
    _show(notation.decker_summary(decker, warnings), as_json)


@app.command()
def new(
    name: str, edits: Changes = None, deck: StockDeck = None, data: Data = Path(), as_json: AsJson = False
) -> None:
    """Add a decker, who starts with middling ratings and the usual utilities."""
    with Campaign(data) as campaign:
        sheet = changes.applied(stock.decker(deck) | {"name": name}, edits)
        decker = toml_file.check(Decker, sheet, name)
        campaign.deckers.add(decker)
        _show(overview.decker(campaign, decker.name), as_json)


@app.command("set")
def set_values(
    name: str,
    edits: Changes = None,
    deck: StockDeck = None,
    data: Data = Path(),
    as_json: AsJson = False,
    yes: Yes = False,
) -> None:
    """Change anything on a decker's sheet: wounds, accounts, programs or the deck."""
    saved: list[Decker] = []

    def change() -> None:
        sheet = campaign.deckers.get(name).written()
        sheet, notes = stock.refitted(sheet, deck) if deck else (sheet, [])
        for note in notes:
            typer.echo(note, err=True)
        saved[:] = [toml_file.check(Decker, changes.applied(sheet, edits), name)]
        campaign.deckers.save(saved[0], name)

    with Campaign(data) as campaign:
        carry_out(campaign, change, yes, edited=name)
        _show(overview.decker(campaign, saved[0].name), as_json)


@app.command(context_settings={"ignore_unknown_options": True})
def pay(
    name: str,
    amount: Annotated[int, typer.Argument(help="Negative to take away.")],
    reason: str,
    paydata: Annotated[bool, typer.Option("--paydata", help="Points of paydata, not nuyen.")] = False,
    data: Data = Path(),
    as_json: AsJson = False,
) -> None:
    """Enter nuyen or paydata, and list the entries so far."""
    with Campaign(data) as campaign:
        purse = campaign.paydata if paydata else campaign.nuyen
        purse.add(name, amount, reason)
        found = overview.purse(purse, name)
    if as_json:
        print_json(found)
    else:
        rows = [(entry["date"], f"{entry['amount']:,}", entry["reason"]) for entry in found["entries"]]
        print_table([*rows, ("Now", f"{found['balance']:,}", "")], "Date", "Amount", "For")


@app.command()
def show(name: str, data: Data = Path(), as_json: AsJson = False) -> None:
    """A decker's sheet."""
    with Campaign(data) as campaign:
        _show(overview.decker(campaign, name), as_json)


@app.command("list")
def list_all(data: Data = Path(), as_json: AsJson = False) -> None:
    """The campaign's deckers."""
    with Campaign(data) as campaign:
        found = [overview.decker(campaign, name) for name in campaign.deckers.names()]
    if as_json:
        print_json(found)
    else:
        print_table(([decker[key] for key in _FIGURES] for decker in found), *_FIGURES.values())


@app.command("stock")
def stock_decks(as_json: AsJson = False) -> None:
    """The built-in decks."""
    if as_json:
        print_json([{"name": name} | deck._asdict() for name, deck in stock.DECKS.items()])
    else:
        headers = ("Deck", "MPCP", "Hardening", "Memory", "Storage", "I/O", "Response", "Cost")
        print_table(((name, *deck) for name, deck in stock.DECKS.items()), *headers)


@app.command()
def remove(name: str, data: Data = Path(), yes: Yes = False) -> None:
    """Take a decker out of the campaign, with their money."""
    with Campaign(data) as campaign:
        carry_out(campaign, lambda: campaign.deckers.remove(name), yes)
