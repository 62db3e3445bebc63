"""Assembles the `jackpoint` command.

Each module here with an `app` adds to it, and imports lazily what is slow. A command in a module of its own
name starts without the others.
"""

import sqlite3
import sys
from typing import Annotated

import typer

from jackpoint.base.errors import Problem
from jackpoint.campaign import storage_faults
from jackpoint.cli import audiences

app = typer.Typer(
    help="A cyberdeck prop for tabletop games, and the GM's companion to it.",
    no_args_is_help=True,
    cls=audiences.ByAudience,
    pretty_exceptions_enable=False,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"Jackpoint {version('jackpoint')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    try:
        if not sys.argv[1:]:
            from jackpoint.cli import welcome

            if welcome.is_wanted():
                return welcome.greet(app)
        app()
    except KeyboardInterrupt:
        sys.exit(130)
    except Problem as problem:
        sys.exit(f"error: {problem}")
    except sqlite3.DatabaseError as error:
        if not (explained := storage_faults.explain(error)):
            raise
        sys.exit(f"error: {explained}")
    except OSError as error:
        sys.exit(f"error: {error.filename or 'jackpoint'}: {error.strerror or error}")
    except Exception as error:
        from jackpoint.maker import rulesets

        if not (theirs := rulesets.explain(error)):
            raise
        sys.exit(f"error: {theirs}")
