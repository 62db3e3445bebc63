"""Holds what the commands share: their common options, and how they print."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Data = Annotated[Path, typer.Option("--data", envvar="JACKPOINT_DATA", help="The campaign's folder.")]
Seed = Annotated[int | None, typer.Option(help="Roll the same dice every time.")]


def print_json(value: Any) -> None:
    typer.echo(json.dumps(value, indent=2))


def print_table(rows: Iterable[Iterable[object]], *headers: str) -> None:
    """Cells are plain text, so that a name with brackets is never taken for markup."""
    table = Table(*headers, box=None, show_header=bool(headers), pad_edge=False)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    Console().print(table)
