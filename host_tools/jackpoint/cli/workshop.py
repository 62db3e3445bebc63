"""Runs a decker's workshop from a terminal: `jackpoint program` and `jackpoint workshop`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from jackpoint.base import atomic_file
from jackpoint.campaign.store import Campaign
from jackpoint.cli.output import AsJson, Data, print_json, print_table

Decker = Annotated[str | None, typer.Option(help="Whose, if the campaign has several.")]


class _WithForms(TyperGroup):
    """Adds a command for each form, made only when it is asked for."""

    def list_commands(self, ctx: Any) -> list[str]:
        from jackpoint.games.sr3.workshop import form_index

        return [*super().list_commands(ctx), *form_index.forms()]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        from jackpoint.cli import workshop_forms
        from jackpoint.games.sr3.workshop import form_index

        form = form_index.forms().get(cmd_name)
        return workshop_forms.command(form) if form else super().get_command(ctx, cmd_name)


app = typer.Typer()
workshop = typer.Typer(cls=_WithForms, no_args_is_help=True)
app.add_typer(workshop, name="workshop", help="Decks, programs and legwork between runs.")


@app.command()
def program(
    name: Annotated[str, typer.Argument(help="A utility, IC, frame core, worm or suite, such as attack-M.")],
    rating: Annotated[int, typer.Option()],
    option: Annotated[list[str] | None, typer.Option(help="Such as stealth=4; once for each.")] = None,
    object_only: Annotated[bool, typer.Option("--object-only", help="Without the source code.")] = False,
    on_chip: Annotated[bool, typer.Option("--on-chip", help="Already cooked onto a chip.")] = False,
    allow: Annotated[bool, typer.Option("--allow", help="The GM allows what breaks a rule.")] = False,
    as_json: AsJson = False,
) -> None:
    """A program's sizes, price and availability."""
    from jackpoint.cli import workshop_forms
    from jackpoint.games.sr3.readers import program_names
    from jackpoint.games.sr3.workshop.programs import ProgramQuote

    design = {"name": program_names.resolve(name), "rating": rating, "option": option}
    workshop_forms.run(ProgramQuote, allow, as_json, object_only=object_only, on_chip=on_chip, **design)


def _print_section(title: str, rows: list[Any]) -> None:
    if rows:
        typer.echo(f"\n{title}")
        print_table(rows)


@workshop.command()
def show(decker: Decker = None, data: Data = Path(), as_json: AsJson = False) -> None:
    """The deck, the programs, and the projects under way."""
    from jackpoint.campaign.workshop import Workshop

    with Campaign(data) as campaign:
        opened = Workshop(campaign, decker)
        shown = opened.shown(opened.current())
    if as_json:
        print_json(shown)
        return
    typer.echo("{decker}, {date}: {nuyen:,}¥ and {paydata} paydata".format(**shown))
    _print_section(shown["model"], list((shown["ratings"] | shown["memory"]).items()))
    _print_section("Warnings", [[warning] for warning in shown["warnings"]])
    projects = [
        (p["number"], p["title"], p["stage"], f"{p['percent']}%", p["due"], "will fail" * p["will_fail"])
        for p in shown["projects"]
    ]
    _print_section("Projects", projects)
    programs = [
        (p["title"], f"{p['size']} Mp", p["place"], p["notes"], p["secrets"]) for p in shown["programs"]
    ]
    _print_section("Programs", programs)
    for key in ("parts", "accounts"):
        _print_section(key.capitalize(), [row.values() for row in shown[key]])
    for key in ("spares", "gear"):
        _print_section(key.capitalize(), [[item] for item in shown[key]])
    _print_section("Skills and tools", list(shown["means"].items()))


@workshop.command()
def ledger(decker: Decker = None, data: Data = Path(), as_json: AsJson = False) -> None:
    """Where every nuyen came from, and where it went."""
    from jackpoint.campaign.workshop import Workshop

    with Campaign(data) as campaign:
        entries = Workshop(campaign, decker).ledger()
    if as_json:
        print_json(entries)
    else:
        rows = [(e["date"], f"{e['amount']:+11,}", f"{e['balance']:11,}", e["reason"]) for e in entries]
        print_table(rows, "Date", "Nuyen".rjust(11), "Balance".rjust(11), "For")


@workshop.command()
def history(
    decker: Decker = None,
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many.")] = 20,
    data: Data = Path(),
    as_json: AsJson = False,
) -> None:
    """The latest orders, and what came of them."""
    from jackpoint.campaign.workshop import Workshop

    with Campaign(data) as campaign:
        changes = Workshop(campaign, decker).history(count)[::-1]
    if as_json:
        print_json(changes)
        return
    rows = []
    for change in changes:
        rows += [(change["date"], change["title"])] if change["title"] else []
        rows += [(news["date"], f"  {news['text']}") for news in change["news"]]
    print_table(rows, "Date", "What happened")


@workshop.command()
def undo(decker: Decker = None, data: Data = Path(), as_json: AsJson = False) -> None:
    """Take back the last order, with its cost and all that came of it."""
    from jackpoint.campaign.workshop import Workshop

    with Campaign(data) as campaign:
        opened = Workshop(campaign, decker)
        with campaign.db:
            warnings, title = opened.undo_warnings(), opened.undo()
    if as_json:
        print_json({"undone": title, "warnings": warnings})
    else:
        typer.echo("\n".join([f"Undone: {title}", *warnings]))


@workshop.command()
def sheet(
    file: Annotated[Path | None, typer.Argument(help="By default, standard output.")] = None,
    decker: Decker = None,
    data: Data = Path(),
) -> None:
    """A one-page deck sheet, as HTML to print."""
    from jackpoint.campaign.workshop import Workshop
    from jackpoint.games.sr3.workshop import printout

    with Campaign(data) as campaign:
        page = printout.page(Workshop(campaign, decker).current())
    if file:
        atomic_file.write(file, page)
        typer.echo(f"Wrote {file}. Open it in a browser to print it.")
    else:
        typer.echo(page)
