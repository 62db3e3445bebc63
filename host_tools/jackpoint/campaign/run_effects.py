"""Keeps what runs have left behind: paydata, wounds and ruined gear."""

import json
import sqlite3
from dataclasses import dataclass
from typing import Any

from jackpoint_deck.ui.text import Text
from jackpoint_rules.sr3.words import ops

_ACCEPTED = "FROM ledger JOIN journals ON journal = name WHERE accepted"


@dataclass(frozen=True)
class Effect:
    journal: str
    title: str
    text: str
    paydata: int


class RunEffects:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def settle(self, journal: str, kept: list[list[Any]], text: Text) -> None:
        """Enter the phrases of a finished run's KEEP events. Part of the caller's transaction."""
        for phrase in kept:
            paydata = phrase[2] if phrase[0] == ops.TOOK_PAYDATA else 0
            row = (journal, json.dumps(phrase), text.render(phrase), paydata)
            self.db.execute("INSERT INTO ledger VALUES (?, ?, ?, ?)", row)

    def reverse(self, journal: str) -> list[str]:
        """Take a run's entry back out, and give what it said. Part of the caller's transaction."""
        return [
            row[0]
            for row in self.db.execute("DELETE FROM ledger WHERE journal = ? RETURNING text", (journal,))
        ]

    def latest(self, count: int) -> list[Effect]:
        query = f"SELECT journal, title, text, paydata {_ACCEPTED} ORDER BY ledger.rowid DESC LIMIT ?"
        return [Effect(*row) for row in self.db.execute(query, (count,))]

    def paydata(self) -> int:
        return int(self.db.execute(f"SELECT total(paydata) {_ACCEPTED}").fetchone()[0])
