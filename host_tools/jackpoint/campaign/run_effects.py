"""Keeps what runs have left behind: paydata, wounds and ruined gear."""

import json
import random
import sqlite3
from dataclasses import dataclass
from typing import Any

from jackpoint.games import campaign_rules
from jackpoint.games.campaign_rules import Alarm
from jackpoint.games.scenario import DEFAULT_RULESET, Compiled
from jackpoint.games.sheet_rules import SystemSheet
from jackpoint_deck.ui.text import Text

_ACCEPTED = "FROM ledger JOIN journals ON journal = name WHERE accepted"
_LAST_ALARM = (
    "SELECT journal, at, tally, alerted FROM alarms JOIN settlements USING (journal)"
    " WHERE system = ? AND at <= ? ORDER BY at DESC, alarms.rowid DESC LIMIT 1"
)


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
        query = "SELECT data FROM compiled JOIN journals USING (digest) WHERE name = ?"
        (data,) = self.db.execute(query, (journal,)).fetchone()
        rules = campaign_rules.of(Compiled(data).file().ruleset).settlement
        for phrase in kept:
            row = (journal, json.dumps(phrase), text.render(phrase), rules.paydata(phrase))
            self.db.execute("INSERT INTO ledger VALUES (?, ?, ?, ?)", row)

    def reverse(self, journal: str) -> list[str]:
        """Take a run's entry back out, and give what it said. Part of the caller's transaction."""
        return [
            row[0]
            for row in self.db.execute("DELETE FROM ledger WHERE journal = ? RETURNING text", (journal,))
        ]

    def latest(self, count: int) -> list[Effect]:
        """The latest run first. Each has its paydata first, and then the rest as the run told it."""
        order = "max(ledger.rowid) OVER (PARTITION BY journal) DESC, paydata = 0, ledger.rowid"
        query = f"SELECT journal, title, text, paydata {_ACCEPTED} ORDER BY {order} LIMIT ?"
        return [Effect(*row) for row in self.db.execute(query, (count,))]

    def paydata(self) -> int:
        return int(self.db.execute(f"SELECT total(paydata) {_ACCEPTED}").fetchone()[0])


def tally_at(
    db: sqlite3.Connection, number: int, system: SystemSheet, now: int, ruleset: str = DEFAULT_RULESET
) -> int:
    """The dice are seeded by the run that left the tally, so it falls the same however often it is read."""
    rules, row = campaign_rules.of(ruleset).settlement, db.execute(_LAST_ALARM, (number, now)).fetchone()
    if not row:
        return rules.tally(system, None, 0, random.Random(number))
    last = Alarm(system.name, row["tally"], bool(row["alerted"]))
    return rules.tally(system, last, now - row["at"], random.Random(f"{row['journal']} {number}"))
