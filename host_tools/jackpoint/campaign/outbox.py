"""Queues commands for a deck. Each names its epoch, and waits until it is applied, refused or returned."""

import json
import secrets
import sqlite3
from collections.abc import Collection, Sequence
from typing import NamedTuple

from jackpoint_rules.contract import PEER

Command = Sequence[int | str]

_NEWS = f"command LIKE '[{PEER},%'"
_WAITING = "journal = ? AND outcome = 'waiting'"


class Outcome(NamedTuple):
    id: str
    outcome: str
    reason: str | None


class Outbox:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def post(self, journal: str, command: Command, command_id: str = "") -> str:
        """A command with an id that has been seen before is not posted again."""
        command_id = command_id or secrets.token_hex(4)
        with self.db:
            query = "INSERT OR IGNORE INTO outbox (id, journal, command) VALUES (?, ?, ?)"
            self.db.execute(query, (command_id, journal, json.dumps(command)))
        return command_id

    def waiting(self, journal: str) -> list[tuple[str, Command]]:
        query = f"SELECT id, command FROM outbox WHERE {_WAITING} ORDER BY rowid"
        return [(row["id"], json.loads(row["command"])) for row in self.db.execute(query, (journal,))]

    def outcome(self, command_id: str) -> Outcome | None:
        row = self.db.execute("SELECT id, outcome, reason FROM outbox WHERE id = ?", (command_id,)).fetchone()
        return Outcome(*row) if row else None

    def applied(self, journal: str, command_id: str, command: Command = ()) -> None:
        """The deck's word outranks any other, even for a command that a restored backup never held.

        But another deck's news that has gone on to a later epoch is still owed to that one.
        """
        with self.db:
            self.post(journal, command, command_id)
            self.db.execute(
                "UPDATE outbox SET outcome = 'applied', reason = NULL"
                f" WHERE id = ? AND (journal = ? OR NOT {_NEWS})",
                (command_id, journal),
            )

    def refused(self, journal: str, command_id: str, reason: str) -> None:
        with self.db:
            query = f"UPDATE outbox SET outcome = 'refused', reason = ? WHERE {_WAITING} AND id = ?"
            self.db.execute(query, (reason, journal, command_id))

    def give_back(self, journal: str, reason: str, news: str = "returned") -> int:
        """Return the GM's waiting commands, and count them. Other decks' news gets the outcome `news`."""
        with self.db:
            query = f"UPDATE outbox SET outcome = ?, reason = ? WHERE {_WAITING}"
            self.db.execute(f"{query} AND {_NEWS}", (news, reason, journal))
            return self.db.execute(f"{query} AND NOT {_NEWS}", ("returned", reason, journal)).rowcount

    def pass_on(self, run: str, successor: str, undone: Collection[str]) -> None:
        """Other decks' news still stands after a rewind or a move: what was `undone`, or never heard."""
        with self.db:
            self.db.execute(
                "UPDATE outbox SET journal = ?, outcome = 'waiting', reason = NULL"
                f" WHERE journal IN (SELECT name FROM journals WHERE run = ?) AND {_NEWS}"
                " AND (outcome IN ('waiting', 'refused') OR id IN (SELECT value FROM json_each(?)))",
                (successor, run, json.dumps(list(undone))),
            )
