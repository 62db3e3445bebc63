"""Remembers which of the campaign's sheets each name in a compiled scenario stands for.

A deck knows only names, as they were when the scenario was sent. Through these rows its run still finds its
decker and hosts after they have been renamed, and is not given to others who have taken their names.
"""

import json
import sqlite3

from jackpoint.base import names
from jackpoint.campaign import schema
from jackpoint.campaign.sheets import DECKERS, SYSTEMS
from jackpoint.games import campaign_rules
from jackpoint.games.deck_names import shortened
from jackpoint.games.scenario import Compiled

_OF_THE_RUN = (
    "SELECT name, uid FROM casting WHERE kind = :kind AND (digest = :digest OR digest IN ("
    " SELECT other.digest FROM journals JOIN journals AS other USING (run) WHERE journals.digest = :digest"
    " AND other.rowid < journals.rowid)) ORDER BY rowid DESC"
)
_CARRIED = {"compiled": "spellings != '{}'", "casting": "1", "sendings": "1"}


class Casting:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def cast(self, compiled: Compiled) -> None:
        """Gives each name to the sheet that has it now, unless it has been given before."""
        digest = compiled.file().digest()
        rows = [(digest, kind, name, uid) for (kind, name), uid in self._namesakes(compiled).items()]
        self.db.executemany("INSERT OR IGNORE INTO casting VALUES (?, ?, ?, ?)", rows)

    def set_apart(self, compiled: Compiled) -> Compiled:
        """With another digest if the same bytes have stood for other sheets, or for other whole names."""
        header, _, body = compiled.data.partition(b"\n")
        namesakes, attempt = self._namesakes(compiled), 0
        while self._is_taken(compiled, namesakes):
            attempt += 1
            marked = json.dumps(json.loads(header) | {"cast": attempt}, separators=(",", ":"))
            compiled = Compiled(marked.encode() + b"\n" + body, compiled.spellings)
        return compiled

    def _is_taken(self, compiled: Compiled, namesakes: dict[tuple[str, str], str]) -> bool:
        digest = compiled.file().digest()
        rows = self.db.execute("SELECT kind, name, uid FROM casting WHERE digest = ?", (digest,)).fetchall()
        earlier = self._spellings(digest)
        return any(namesakes.get((kind, name), uid) != uid for kind, name, uid in rows) or any(
            earlier.get(shown, whole) != whole for shown, whole in compiled.spellings.items()
        )

    def _spellings(self, digest: str) -> dict[str, str]:
        row = self.db.execute("SELECT spellings FROM compiled WHERE digest = ?", (digest,)).fetchone()
        return dict(json.loads(row[0])) if row else {}

    def systems(self, digest: str) -> dict[str, str]:
        """The lasting id of each of the campaign's systems in it, by its name as the deck spells it."""
        return self._cast(digest, SYSTEMS)

    def present_names(self, digest: str) -> dict[str, str | None]:
        """What each of those systems is called now, or None if it has gone.

        One that only the scenario has is there too, if the deck has its name in short.
        """
        query = "SELECT json_extract(sheet, '$.name') FROM systems WHERE uid = ?"
        rows = {name: self.db.execute(query, (uid,)).fetchone() for name, uid in self.systems(digest).items()}
        return self._whole_names(digest) | {name: row and row[0] for name, row in rows.items()}

    def _whole_names(self, digest: str) -> dict[str, str | None]:
        if not (whole := shortened(self._spellings(digest))):
            return {}
        (data,) = self.db.execute("SELECT data FROM compiled WHERE digest = ?", (digest,)).fetchone()
        played = Compiled(data).file()
        rules = campaign_rules.of(played.ruleset).sheets
        held = rules.systems_in(played) if rules else ()
        return {name: whole[name] for name in held if name in whole}

    def part(self, digest: str, ruleset: str, kind: str, name: str) -> int | None:
        """The sheet's id. A name that was given to no sheet goes to the one that has it now, if any."""
        uid = self._uid(digest, kind, name)
        query = f"SELECT id FROM {kind} WHERE {'uid' if uid else 'key'} = ? AND ruleset = ?"
        wanted = uid or names.key(self._spellings(digest).get(name, name))
        row = self.db.execute(query, (wanted, ruleset)).fetchone()
        return int(row[0]) if row else None

    def has_gone(self, digest: str, ruleset: str, kind: str, name: str) -> bool:
        return bool(self._uid(digest, kind, name)) and not self.part(digest, ruleset, kind, name)

    def runs_under_way(self, uid: str) -> list[str]:
        """The titles of the unfinished runs that have this sheet."""
        query = (
            "SELECT DISTINCT latest.title FROM casting JOIN journals USING (digest)"
            " JOIN journals AS latest USING (run) WHERE uid = ? AND latest.present AND NOT latest.ended"
        )
        return [row[0] for row in self.db.execute(query, (uid,))]

    def _cast(self, digest: str, kind: str) -> dict[str, str]:
        """A run's scenario is compiled anew when a host is added to it. Its first casting stands."""
        return dict(map(tuple, self.db.execute(_OF_THE_RUN, {"digest": digest, "kind": kind})))

    def _uid(self, digest: str, kind: str, name: str) -> str | None:
        return {names.key(cast): uid for cast, uid in self._cast(digest, kind).items()}.get(names.key(name))

    def _namesakes(self, compiled: Compiled) -> dict[tuple[str, str], str]:
        played = compiled.file()
        game = campaign_rules.of(played.ruleset)
        if not game.sheets:
            return {}
        decker = game.settlement.decker_in(played)
        parts = [(SYSTEMS, name) for name in game.sheets.systems_in(played)] + [(DECKERS, decker or "")]
        return {
            (kind, name): row[0]
            for kind, name in parts
            for row in self.db.execute(
                f"SELECT uid FROM {kind} WHERE key = ? AND ruleset = ?",
                (names.key(compiled.spellings.get(name, name)), played.ruleset),
            )
        }


def carry(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copies all of it to another copy of the campaign. A deck may bring back a run that was sent since.

    It brings its scenario too, but without the whole names and the GM's notes.
    """
    for table, which in _CARRIED.items():
        rows = source.execute(f"SELECT * FROM {table} WHERE {which} ORDER BY rowid").fetchall()
        schema.insert(target, table, schema.columns(source, table), rows, "IGNORE")
