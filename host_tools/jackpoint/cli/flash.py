"""Gives makers their commands, which put the firmware on a board and make it their own."""

import dataclasses
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from jackpoint.base import atomic_file, catalogue, names
from jackpoint.base.errors import Problem
from jackpoint.cli.output import AsJson, print_json

if TYPE_CHECKING:
    from jackpoint.build.look import Look

app = typer.Typer()

Serial = Annotated[str | None, typer.Option(help="The board's port, such as COM3 or /dev/ttyUSB0.")]
Board = Annotated[str | None, typer.Option(help="A name from `jackpoint boards`, or your own TOML file.")]
Image = Annotated[Path | None, typer.Option(help="MicroPython's .bin, instead of downloading it.")]
DeckName = Annotated[str | None, typer.Option(help="What the deck is called.")]
Logo = Annotated[Path | None, typer.Option(help="A PNG to show at power-on.")]
Text = Annotated[Path | None, typer.Option(help="Your wording, edited from `jackpoint text`.")]


def _look(logo: Path | None, text: Path | None) -> "Look":
    from jackpoint.build import look, wording

    return look.Look(look.read_logo(logo) if logo else b"", wording.read(text) if text else "")


def _check_exists(image: Path | None) -> None:
    if image and not image.is_file():
        raise Problem(f"{image}: no such file")


def _deck_name(name: str) -> str:
    from anyascii import anyascii
    from pydantic import TypeAdapter, ValidationError

    from jackpoint.base.model import ShortName

    try:
        return anyascii(TypeAdapter(ShortName).validate_python(name))
    except ValidationError as error:
        raise Problem(f"--name: {error.errors()[0]['msg'].removeprefix('Value error, ')}") from error


@app.command()
def flash(
    serial: Serial = None,
    board: Board = None,
    image: Image = None,
    name: DeckName = None,
    logo: Logo = None,
    text: Text = None,
    plain: Annotated[bool, typer.Option("--plain", help="Drop the deck's logo and wording.")] = False,
    erase: Annotated[
        bool, typer.Option("--erase", help="Reinstall MicroPython; saved runs are put back.")
    ] = False,
    restore: Annotated[Path | None, typer.Option(help="Put back the saved runs in this backup.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Erase without asking, if that is needed.")] = False,
    as_json: AsJson = False,
) -> None:
    """Install or update the firmware on a board. An update keeps its runs, pairing, pins and looks."""
    from jackpoint.boards import profiles
    from jackpoint.maker.connection import ports
    from jackpoint.maker.flash import backup, flashing
    from jackpoint.maker.terminal import Terminal

    look, saved = _look(logo, text), backup.saved_data(restore) if restore else {}
    if restore and not saved:
        raise Problem(f"{restore} is not a deck's backup: it has no `data` folder with files in it")
    _check_exists(image)
    wishes = flashing.Wishes(
        profiles.load(board) if board else None,
        look.logo if logo or plain else None,
        look.wording if text or plain else None,
        None if name is None else _deck_name(name),
        image,
        erase,
        saved,
    )
    terminal = Terminal(yes)
    report = flashing.Flashing(ports.pick(serial, terminal.choose), wishes, terminal).run()
    if as_json:
        print_json(dataclasses.asdict(report))
        return
    changed = report.written + report.removed
    sent = f"files changed: {changed}, {round(report.bytes_sent / 1024)} KB sent" if changed else "no change"
    typer.echo(f"Deck {report.deck} on {report.port} runs Jackpoint {report.version} ({sent}).")
    if report.backup:
        typer.echo(f"What it had saved is also in {report.backup}")
    if report.first_boot:
        typer.echo("It is showing its display and button test. If it is not, run `jackpoint doctor`.")


@app.command("image")
def write_image(
    board: Annotated[str, typer.Option(help="A name from `jackpoint boards`, or your own TOML file.")],
    output: Annotated[Path, typer.Option(help="The file to write, such as deck.bin.")],
    image: Image = None,
    name: DeckName = None,
    logo: Logo = None,
    text: Text = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="No logo or wording, which is how it starts.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write MicroPython and the firmware as one file, which any ESP32 flasher puts at address 0."""
    from jackpoint.boards import profiles
    from jackpoint.build import deck_image, firmware
    from jackpoint.maker.flash import images
    from jackpoint.maker.terminal import Terminal

    profile, terminal = profiles.load(board), Terminal()
    if not output.parent.is_dir():
        raise Problem(f"{output.parent}: no such folder")
    _check_exists(image)
    if image and image.resolve() == output.resolve():
        raise Problem(f"--output would overwrite {image}; give it another name")
    chip, own = profile.chip, {} if name is None else {deck_image.NAME: _deck_name(name).encode()}
    files = firmware.image(profile.board_json(), _look(logo, text)) | own
    with terminal.step("Getting MicroPython") as progress:
        micropython = images.read(image, chip) if image else images.official(chip, progress)
    warnings = profile.warnings() + images.warnings(micropython, chip)
    for warning in warnings:
        terminal.warn(warning)
    atomic_file.write(output, whole := deck_image.of_a_new_deck(chip, micropython, files))
    if as_json:
        about = {"output": str(output), "board": profile.base, "chip": chip.id, "version": firmware.release()}
        print_json(about | {"bytes": len(whole), "sha256": sha256(whole).hexdigest(), "warnings": warnings})
    else:
        typer.echo(f"Wrote {output}: Jackpoint {firmware.release()} for the {profile.board.title}.")
        typer.echo(
            f"This replaces all that is on a board: esptool --chip {chip.id} write-flash -e 0 {output}"
        )


@app.command()
def mip(
    folder: Annotated[Path, typer.Argument(help="Where to write the package.")],
    board: Board = None,
    logo: Logo = None,
    text: Text = None,
) -> None:
    """Build the firmware as a package that `mpremote mip install` takes."""
    from jackpoint.boards import profiles
    from jackpoint.build import firmware
    from jackpoint.build import mip as package

    files = firmware.image(profiles.load(board or profiles.DEFAULT).board_json(), _look(logo, text))
    typer.echo(f"mpremote mip install {package.write(files, folder).as_posix()} + reset")


@app.command("text")
def write_text(
    file: Annotated[Path, typer.Argument(help="The TOML file to write, or to check if it exists.")],
    ruleset: Annotated[str | None, typer.Option(help="Only the text that this ruleset shows.")] = None,
) -> None:
    """Write all of the deck's text to a file, to reword or translate. Given that file again, check it."""
    from jackpoint.build import wording

    if file.exists():
        changes = wording.parse(wording.read(file), str(file)).changes
        typer.echo(f"{file} has {len(changes)} entries and no mistakes.")
        return
    known = {name: name for name in catalogue.rulesets()}
    atomic_file.write(file, wording.template(ruleset and names.look_up(ruleset, known, "ruleset")))
    typer.echo(f"Edit {file}, and then run: jackpoint flash --text {file}")


@app.command()
def linux(
    buttons: Annotated[str, typer.Option(help="GPIOs for UP, DOWN, OK, BACK and, if there is one, JACK.")] = (
        "17,22,5,6,27"
    ),
    address: Annotated[str, typer.Option(help="The display's I2C address.")] = "0x3C",
    serial: Annotated[str | None, typer.Option(help="A port to the companion, such as /dev/ttyGS0.")] = None,
    saves: Annotated[Path, typer.Option(help="Where the runs are kept.")] = catalogue.HOME / "deck",
    logo: Logo = None,
    text: Text = None,
) -> None:
    """Be a deck, on a Raspberry Pi with an SSD1306 and buttons."""
    from jackpoint.maker.pi import linux as pi

    gpios = buttons.replace(",", " ").split()
    if len(gpios) not in (4, 5) or len(set(gpios)) < len(gpios) or not all(map(str.isdecimal, gpios)):
        raise Problem("--buttons takes four or five different GPIO numbers, such as 17,22,5,6,27")
    where = names.look_up(address, {"0x3C": 0x3C, "0x3D": 0x3D}, "address")
    look = _look(logo, text)
    pi.run(pi.assemble(*pi.hardware(list(map(int, gpios)), where), saves, pi.Cable(serial), look))
