"""Assembles the `jackpoint` command.

Each module here with an `app` adds to it, and imports lazily what is slow.
"""

import sqlite3
import sys
from typing import Annotated

import typer

from jackpoint.base import discovery
from jackpoint.base.errors import Problem
from jackpoint.campaign import storage_faults
from jackpoint.cli import audiences, campaign, welcome

app = typer.Typer(
    help="A cyberdeck prop for tabletop games, and the GM's companion to it.",
    no_args_is_help=True,
    cls=audiences.ByAudience,
    pretty_exceptions_enable=False,
)
for _module in discovery.modules_with(__name__, "app"):
    app.add_typer(_module.app)
for _command in campaign.app.registered_commands:
    if _command.callback is campaign.serve:
        _command.callback = welcome.offering(campaign.serve)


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
        if not sys.argv[1:] and welcome.is_wanted():
            welcome.greet(app)
        else:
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
