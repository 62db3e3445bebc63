"""Gives the ids under which deckers, hosts, files and devices are remembered, whatever they are called.

One of the campaign's sheets has its `uid`. A scenario's own sheet is the campaign's of the same name, if
there is one, and otherwise has an id made of the first name that it had, as do files and devices. A row of
`identities` says where that is not so. Its holder is a sheet's `uid`, a scenario's, a host's id for what is
in that host, or empty for every scenario. Old names stay, for the runs that were sent under them.

A decker or a host of one game is never one of another, whatever their names.
"""

import sqlite3
from collections.abc import Callable, Mapping, Sequence

from jackpoint.base import names, renames
from jackpoint.base.renames import Sheet
from jackpoint.games.scenario import DEFAULT_RULESET

_OWN = "~"
_COLUMNS = {"deckers": "decker", "systems": "host"}


def is_a_sheets(lasting: str) -> bool:
    return not lasting.startswith(_OWN)


class Identities:
    def __init__(self, db: sqlite3.Connection, ruleset: str = DEFAULT_RULESET) -> None:
        self.db, self.ruleset = db, ruleset

    def _key(self, kind: str, name: str) -> str:
        is_set_apart = kind in _COLUMNS and self.ruleset != DEFAULT_RULESET
        return f"{self.ruleset} {names.key(name)}" if is_set_apart else names.key(name)

    def _find(self, holder: str, kind: str, key: str) -> str | None:
        query = "SELECT lasting FROM identities WHERE holder = ? AND kind = ? AND key = ?"
        return next((str(row[0]) for row in self.db.execute(query, (holder, kind, key))), None)

    def _give(self, holder: str, kind: str, key: str, lasting: str, name: str) -> None:
        query = "INSERT OR REPLACE INTO identities VALUES (?, ?, ?, ?, ?)"
        self.db.execute(query, (holder, kind, key, lasting, name))

    def of_sheet(self, kind: str, uid: str) -> str:
        return self._find(uid, kind, "") or uid

    def of_name(self, scenario: str, kind: str, name: str) -> str:
        """A decker or a system, as the scenario with this `uid` calls it."""
        key, query = self._key(kind, name), f"SELECT uid FROM {kind} WHERE key = ? AND ruleset = ?"
        if row := self.db.execute(query, (names.key(name), self.ruleset)).fetchone():
            return self.of_sheet(kind, row[0])
        return self._find(scenario, kind, key) or self._find("", kind, key) or _OWN + key

    def of_part(self, host: str, thing: str, name: str) -> str:
        return self._find(host, thing, names.key(name)) or names.key(name)

    def adopt(self, kind: str, uid: str, name: str) -> None:
        """A sheet that is new to the campaign takes over the memory of a scenario's own namesake."""
        query = "SELECT lasting FROM identities WHERE kind = ? AND key = ? ORDER BY rowid DESC"
        own = self._key(kind, name)
        row = self.db.execute(query, (kind, own)).fetchone()
        lasting = row[0] if row else _OWN + own
        if is_a_sheets(lasting) or not self._is_remembered(kind, lasting):
            return
        query = "SELECT key FROM identities WHERE kind = ? AND lasting = ? ORDER BY rowid"
        keys = [key for (key,) in self.db.execute(query, (kind, lasting))]
        if "" not in keys and keys[-1:] in ([], [own]):  # neither adopted, nor renamed since
            self._give(uid, kind, "", lasting, name)

    def remembers(self, kind: str, uid: str) -> bool:
        """Whether any run has left a memory under this sheet."""
        return self._is_remembered(kind, self.of_sheet(kind, uid))

    def _is_remembered(self, kind: str, lasting: str) -> bool:
        query = f"SELECT 1 FROM memories WHERE {_COLUMNS[kind]} = ?"
        return bool(self.db.execute(query, (lasting,)).fetchone())

    def follow_sheets(
        self, scenario: str, kind: str, before: Sequence[Sheet], after: Sequence[Sheet]
    ) -> None:
        """A scenario's own have been edited. A name that has memories of its own is somebody else's."""

        def lasting(name: str) -> str:
            return self.of_name(scenario, kind, name)

        for old, new in list(renames.between(before, after)):
            if lasting(old) == lasting(new) or not self._is_remembered(kind, lasting(new)):
                was = lasting(old)
                for holder in ("", scenario):
                    self._give(holder, kind, self._key(kind, new), was, new)
        self._set_apart(scenario, kind, before, after, lasting)

    def follow_parts(
        self, host: str, before: Mapping[str, Sequence[Sheet]], after: Mapping[str, Sequence[Sheet]]
    ) -> None:
        """A host's files and devices have been edited."""
        for thing in after:

            def lasting(name: str, thing: str = thing) -> str:
                return self.of_part(host, thing, name)

            for old, new in list(renames.between(before[thing], after[thing])):
                self._give(host, thing, names.key(new), lasting(old), new)
            self._set_apart(host, thing, before[thing], after[thing], lasting)

    def _set_apart(
        self,
        holder: str,
        kind: str,
        before: Sequence[Sheet],
        after: Sequence[Sheet],
        lasting: Callable[[str], str],
    ) -> None:
        """A newcomer that takes the name which another has given up gets none of that one's memory."""
        known = {names.key(sheet["name"]) for sheet in before}
        present = {names.key(sheet["name"]): sheet["name"] for sheet in after}
        for key in sorted(present.keys() - known):
            taken, own = {lasting(name) for other, name in present.items() if other != key}, lasting(key)
            if own in taken:
                (count,) = self.db.execute("SELECT coalesce(max(rowid), 0) FROM identities").fetchone()
                self._give(holder, kind, self._key(kind, key), f"{_OWN}{key} {count}", present[key])

    def names(self, kind: str) -> dict[str, str]:
        """The present name of each of the campaign's sheets, and of each own one that has been renamed."""
        query = "SELECT lasting, name FROM identities WHERE kind = ? AND key != '' ORDER BY rowid"
        found = dict(self.db.execute(query, (kind,)).fetchall())
        query = (
            f"SELECT coalesce(lasting, uid), json_extract(sheet, '$.name') FROM {kind}"
            " LEFT JOIN identities ON holder = uid AND kind = ? AND identities.key = ''"
        )
        return found | dict(self.db.execute(query, (kind,)).fetchall())

    def names_of_parts(self) -> dict[tuple[str, str, str], str]:
        """Those that have been renamed, by their host, their kind and their id."""
        query = "SELECT holder, kind, lasting, name FROM identities ORDER BY rowid"
        return {(host, thing, lasting): name for host, thing, lasting, name in self.db.execute(query)}
