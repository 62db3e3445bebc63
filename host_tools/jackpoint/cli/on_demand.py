"""Imports the commands only when they are wanted, as all of them together take most of a second."""

from collections.abc import Iterable
from types import ModuleType
from typing import Any

import typer

from jackpoint.base import discovery

_PACKAGE = "jackpoint.cli"


def _commands_of(modules: Iterable[ModuleType]) -> dict[str, Any]:
    app = typer.Typer(pretty_exceptions_enable=False)
    for module in modules:
        app.add_typer(module.app)
    return dict(typer.main.get_group(app).commands)


def every_command() -> dict[str, Any]:
    from jackpoint.cli import campaign, welcome

    for command in campaign.app.registered_commands:
        if command.callback is campaign.serve:
            command.callback = welcome.offering(campaign.serve)
    return _commands_of(discovery.modules_with(_PACKAGE, "app"))


def command_alone(name: str) -> Any:
    """None unless it is in a module of its own name."""
    module = discovery.module_in(_PACKAGE, name) if name.isalpha() else None
    return _commands_of([module]).get(name) if module and hasattr(module, "app") else None
