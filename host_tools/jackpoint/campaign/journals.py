"""Keeps the companion's copy of each deck journal. History is the stored events: storing needs no replay.

A journal is one epoch of a run. The epoch with the latest stamp is the run's *present* one, and only that
can settle. An epoch's history is its own records, after those of its parent up to where it forked.
"""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.campaign.journal_rows import Entry, Record, Snapshot, run_of
from jackpoint.campaign.notices import Notices
from jackpoint.campaign.outbox import Outbox
from jackpoint.campaign.relay import Relay
from jackpoint.campaign.run_effects import RunEffects
from jackpoint_deck.store.game import REMEMBERED_IDS
from jackpoint_deck.ui.text import Text
from jackpoint_rules.contract import END, FLAGS, KEEP, PHRASE

_ENTRY = (
    "SELECT name, deck, digest, title, started, length, ended, accepted, parent, base, stamp, present"
    " FROM journals"
)
_NO_LIMIT = 1 << 30


class Journals:
    def __init__(self, db: sqlite3.Connection, run_effects: RunEffects) -> None:
        self.db = db
        self.run_effects = run_effects
        self.notices = Notices(db)
        self.relay = Relay(db, self)
        self._outbox = Outbox(db)

    def find(self, name: str) -> Entry | None:
        row = self.db.execute(f"{_ENTRY} WHERE name = ?", (name,)).fetchone()
        return Entry(*row) if row else None

    def get(self, name: str) -> Entry:
        """A run's id alone gives its present epoch."""
        entry = self.find(name) if "." in name else next(iter(self.epochs(name)), None)
        if not entry:
            raise Problem(f"this campaign has no run '{name}'")
        return entry

    def epochs(self, run: str) -> list[Entry]:
        """The present one comes first."""
        query = f"{_ENTRY} WHERE run = ? ORDER BY stamp DESC, name"
        return [Entry(*row) for row in self.db.execute(query, (run,))]

    def latest(self, count: int) -> list[Entry]:
        query = f"{_ENTRY} WHERE present ORDER BY rowid DESC LIMIT ?"
        return [Entry(*row) for row in self.db.execute(query, (count,))]

    def begin(
        self, name: str, deck: str, digest: str, title: str, accepted: bool, fork: Sequence[Any] = ("", 0, "")
    ) -> None:
        """Enter an epoch that a deck holds. `fork` is its parent, the record it follows, and its stamp."""
        run = run_of(name)
        old = next(iter(self.epochs(run)), None)
        with self.db:
            self.db.execute(
                "INSERT OR IGNORE INTO journals"
                " (name, run, deck, digest, title, accepted, parent, base, stamp)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (name, run, deck, digest, title, old.accepted if old else accepted, *fork),
            )
            self.db.execute("UPDATE handovers SET outcome = 'done', reason = NULL WHERE name = ?", (name,))
            if old:
                new = self.epochs(run)[0]
                query = "UPDATE journals SET present = (name = ?), started = ? WHERE run = ?"
                self.db.execute(query, (new.name, old.started, run))
                if new.name != old.name:
                    self._supersede(old, new)
            self.relay.join(name)

    def _supersede(self, old: Entry, new: Entry) -> None:
        if taken_back := self.run_effects.reverse(old.name):
            text = f"{old.title} had ended, and now goes on. What it left behind has been taken back."
            self.notices.post(f"reversed {old.name}", text, old.name, "\n".join(taken_back))
        before, after = ({record.command_id for record in self.records(each.name)} for each in (old, new))
        self._outbox.pass_on(new.run, new.name, before - after)
        if count := self._outbox.give_back(old.name, "The run was rewound or moved first."):
            text = f"{count} of your commands for {old.title} came back: the run was rewound or moved first."
            self.notices.post(f"returned {old.name}", text, old.name)
        seen = self.db.execute("SELECT seen FROM handovers WHERE name = ?", (new.name,)).fetchone()
        if old.length > (seen[0] if seen and seen[0] is not None else new.base):
            self._tell_of_late_records(old, old.length)

    def _tell_of_late_records(self, entry: Entry, length: int) -> None:
        text = f"An earlier epoch of {entry.title} reached record {length}. It is kept, but does not count."
        self.notices.post(f"late {entry.name}", text, entry.name)

    def accept(self, name: str) -> None:
        """Let a run that was started on the deck alone count in the campaign."""
        entry = self.get(run_of(name))
        with self.db:
            self.db.execute("UPDATE journals SET accepted = 1 WHERE run = ?", (entry.run,))
            if not entry.ended:
                self.relay.join(entry.name)

    def append(self, name: str, record: Record, text: Text) -> None:
        """The last record of a run and what the run leaves behind are one transaction."""
        with self.db:
            self.db.execute("INSERT INTO records VALUES (?, ?, ?)", (name, record.number, json.dumps(record)))
            entry = self.get(name)
            if record.command_id:
                self._outbox.applied(self._heir(entry, record.number), record.command_id, record.command)
            self.relay.spread(name, record)
            self._grow(entry, record.number, record.events, text)

    def _heir(self, entry: Entry, record: int) -> str:
        """The present epoch, if this record is part of its history."""
        present = entry if entry.present else self.get(entry.run)
        lineage = dict(self._lineage(present.name, _NO_LIMIT))
        return present.name if record <= lineage.get(entry.name, -1) else entry.name

    def take_snapshot(self, name: str, snapshot: Snapshot, events: list[list[Any]], text: Text) -> None:
        """A deck's own. One that is ahead of the records bridges the gap; `events` are of the last record."""
        entry = self.get(name)
        with self.db:
            self.keep_snapshot(name, snapshot)
            for command_id in snapshot.applied:
                self._outbox.applied(self._heir(entry, snapshot.at), command_id)
            if snapshot.at > max(entry.length, entry.base):
                self._outbox.give_back(name, "The records that would show if it was applied are lost.")
                first = max(entry.length, entry.base) + 1
                told = f"Records {first} to {snapshot.at} of {entry.title} are gone; the deck's state stands."
                self.notices.post(f"gap {name} {first}", told, name)
            if snapshot.at > entry.length:
                self._grow(entry, snapshot.at, events, text)

    def _grow(self, entry: Entry, length: int, events: list[list[Any]], text: Text) -> None:
        ended = any(event[FLAGS] & END for event in events)
        self.db.execute(
            "UPDATE journals SET length = ?, ended = ? WHERE name = ?", (length, ended, entry.name)
        )
        if not entry.present:
            successors = [
                other.base for other in self.epochs(run_of(entry.name)) if other.parent == entry.name
            ]
            if length > max([entry.base, *successors]):
                self._tell_of_late_records(entry, length)
        elif ended and not entry.ended:
            self.run_effects.settle(entry.name, self.carried(entry.name, length)[0], text)
            self._outbox.give_back(entry.name, "The run had ended.", "refused")

    def _lineage(self, name: str, ceiling: int) -> Iterator[tuple[str, int]]:
        """Each epoch of a history, latest first, with the last of its records that is part of it."""
        visited = set()
        while name not in visited and (entry := self.find(name)):
            visited.add(name)
            yield name, ceiling
            # A deck that repairs a journal copies records from before the fork.
            (first,) = self.db.execute("SELECT min(at) FROM snapshots WHERE journal = ?", (name,)).fetchone()
            name, ceiling = entry.parent, min(ceiling, entry.base, _NO_LIMIT if first is None else first)

    def records(self, name: str, after: int = 0, last: int = _NO_LIMIT) -> list[Record]:
        query = "SELECT record FROM records WHERE journal = ? AND number > ? AND number <= ? ORDER BY number"
        found: list[Record] = []
        for epoch, ceiling in self._lineage(name, last):
            if ceiling <= after:
                break
            found[:0] = (
                Record(*json.loads(row[0])) for row in self.db.execute(query, (epoch, after, ceiling))
            )
        return found

    def keep_snapshot(self, name: str, snapshot: Snapshot) -> None:
        with self.db:
            row = (name, snapshot.at, *map(json.dumps, snapshot[1:]))
            self.db.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?)", row)

    def snapshot(self, name: str, last: int) -> Snapshot | None:
        """The latest in an epoch's history that is not after this record."""
        query = (
            "SELECT at, state, kept, applied FROM snapshots WHERE journal = ? AND at <= ? ORDER BY at DESC"
        )
        for epoch, ceiling in self._lineage(name, last):
            if row := self.db.execute(f"{query} LIMIT 1", (epoch, ceiling)).fetchone():
                return Snapshot(row[0], *map(json.loads, row[1:]))
        return None

    def carried(self, name: str, last: int) -> tuple[list[Any], list[str]]:
        """A snapshot's `kept` and `applied`, as they stand after this record."""
        at, _, kept, applied = self.snapshot(name, last) or (0, [], [], [])
        for record in self.records(name, at, last):
            kept += [event[PHRASE] for event in record.events if event[FLAGS] & KEEP]
            applied += [record.command_id] if record.command_id else []
        return kept, applied[-REMEMBERED_IDS:]
