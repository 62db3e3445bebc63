"""Says why a deck does not work, and what to do about it: `jackpoint doctor`."""

import dataclasses
from pathlib import Path
from typing import Annotated

import typer

from jackpoint.base.errors import Problem
from jackpoint.cli.flash import Board, Serial
from jackpoint.cli.output import AsJson, print_json, print_table

app = typer.Typer()


@app.command()
def doctor(
    serial: Serial = None,
    learn: Annotated[
        Path | None, typer.Option(help="Find the buttons' pins, and write them to this profile.")
    ] = None,
    board: Board = None,
    bench: Annotated[bool, typer.Option("--bench", help="Time the board, which takes a minute.")] = False,
    as_json: AsJson = False,
) -> None:
    """Name what is wrong with a deck, and the fix. It restarts the deck, and exits with 1 on a fault."""
    from jackpoint.maker.connection import ports
    from jackpoint.maker.doctor import diagnosis
    from jackpoint.maker.terminal import Terminal

    terminal = Terminal()
    if learn and bench:
        raise Problem("give --learn or --bench, not both")
    if board and not learn:
        raise Problem("--board goes with --learn; otherwise the deck's own settings are checked")
    if learn or bench:
        port = ports.pick(serial, terminal.choose)
        if trouble := ports.trouble(port):
            raise Problem(trouble)
        return _learn(port, learn, board, as_json) if learn else _bench(port, as_json)
    with_port = serial or (ports.pick(None, terminal.choose) if ports.plugged_in() else None)
    with terminal.step("Examining the deck"):
        findings = list(diagnosis.diagnose(with_port))
    healthy = all(finding.verdict != "fault" for finding in findings)
    if as_json:
        print_json(
            {"port": with_port, "healthy": healthy, "findings": list(map(dataclasses.asdict, findings))}
        )
    else:
        print_table(
            [found.verdict, found.check, found.cause + (f"\nFix: {found.fix}" if found.fix else "")]
            for found in findings
        )
    raise typer.Exit(not healthy)


def _learn(port: str, file: Path, board: str | None, as_json: bool) -> None:
    from jackpoint.boards import profiles
    from jackpoint.maker.connection import repl
    from jackpoint.maker.doctor import button_pins, examination
    from jackpoint.maker.terminal import Terminal

    terminal = Terminal()
    if not file.parent.is_dir():
        raise Problem(f"{file.parent}: no such folder")
    if file.exists() and board:
        raise Problem(f"{file} exists, and names its own board; leave out --board")
    given = profiles.read(file) if file.exists() else profiles.load(board) if board else None
    with repl.opened(port) as deck:
        name = examination.installed(deck).get("board")
        profile = given or (profiles.load(name) if name else None)
        if not profile:
            raise Problem("say which board this is, with --board")
        pins = button_pins.learn(deck, profile, terminal.say)
    button_pins.save(file, profile, pins)
    if as_json:
        print_json(pins)
    else:
        print_table([name.upper(), "none" if gpio is None else f"GPIO {gpio}"] for name, gpio in pins.items())
        typer.echo(f"To use them: jackpoint flash --board {file}")


def _bench(port: str, as_json: bool) -> None:
    from jackpoint.build import firmware
    from jackpoint.maker.connection import repl
    from jackpoint.maker.doctor import benchmark, examination
    from jackpoint.maker.terminal import Terminal

    with Terminal().step("Playing a practice run against the clock"), repl.opened(port) as deck:
        if examination.installed(deck).get("version") != firmware.release():
            raise Problem("the deck does not have this version of the firmware; run `jackpoint flash` first")
        timings = benchmark.measure(deck)
    if as_json:
        print_json(list(map(dataclasses.asdict, timings)))
    else:
        rows = ([timing.name, f"{timing.value:g} {timing.unit}", timing.expected] for timing in timings)
        print_table(rows, "Measure", "This board", "Expected")
