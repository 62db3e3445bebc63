"""Holds the campaign's sheets and scenarios as they are at one moment, and says which cannot be played.

Checking every scenario takes a while, so it is done one at a time, apart from the database, and remembered by
what was checked.
"""

import functools
import json
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.campaign import outline, revisions
from jackpoint.campaign.outline import Role
from jackpoint.campaign.sheets import DECKERS, SYSTEMS
from jackpoint.games import scenario
from jackpoint.games.campaign_rules import Json

_REMEMBERED = 2048


class Stored(NamedTuple):
    name: str
    text: str
    """A sheet's JSON, or a scenario's TOML."""
    ruleset: str
    """A sheet's. A scenario's is in its text."""


class Preparation:
    """Each of its tables is by lasting id, in the order of the names."""

    def __init__(self, db: sqlite3.Connection, kinds: Sequence[str] = (DECKERS, SYSTEMS)) -> None:
        """It holds the sheets of these `kinds`. `copies_of` needs none."""

        def table(name: str, rest: str, source: str) -> dict[str, Stored]:
            rows = db.execute(f"SELECT uid, {name}, {rest} FROM {source} ORDER BY key")
            return {uid: Stored(*row) for uid, *row in rows}

        self.scenarios = table("name", "source, ''", "scenarios")
        self.sheets = {kind: table("json_extract(sheet, '$.name')", "sheet, ruleset", kind) for kind in kinds}
        self._by_key = {
            (kind, names.key(sheet.name)): uid
            for kind, held in self.sheets.items()
            for uid, sheet in held.items()
        }
        self._uses: dict[str, dict[Role, str]] = defaultdict(dict)
        for uid, kind, name, sheet in db.execute("SELECT scenario, kind, name, uid FROM uses"):
            self._uses[uid][kind, name] = sheet

    def used_by(self, uid: str) -> dict[Role, str]:
        """The lasting id behind each name in a scenario's source, unless that sheet is missing."""
        found, written = {}, outline.of(self.scenarios[uid].text)
        for kind, name in written.named:
            sheet = self._uses[uid].get((kind, name)) or self._by_key.get((kind, names.key(name)))
            if sheet in self.sheets[kind] and self.sheets[kind][sheet].ruleset == written.ruleset:
                found[kind, name] = sheet
        return found

    def users_of(self, sheet: str) -> list[str]:
        return [stored.name for uid, stored in self.scenarios.items() if sheet in self.used_by(uid).values()]

    def copies_of(self, ruleset: str, kind: str, name: str) -> list[str]:
        """The game's scenarios that have a sheet of their own by this name."""
        return [
            stored.name
            for stored in self.scenarios.values()
            if outline.of(stored.text).ruleset == ruleset
            for own_kind, own in outline.of(stored.text).own
            if own_kind == kind and names.key(own) == names.key(name)
        ]

    def trouble(self, uid: str) -> str | None:
        """Why a scenario cannot be played as it stands."""
        return trouble_with(self.scenarios[uid].text, self._cast(uid))

    def revision_with_sheets(self, uid: str) -> str:
        """Differs when the scenario or any sheet that it uses does."""
        return revisions.of(uid, self.scenarios[uid], self._cast(uid))

    def _cast(self, uid: str) -> tuple[tuple[Role, Stored], ...]:
        return tuple((role, self.sheets[role[0]][sheet]) for role, sheet in self.used_by(uid).items())


@functools.lru_cache(_REMEMBERED)
def trouble_with(source: str, cast: tuple[tuple[Role, Stored], ...]) -> str | None:
    held = {(kind, names.key(stored.name)): stored.text for (kind, _), stored in cast}

    def sheet(kind: str, name: str) -> Json:
        if (kind, names.key(name)) not in held:
            raise Problem(f"the campaign has no {kind.removesuffix('s')} named '{name}'")
        found: Json = json.loads(held[kind, names.key(name)])
        return found

    now = {role: stored.name for role, stored in cast if role[1] != stored.name}
    try:
        data = outline.filled(outline.renamed(outline.parsed(source), now), sheet)
        return " ".join(scenario.check(data, outline.ORIGIN).warnings()) or None
    except Problem as problem:
        return str(problem).splitlines()[0].removeprefix(f"{outline.ORIGIN}: ")
