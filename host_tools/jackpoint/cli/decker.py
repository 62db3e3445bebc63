"""Manages the campaign's deckers: `jackpoint decker`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from jackpoint.base import toml_file
from jackpoint.campaign import overview
from jackpoint.campaign.store import Campaign
from jackpoint.cli import changes, game_choice
from jackpoint.cli.changes import Changes
from jackpoint.cli.confirming import Yes, carry_out
from jackpoint.cli.game_choice import Ruleset
from jackpoint.cli.output import AsJson, Data, print_json, print_table
from jackpoint.games import campaign_rules, sheet_text, titles
from jackpoint.games.scenario import DEFAULT_RULESET
from jackpoint.games.sheet_rules import Sheet
from jackpoint.games.sr3.sheets import notation, stock

app = typer.Typer(name="decker", help="Import and edit the campaign's deckers.", no_args_is_help=True)

StockDeck = Annotated[str | None, typer.Option(help="Fit one of `jackpoint decker stock`.")]


def _figures(summary: dict[str, Any]) -> dict[str, Any]:
    """By their titles. One that has only been read from a file has no money."""
    rules = campaign_rules.sheets_of(summary.get("ruleset", DEFAULT_RULESET))
    purses = {"nuyen": rules.money} | ({"paydata": "Paydata"} if rules.has_paydata else {})
    money = {title: summary[key] for key, title in purses.items() if key in summary}
    return {"Decker": summary["name"], **summary["figures"], **money}


def _show(summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(summary)
        return
    rules, figures = campaign_rules.sheets_of(summary.get("ruleset", DEFAULT_RULESET)), _figures(summary)
    lines = rules.decker_lines(rules.decker_model.model_validate(summary["sheet"]))
    print_table([*figures.items(), *(line for line in lines if line[0] not in figures)])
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
    name: str,
    edits: Changes = None,
    deck: StockDeck = None,
    data: Data = Path(),
    as_json: AsJson = False,
    ruleset: Ruleset = None,
) -> None:
    """Add a decker, who starts with middling ratings and can be played at once."""
    with Campaign(data) as campaign:
        kept = campaign.deckers.of(game_choice.chosen(ruleset, data))
        decker = kept.check(changes.applied(kept.rules.new_decker(deck) | {"name": name}, edits), name)
        kept.add(decker)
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
    saved: list[Sheet] = []

    def change() -> None:
        kept = campaign.deckers.holding(name)
        sheet = kept.get(name).written()
        sheet, notes = kept.rules.refitted(sheet, deck) if deck else (sheet, [])
        for note in notes:
            typer.echo(note, err=True)
        saved[:] = [kept.check(changes.applied(sheet, edits), name)]
        kept.save(saved[0], name)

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
def list_all(data: Data = Path(), as_json: AsJson = False, ruleset: Ruleset = None) -> None:
    """The campaign's deckers of one game."""
    with Campaign(data) as campaign:
        kept = campaign.deckers.of(game_choice.chosen(ruleset, data))
        found = [overview.decker(campaign, name) for name in kept.names()]
        rows = [_figures(each) for each in found]
        headers = list(dict.fromkeys(title for row in rows for title in row)) or ["Decker"]
        if as_json:
            print_json(found)
        else:
            print_table(([row.get(title, "") for title in headers] for row in rows), *headers)
        game_choice.mention_the_others(kept)


@app.command("stock")
def stock_decks(as_json: AsJson = False, ruleset: Ruleset = None, data: Data = Path()) -> None:
    """The built-in decks."""
    if (ruleset := game_choice.chosen(ruleset, data)) == DEFAULT_RULESET:
        decks = [{"name": name} | deck._asdict() for name, deck in stock.DECKS.items()]
        headers = ["Deck", "MPCP", "Hardening", "Memory", "Storage", "I/O", "Response", "Cost"]
        rows = [list(deck.values()) for deck in decks]
    else:
        listed = campaign_rules.sheets_of(ruleset).stock.items()
        decks = [{"name": name, "sheet": deck.sheet, "cost": deck.cost} for name, deck in listed]
        headers = ["Deck", "Gives", "Cost"]
        rows = [[name, sheet_text.in_words(deck.sheet), deck.cost or ""] for name, deck in listed]
    if as_json:
        print_json(decks)
    elif decks:
        print_table(rows, *headers)
    else:
        typer.echo(f"{titles.title(ruleset)} has no stock decks.")


@app.command()
def remove(name: str, data: Data = Path(), yes: Yes = False) -> None:
    """Take a decker out of the campaign, with their money."""
    with Campaign(data) as campaign:
        carry_out(campaign, lambda: campaign.deckers.holding(name).remove(name), yes)
