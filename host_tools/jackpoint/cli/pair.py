"""Pairs a deck for Wi-Fi: `jackpoint pair`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks, plain_name
from jackpoint.campaign.store import Campaign
from jackpoint.cli.output import AsJson, Data, print_json
from jackpoint_link import seal

if TYPE_CHECKING:
    from jackpoint.table.pairing import Network

app = typer.Typer()

_ONLY_2_4 = "A deck hears only 2.4 GHz; a phone's hotspot may need its compatibility mode"


def _choose(heard: list["Network"]) -> "Network":
    if not heard:
        raise Problem(
            f"the deck hears no network. {_ONLY_2_4}. For a hidden one, give --network and --hidden"
        )
    for number, network in enumerate(heard, 1):
        typer.echo(f"{number:>3}  {network.name!r}, {network.signal} dBm{', open' * network.open}", err=True)
    while not 1 <= (number := typer.prompt("Which network", type=int, err=True)) <= len(heard):
        typer.echo(f"Choose from 1 to {len(heard)}.", err=True)
    return heard[number - 1]


def _named(heard: list["Network"], name: str) -> "Network":
    """The deck gets the name's exact bytes, curly apostrophes and all, however it was typed."""
    from jackpoint.base import names

    exact = [network for network in heard if network.name == name]
    alike = exact or [network for network in heard if names.key(network.name) == names.key(name)]
    if len(alike) != 1:
        others = ", ".join(repr(network.name) for network in heard) or "none"
        raise Problem(
            f"the deck hears no one network named {name!r}. It hears: {others}. {_ONLY_2_4}."
            " If the network is hidden, add --hidden"
        )
    return alike[0]


def _password() -> str:
    """Never an option, which would stay in the shell's history."""
    if sys.stdin.isatty():
        return str(typer.prompt("Its password", hide_input=True, default="", show_default=False, err=True))
    return sys.stdin.readline().rstrip("\r\n")


@app.command()
def pair(
    serial: Annotated[str | None, typer.Option(help="The deck's port, if several are plugged in.")] = None,
    network: Annotated[str | None, typer.Option(help="By default, choose from what the deck hears.")] = None,
    hidden: Annotated[bool, typer.Option("--hidden", help="The network does not announce itself.")] = False,
    name: Annotated[str | None, typer.Option(help="Rename the deck too.")] = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The deck listens on this one.")] = seal.PORT,
    data: Data = Path(),
    as_json: AsJson = False,
) -> None:
    """Give a deck on USB a Wi-Fi network and a key. The password is asked for, or read from a pipe."""
    from jackpoint.console import usb_pairing

    if hidden and not network:
        raise Problem("--hidden needs the network's name: give --network")
    if name is not None:
        plain_name(name)
    with Campaign(data) as campaign:
        cable = usb_pairing.to_deck(campaign, serial)
        if hidden and network:
            ssid, is_open = network.encode(), False
        else:
            heard = cable.scan()
            chosen = _named(heard, network) if network else _choose(heard)
            ssid, is_open = bytes.fromhex(chosen.ssid), chosen.open
        password = "" if is_open else _password()
        typer.echo("Joining...", err=True)
        deck, address = cable.pair(ssid, password, port)
        decks = Decks(campaign.db)
        if name is not None:
            decks.rename(deck, name)
        title = decks.get(deck).title
    if as_json:
        print_json({"deck": deck, "name": title, "address": address})
    else:
        typer.echo(f"{title} is paired, and is at {address}. From now on it needs only power.")
