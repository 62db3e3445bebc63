"""Plays decks without a board: `jackpoint play` and `jackpoint rig`."""

import contextlib
import dataclasses
import itertools
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.campaign.store import Campaign
from jackpoint.cli.flash import Board
from jackpoint.cli.output import AsJson, Seed, print_json
from jackpoint.games.scenario import SAMPLES
from jackpoint.table import log
from jackpoint.table.seat import Seat

app = typer.Typer()


def _file_or_sample(path: Path, suffix: str) -> Path:
    sample = SAMPLES / path.with_suffix(suffix).name if path.name else path
    return sample if not path.exists() and len(path.parts) == 1 and sample.exists() else path


@app.command()
def play(
    scenario: Annotated[Path, typer.Argument(help="A TOML file, or a sample's name such as cold-storage.")],
    script: Annotated[Path, typer.Option(help="A button script, or a sample's name.")],
    seed: Seed = None,
    screenshots: Annotated[Path | None, typer.Option(help="Save the screen here after every press.")] = None,
    animation: Annotated[Path | None, typer.Option(help="Save the whole run as this GIF.")] = None,
    rig: Annotated[bool, typer.Option("--rig", help="Play on real MicroPython.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play a scenario from a button script, and print the run's log."""
    from jackpoint.rig.rig import Rig
    from jackpoint.virtual import script as language
    from jackpoint.virtual.deck import VirtualDeck
    from jackpoint.virtual.film import Film
    from jackpoint.virtual.hands import Device, Hands
    from jackpoint.virtual.screen import Screen

    scenario, script = _file_or_sample(scenario, ".toml"), _file_or_sample(script, ".script")
    lines = language.parse(toml_file.read_text(script), str(script))
    numbers, film = itertools.count(1), Film()

    def shoot(name: str, screen: Screen) -> None:
        if screenshots:
            screenshots.mkdir(parents=True, exist_ok=True)
            screen.picture().save(screenshots / f"{names.key(name)}.png")

    def after_press(button: int) -> None:
        shoot(f"{next(numbers):04}", hands.screen)
        if animation:
            film.linger()

    with contextlib.ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        campaign = stack.enter_context(Campaign.create(scratch, "play"))
        seat = Seat(campaign)
        seat.stage(
            campaign.scenarios.compile(
                campaign.scenarios.add(toml_file.read_text(scenario), str(scenario)).name
            )
        )
        device: Device = (
            stack.enter_context(Rig(scratch / "rig", seed=seed))
            if rig
            else VirtualDeck(scratch / "deck", seed)
        )
        hands = Hands(device, seat)
        hands.wait_until(lambda: not seat.wanted, "the deck to take the scenario")
        hands.after_press = after_press
        if animation:
            hands.after_step = lambda milliseconds: film.watch(hands.screen, milliseconds)
        try:
            language.Performance(hands, shoot).play(lines)
        finally:
            hands.wait(2000)
            entries = [
                line
                for entry in reversed(campaign.journals.latest(100))
                for line in log.of_run(campaign, entry.name)
            ]
            if as_json:
                print_json([dataclasses.asdict(entry) for entry in entries])
            else:
                typer.echo("\n".join(map(str, entries)))
    if animation:
        film.save(animation)


@app.command("rig")
def run_rig(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="For its serial port; 0 picks a free one.")
    ] = 8741,
    flash: Annotated[Path | None, typer.Option(help="Keep its flash in this folder between runs.")] = None,
    seed: Seed = None,
    board: Board = None,
    board_heap: Annotated[
        bool, typer.Option("--board-heap", help="Give it a plain ESP32's memory, which needs a C compiler.")
    ] = False,
) -> None:
    """Be a practice board, on real MicroPython. To press buttons, type lines such as `ok` or `down 2`."""
    if sys.platform == "win32":
        raise Problem("the rig needs Linux or macOS. On Windows, run it in WSL.")
    from jackpoint.boards import profiles
    from jackpoint.rig import keyboard, memory
    from jackpoint.rig.practice_board import PracticeBoard
    from jackpoint.rig.rom_loader import RomLoader
    from jackpoint.rig.socket_port import PluggedRig

    profile, heap = profiles.load(board) if board else None, memory.ESP32 if board_heap else None
    with (
        tempfile.TemporaryDirectory() as scratch,
        PracticeBoard(flash or Path(scratch), profile, seed=seed, memory=heap) as rig,
        contextlib.closing(PluggedRig(rig, port, loader=RomLoader(rig, rig.chip.id))) as plugged,
    ):
        typer.echo(plugged.url)
        keyboard.play(plugged, sys.stdin, typer.echo, lambda error: typer.echo(error, err=True))
