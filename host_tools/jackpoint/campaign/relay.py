"""Passes what one run does to a system on to the other runs that have it: alerts, files, attacks.

Runs share a system by its name, unless the GM has set one apart. Each piece of news waits in the outbox under
an id made from its cause, so finding it again, as after a restored backup, does not send it again.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from jackpoint.campaign.journal_rows import Entry, Record
from jackpoint.campaign.outbox import Outbox
from jackpoint_rules.contract import FLAGS, PEER, RELAY

_SHARING = (
    "SELECT name, run, digest FROM journals"
    " WHERE present AND accepted AND run NOT IN (SELECT run FROM apart) AND (name = ? OR NOT ended)"
)


class _Journals(Protocol):
    def get(self, name: str) -> Entry: ...
    def records(self, name: str) -> list[Record]: ...


class _Party(NamedTuple):
    name: str
    run: str
    digest: str


class Relay:
    def __init__(self, db: sqlite3.Connection, journals: _Journals) -> None:
        self.db = db
        self.journals = journals
        self._outbox = Outbox(db)

    def spread(self, journal: str, record: Record) -> None:
        """Part of the transaction that stores the record."""
        if any(event[FLAGS] & RELAY for event in record.events):
            source, others = self._company(journal)
            for other in others:
                self._post(source, other, [record])

    def join(self, journal: str) -> None:
        """Tell a run what the others that are still going have done so far, and tell them of it."""
        newcomer, others = self._company(journal)
        own = self.journals.records(journal) if others else []
        for other in others:
            self._post(other, newcomer, self.journals.records(other.name))
            self._post(newcomer, other, own)

    def is_apart(self, run: str) -> bool:
        return bool(self.db.execute("SELECT 1 FROM apart WHERE run = ?", (run,)).fetchone())

    def set_apart(self, run: str, apart: bool) -> None:
        """A run that is apart has its own copy of every system from now on."""
        entry = self.journals.get(run.partition(".")[0])
        with self.db:
            change = "INSERT OR IGNORE INTO apart VALUES (?)" if apart else "DELETE FROM apart WHERE run = ?"
            self.db.execute(change, (entry.run,))
            if not entry.ended:
                self.join(entry.name)

    def _company(self, journal: str) -> tuple[_Party, list[_Party]]:
        """This epoch, and the others that are in play. There are none if it shares nothing itself."""
        found = {row[0]: _Party(*row) for row in self.db.execute(_SHARING, (journal,))}
        own = found.pop(journal, None)
        return (own, list(found.values())) if own else (_Party("", "", ""), [])

    def _post(self, source: _Party, target: _Party, records: Iterable[Record]) -> None:
        ours, theirs = self._scenario(source), self._scenario(target)
        if (
            json.loads(ours.partition(b"\n")[0])["ruleset"]
            != json.loads(theirs.partition(b"\n")[0])["ruleset"]
        ):
            return
        for record in records:
            for index, (flags, phrase, *_) in enumerate(record.events):
                if flags & RELAY and json.dumps(phrase[1]).encode() in theirs:
                    cause = json.dumps([source.run, record.number, index, phrase, target.run])
                    self._outbox.post(
                        target.name, [PEER, *phrase], hashlib.sha256(cause.encode()).hexdigest()[:12]
                    )

    def _scenario(self, party: _Party) -> bytes:
        return bytes(
            self.db.execute("SELECT data FROM compiled WHERE digest = ?", (party.digest,)).fetchone()[0]
        )
