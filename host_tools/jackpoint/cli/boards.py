"""Lists board profiles and draws their wiring: `jackpoint boards`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from jackpoint.cli.output import AsJson, print_json, print_table

if TYPE_CHECKING:
    from jackpoint.boards.profile import Profile

app = typer.Typer(name="boards")

Which = Annotated[str, typer.Argument(metavar="BOARD", help="A built-in profile's name, or your own file.")]


def _described(profile: "Profile") -> dict[str, Any]:
    return {
        "name": profile.base,
        "title": profile.board.title,
        "chip": profile.chip.id,
        "image": profile.chip.image,
        "offset": profile.chip.offset,
        "display_on_board": profile.display_on_board,
        **profile.model_dump(mode="json", exclude={"format", "base", "board"}),
        "free_pins": profile.free_pins(),
        "advice": profile.board.advice,
        "warnings": profile.warnings(),
    }


@app.callback(invoke_without_command=True)
def boards(context: typer.Context, as_json: AsJson = False) -> None:
    """List the boards that a deck can be built on, and check your own wiring."""
    from jackpoint.boards import profiles

    if context.invoked_subcommand:
        return
    known = profiles.built_in().values()
    if as_json:
        print_json([_described(profile) for profile in known])
        return
    rows = [
        (
            profile.base,
            profile.board.title,
            "on board" if profile.display_on_board else f"{profile.display.sda} {profile.display.scl}",
            " ".join(map(str, profile.buttons.wired().values())),
        )
        for profile in known
    ]
    print_table(rows, "Name", "Board", "SDA SCL", "UP DOWN OK BACK JACK")


@app.command()
def show(board: Which, as_json: AsJson = False) -> None:
    """Say what goes to which pin, and which pins are free."""
    from jackpoint.boards import profiles

    profile = profiles.load(board)
    if as_json:
        print_json(_described(profile))
        return
    display, name_of = profile.display, profile.board.name_of
    typer.echo(f"{profile.board.title}; {display.controller.upper()} display at 0x{display.address:X}")
    print_table(
        (name_of(use.gpio), use.title + (" (on the board)" if use.gpio in profile.board.panel else ""))
        for use in profile.uses()
    )
    typer.echo(f"Free: {', '.join(map(name_of, profile.free_pins())) or 'no pin without a warning'}")
    for line in (*profile.board.advice, *(f"warning: {warning}" for warning in profile.warnings())):
        typer.echo(line)


@app.command()
def check(file: Path, as_json: AsJson = False) -> None:
    """Report each mistake and each risky pin in your own profile, with a pin to use instead."""
    from jackpoint.boards import profiles

    profile = profiles.read(file)
    if as_json:
        print_json(_described(profile))
        return
    for warning in profile.warnings():
        typer.echo(f"warning: {warning}")
    typer.echo(f"{profile.board.title}: no mistakes")


@app.command()
def new(board: Which) -> None:
    """Print a profile to save and edit: jackpoint boards new devkit-30 > my-deck.toml"""
    from jackpoint.boards import profiles

    typer.echo(profiles.as_toml(profiles.load(board)), nl=False)


@app.command()
def wiring(
    board: Which, out: Annotated[Path, typer.Option(help="The folder to write them in.")] = Path()
) -> None:
    """Draw the wiring as wiring.svg, and as a diagram.json for the Wokwi simulator."""
    from jackpoint.boards import drawing, profiles

    for path in drawing.write(profiles.load(board), out):
        typer.echo(f"Wrote {path}")
