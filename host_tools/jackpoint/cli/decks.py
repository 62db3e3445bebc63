"""Manages the decks that a campaign has met: `jackpoint deck`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks
from jackpoint.campaign.store import Campaign
from jackpoint.cli.output import AsJson, Data, print_json, print_table
from jackpoint.console.client import Client

app = typer.Typer()
deck = typer.Typer(help="List, identify, rename and revoke decks.", no_args_is_help=True)
app.add_typer(deck, name="deck")

Deck = Annotated[str, typer.Argument(help="Its name or id.")]


def _id(data: Path, name: str) -> str:
    with Campaign(data) as campaign:
        return Decks(campaign.db).get(name).id


def _hardware(data: Path) -> Any:
    from jackpoint.table import roster

    with Campaign(data) as campaign:
        try:
            return Client(data).get("/hardware")
        except Problem:
            return {"decks": roster.decks(campaign), "ports": []}


def _row(about: Any) -> tuple[str, ...]:
    if about["virtual"]:
        return about["name"], "", "inside the companion" if about["linked"] else "none", "", ""
    link = about["link"] if about["linked"] else "none"
    return about["name"], about["id"], link, about["pairing"], about["address"]


@deck.command("list")
def list_decks(data: Data = Path(), as_json: AsJson = False) -> None:
    """Each deck, how it is linked, and anything that is wrong with it."""
    found = _hardware(data)
    if as_json:
        print_json(found)
        return
    if rows := [_row(each) for each in found["decks"]]:
        print_table(rows, "Deck", "Id", "Link", "Wi-Fi", "Address")
    else:
        typer.echo("This campaign has met no deck yet. Plug one in while `jackpoint serve` is running.")
    for each in found["decks"]:
        if each.get("battery") is not None:
            typer.echo(f"{each['name']}: The battery is at about {each['battery']}%.")
        for trouble in filter(None, (each["trouble"], *each["warnings"])):
            typer.echo(f"{each['name']}: {trouble}")
    for port in found["ports"]:
        typer.echo(port["trouble"])


@deck.command()
def log(name: Deck, data: Data = Path(), as_json: AsJson = False) -> None:
    """What the board has printed since the console was started: boot messages and tracebacks."""
    identity = _id(data, name)
    (lines,) = (each["log"] for each in Client(data).get("/hardware")["decks"] if each["id"] == identity)
    if as_json:
        print_json(lines)
    else:
        typer.echo("\n".join(lines) or "It has printed nothing.")


@deck.command()
def identify(name: Deck, data: Data = Path()) -> None:
    """Make a deck flash and show its name."""
    identity = _id(data, name)
    Client(data).post(f"/hardware/{identity}/identify")


@deck.command()
def rename(name: Deck, new_name: str, data: Data = Path()) -> None:
    """Rename a deck. One that is away is told when it returns."""
    with Campaign(data) as campaign:
        Decks(campaign.db).rename(name, new_name)


@deck.command()
def address(
    name: Deck,
    ip: Annotated[str, typer.Argument(help="Tap JACK on the deck to see it.")],
    data: Data = Path(),
) -> None:
    """Tell the companion where to dial a paired deck that it cannot find."""
    with Campaign(data) as campaign:
        Decks(campaign.db).locate(name, ip)


@deck.command()
def revoke(name: Deck, data: Data = Path()) -> None:
    """Take nothing more from a deck over Wi-Fi, and have it forget the network and its key."""
    with Campaign(data) as campaign:
        Decks(campaign.db).revoke(name)
    typer.echo("Revoked. If the deck is lost, change the network's password too: the deck holds it.")
