"""Looks up the hexes of a Sinless grid: `jackpoint hex`."""

from typing import Annotated

import typer

from jackpoint.cli.output import AsJson, print_json, print_table
from jackpoint.games.sinless import coordinates

app = typer.Typer()


@app.command("hex", context_settings={"ignore_unknown_options": True})
def read_hex(
    place: Annotated[list[str], typer.Argument(help="Two or three grid words, or numbers.")],
    as_json: AsJson = False,
) -> None:
    """Read Sinless grid coordinates: one hex, or the corners of a triangle."""
    corners = coordinates.read(" ".join(place))
    if as_json:
        print_json([{"numbers": corner, "words": coordinates.spell(corner)} for corner in corners])
    else:
        kind = "Hex" if len(corners) == 1 else "Corner"
        print_table((kind, coordinates.spell(corner), *corner) for corner in corners)
