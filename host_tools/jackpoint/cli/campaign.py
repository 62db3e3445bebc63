"""Makes and serves campaigns: `jackpoint new`, `game`, `serve` and `demo`."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from jackpoint.base import names, toml_file
from jackpoint.campaign import campaign_file
from jackpoint.campaign.store import FILE, Campaign
from jackpoint.cli.output import Data, Seed
from jackpoint.games import campaign_rules, scenario, titles

app = typer.Typer()

Folder = Annotated[Path, typer.Argument(envvar="JACKPOINT_DATA", help="The campaign's folder.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="For the console; 0 picks a free one.")]
Browser = Annotated[bool, typer.Option(help="Open the console in a browser.")]
Serial = Annotated[list[str] | None, typer.Option(help="A deck's port or pyserial URL; one for each deck.")]
Lan = Annotated[bool, typer.Option("--lan", help="Let phones and a TV on this network join.")]
LanAddress = Annotated[str | None, typer.Option(help="As --lan, but on this one of the laptop's addresses.")]
Find = Annotated[
    bool, typer.Option(envvar="JACKPOINT_FIND", help="Take up decks on USB, and dial paired ones on Wi-Fi.")
]

_PORT = 8740
_SAVINGS = 50_000


def _is_not_the_sample(played: scenario.Scenario) -> bool:
    return names.key(played.name) != names.key(scenario.SAMPLE.stem)


def _create(folder: Path, name: str, samples: bool, ruleset: str | None = None) -> Campaign:
    """It is filled in memory, so that it appears with all of its samples or not at all."""
    with Campaign(folder, campaign_file.blank(name)) as campaign:
        campaign.choose_ruleset(ruleset or scenario.DEFAULT_RULESET)
        added = []
        for path in sorted(scenario.SAMPLES.glob("*.toml")) if samples else ():
            source = toml_file.read_text(path)
            if not ruleset or titles.ruleset_of(source) == campaign.ruleset:
                added.append(campaign.scenarios.add(source, path.name))
        rules = campaign_rules.of(campaign.ruleset).sheets
        own = [
            each
            for each in added
            if rules and each.ruleset == campaign.ruleset and each.format >= rules.oldest_format
        ]
        if own:
            campaign.scenarios.share(
                min(own, key=_is_not_the_sample).name
            )  # so that its decker and hosts outlast the run
        for decker in campaign.deckers.names():
            campaign.nuyen.add(decker, _SAVINGS, "Savings")
        return Campaign.copy_of(campaign.db, folder)


@app.command()
def new(
    folder: Folder = Path(),
    name: Annotated[str | None, typer.Option(help="By default, the folder's name.")] = None,
    samples: Annotated[bool, typer.Option(help="Start with the sample scenarios.")] = True,
    ruleset: Annotated[
        str | None,
        typer.Option("--ruleset", "--game", help="Its game, such as sr6. It gets only that game's samples."),
    ] = None,
) -> None:
    """Start a campaign in a folder."""
    with _create(folder, name or folder.resolve().name, samples, ruleset) as campaign:
        typer.echo(f"Made the campaign {campaign.name}. Open it with: jackpoint serve {folder}")


@app.command()
def game(
    ruleset: Annotated[
        str | None, typer.Argument(help="sr3, sr6, sinless, savage or one of your own.")
    ] = None,
    data: Data = Path(),
) -> None:
    """Show or choose the game that pages open on, and that commands make sheets for. Nothing is removed."""
    with Campaign(data) as campaign:
        if ruleset:
            campaign.choose_ruleset(ruleset)
        typer.echo(f"{campaign.name} is a campaign of {titles.title(campaign.ruleset)}.")


@app.command()
def serve(
    folder: Folder = Path(),
    serial: Serial = None,
    port: Port = _PORT,
    browser: Browser = True,
    find: Find = True,
    lan: Lan = False,
    lan_address: LanAddress = None,
) -> None:
    """Open a campaign's console, and sync with its decks."""
    from jackpoint.console import network, server

    addresses = network.chosen(lan, lan_address)
    with Campaign(folder) as campaign:
        server.serve(campaign, server.Options(port, browser, serial or [], lan=addresses, find=find))


@app.command()
def demo(
    data: Annotated[Path | None, typer.Option(help="Where to keep the sample campaign.")] = None,
    serial: Serial = None,
    port: Port = _PORT,
    browser: Browser = True,
    seed: Seed = None,
    find: Find = True,
    lan: Lan = False,
    lan_address: LanAddress = None,
) -> None:
    """Open the console on a sample campaign, with a virtual deck ready to play."""
    from jackpoint.console import network, server

    addresses = network.chosen(lan, lan_address)
    folder = data or platformdirs.user_data_path("jackpoint") / "demo"
    with (
        Campaign(folder)
        if (folder / FILE).exists()
        else _create(folder, "Waterfront Nights", True) as campaign
    ):
        server.serve(
            campaign,
            server.Options(port, browser, serial or [], demo=True, seed=seed, lan=addresses, find=find),
        )
