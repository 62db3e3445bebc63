"""Reads `looks.toml`, which says how the deck shows a ruleset's words. docs/own-ruleset.md describes it."""

import dataclasses
import functools
from pathlib import Path

from jackpoint.base.errors import Problem
from jackpoint_rules import scenes

FILE = "looks.toml"
_NAMES = (
    "result success failure arrival foe alert hit hurt signal meter exit dumped rank goal"
    " offer warning button"
)
KINDS = {name: getattr(scenes, name.upper()) for name in _NAMES.split()}


@dataclasses.dataclass(frozen=True)
class Looks:
    plain: str = ""
    """What the deck says in place of the book's words."""
    picture: str = ""
    banner: str = ""
    """The large words of its card or its form."""
    card: str = ""
    """One of `KINDS`."""

    def on_flash(self) -> str:
        """What follows the word's text, as `jackpoint_deck.ui.text` reads it."""
        return f"\t{self.plain}\t{self.picture}\t{self.banner}\t{KINDS.get(self.card, '')}".rstrip("\t")


_KEYS = [field.name for field in dataclasses.fields(Looks)]


@functools.cache
def read(folder: Path) -> dict[tuple[str, str], Looks]:
    """By the last name of a word's module, and the word's own. A folder need not have the file."""
    from jackpoint.base import toml_file  # it brings in pydantic, which a forecast's workers do without

    path = folder / FILE
    tables = toml_file.parse(toml_file.read_text(path), str(path)) if path.exists() else {}
    found = {}
    for module, table in tables.items():
        if not isinstance(table, dict):
            raise Problem(f"{path}: put {module} under the name of its words' module, such as [sheet]")
        for name, given in table.items():
            if mistake := _mistake(given):
                raise Problem(f"{path}: {module}.{name}: {mistake}")
            found[module, name.upper()] = Looks(**given)
    return found


def _mistake(given: object) -> str:
    if not isinstance(given, dict) or given.keys() - set(_KEYS):
        return f"this must be a table of {', '.join(_KEYS)}"
    if not all(isinstance(text, str) and text.isascii() and text.isprintable() for text in given.values()):
        return "each of these must be one line of ASCII text, in quotes"
    return "" if given.get("card", "hit") in KINDS else f"a card is one of {', '.join(KINDS)}"
