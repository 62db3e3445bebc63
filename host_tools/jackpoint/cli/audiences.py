"""Groups the commands in `jackpoint --help` by who uses them."""

from collections.abc import MutableMapping
from typing import Any

from typer.core import TyperGroup

from jackpoint.cli import on_demand

PANELS = {
    "To begin": "demo new serve",
    "For a GM, before the game": "decker host scenario forecast",
    "For a GM, at the table": "table deck pair run log notices",
    "For a GM, keeping the campaign": "game time memory history report backup restore export import",
    "For players": "workshop program odds satlink hex",
    "For makers": "boards flash doctor text image mip linux rulesets play rig",
}
OTHERS = "More commands"
_PANEL_OF = {name: panel for panel, names in PANELS.items() for name in names.split()}


class ByAudience(TyperGroup):
    _commands: dict[str, Any]
    _is_complete: bool

    @property
    def commands(self) -> MutableMapping[str, Any]:
        if not self._is_complete:
            self._commands, self._is_complete = on_demand.every_command() | self._commands, True
            for name, command in self._commands.items():
                command.rich_help_panel = _PANEL_OF.get(name, OTHERS)
        return self._commands

    @commands.setter
    def commands(self, added: MutableMapping[str, Any]) -> None:
        self._commands, self._is_complete = dict(added), False

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        is_unread = not self._is_complete and cmd_name not in self._commands
        return (is_unread and on_demand.command_alone(cmd_name)) or self.commands.get(cmd_name)

    def list_commands(self, ctx: Any) -> list[str]:
        """Panels come in the order of their first commands."""
        listed = [name for name in _PANEL_OF if name in self.commands]
        return listed + sorted(self.commands.keys() - _PANEL_OF.keys())
