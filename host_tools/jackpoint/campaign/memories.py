"""Keeps what finished runs leave in memory, under lasting ids.

A run is read once, when it settles, and only for what is new in it. Its rows go with it over a restore, and
count only while it is settled, so an undo of its ending takes them back.
"""

import json
import sqlite3
from collections.abc import Callable, Sequence
from typing import NamedTuple

from jackpoint.base import names
from jackpoint.campaign import last_state
from jackpoint.campaign.identities import Identities
from jackpoint.campaign.journal_rows import Entry
from jackpoint.campaign.journals import Journals
from jackpoint.campaign.sheets import DECKERS, SYSTEMS
from jackpoint.games import campaign_rules
from jackpoint.games.scenario import Compiled
from jackpoint.games.story import memory
from jackpoint.games.story.memory import About, Ended
from jackpoint_rules import loader
from jackpoint_rules.state import restore

KEY = "decker, host, fact, thing, item, nth"
STANDING = (
    "SELECT memories.*, (settlements.rowid << 32) + id AS age"
    " FROM memories JOIN settlements USING (journal) {} ORDER BY age"
)
"""Oldest first. It takes a WHERE."""
TO_READ_AGAIN = (
    "SELECT journal FROM remembered WHERE snapshot NOT NULL"
    " AND EXISTS (SELECT 1 FROM snapshots WHERE snapshots.journal = remembered.journal AND at > snapshot)"
)

Key = tuple[str, str, str, str, str, int]


def key_of(row: sqlite3.Row) -> Key:
    return row["decker"], row["host"], row["fact"], row["thing"], row["item"], row["nth"]


class Naming(NamedTuple):
    """Translates the names of one scenario, or of one run of it."""

    identities: Identities
    scenario: str
    decker: str
    system: Callable[[str], str]

    def host(self, name: str | None) -> str:
        return "" if name is None else self.system(name) if name else self.scenario

    def item(self, host: str, thing: str, name: str) -> str:
        if thing == memory.WAY:
            return self.system(name)
        return self.identities.of_part(host, thing, name) if thing else names.key(name)

    def key(self, about: About) -> Key:
        host, decker = self.host(about.host), self.decker if about.fact in memory.PERSONAL else ""
        return decker, host, about.fact, about.thing, self.item(host, about.thing, about.name), about.nth


class Memories:
    def __init__(self, db: sqlite3.Connection, journals: Journals) -> None:
        self.db, self.journals = db, journals

    def keep(self, entry: Entry, compiled: Compiled, again: bool = False) -> None:
        """Part of the caller's transaction."""
        if (
            not again
            and self.db.execute("SELECT 1 FROM remembered WHERE journal = ?", (entry.name,)).fetchone()
        ):
            return
        self.db.execute("DELETE FROM memories WHERE journal = ?", (entry.name,))
        query = "SELECT coalesce(max(at), -1) FROM snapshots WHERE journal = ?"
        (snapshot,) = self.db.execute(query, (entry.name,)).fetchone()
        try:
            reached, rows = self._read(entry, compiled)
        except Exception:  # whatever a ruleset makes of its run, the rest of the settlement must stand
            reached, rows = 0, []
        self.db.executemany(f"INSERT INTO memories VALUES (NULL{', ?' * 13})", rows)
        is_whole = reached == entry.length
        query = "INSERT OR REPLACE INTO remembered VALUES (?, ?)"
        self.db.execute(query, (entry.name, None if is_whole else snapshot))
        topic = f"unremembered {entry.run}"
        if is_whole or snapshot < 0:
            self.journals.notices.withdraw(topic)
        else:
            text = f"{entry.title} cannot be followed past record {reached}, so the rest is not remembered."
            self.journals.notices.post(topic, text, entry.name)

    def _read(self, entry: Entry, compiled: Compiled) -> tuple[int, Sequence[Sequence[object]]]:
        """The record that it got to, and the rows."""
        played = compiled.file()
        if not (last := last_state.of(self.journals, entry, played)):
            return 0, []
        rules = campaign_rules.of(played.ruleset).memory
        first = restore(loader.module(f"jackpoint_rules.{played.ruleset}"), played, played.section(0))
        history = [(each.command, each.events) for each in self.journals.records(entry.name, 0, last.record)]
        run = Ended(played, compiled.spellings, first, last.state, history)
        decker = run.spelled(rules.decker(played.section(0)))
        naming, rows = self._naming(entry, compiled, decker), []
        for about, value, label, detail, title in rules.gather(run):
            host = "" if about.host is None else about.host or run.spelled(played.name)
            told = decker * (about.fact in memory.PERSONAL), host, title or about.name, label, detail
            rows.append((entry.name, *naming.key(about), json.dumps(value), *told))
        return last.record, rows

    def _naming(self, entry: Entry, compiled: Compiled, decker: str) -> Naming:
        played = compiled.file()
        identities = Identities(self.db, played.ruleset)
        query = (
            "SELECT scenario FROM sendings JOIN journals USING (digest) WHERE run = :run"
            " UNION ALL SELECT uid FROM scenarios WHERE key = :key UNION ALL SELECT '~' || :key"
        )
        title = names.key(compiled.spellings.get(played.name, played.name))
        (scenario,) = self.db.execute(query, {"run": entry.run, "key": title}).fetchone()
        cast = {
            (kind, compiled.spellings.get(name, name)): uid
            for kind in (DECKERS, SYSTEMS)
            for name, uid in self._cast(entry, kind)
        }

        def lasting(kind: str, name: str) -> str:
            uid = cast.get((kind, name))
            return identities.of_sheet(kind, uid) if uid else identities.of_name(scenario, kind, name)

        return Naming(identities, scenario, lasting(DECKERS, decker), lambda name: lasting(SYSTEMS, name))

    def _cast(self, entry: Entry, kind: str) -> list[tuple[str, str]]:
        """The name and `uid` of each sheet in a run. Its first casting comes last, and so stands."""
        query = (
            "SELECT casting.name, uid FROM casting JOIN journals USING (digest) WHERE run = ? AND kind = ?"
            " ORDER BY journals.rowid DESC"
        )
        return [(name, uid) for name, uid in self.db.execute(query, (entry.run, kind))]
