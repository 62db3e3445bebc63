"""Groups the commands in `jackpoint --help` by who uses them."""

from typing import Any

from typer.core import TyperGroup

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
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        for name, command in self.commands.items():
            command.rich_help_panel = _PANEL_OF.get(name, OTHERS)  # type: ignore[attr-defined]

    def list_commands(self, ctx: Any) -> list[str]:
        """Panels come in the order of their first commands."""
        listed = [name for name in _PANEL_OF if name in self.commands]
        return listed + sorted(self.commands.keys() - _PANEL_OF.keys())
