"""Keeps a decker's nuyen and paydata, as entries that each say why."""

import sqlite3
from dataclasses import dataclass

from jackpoint.base.errors import Problem
from jackpoint.campaign.clock import Clock
from jackpoint.campaign.sheets import Deckers
from jackpoint.games import campaign_rules, titles

LARGEST_AMOUNT = 10**12


@dataclass(frozen=True)
class Entry:
    id: int
    at: int
    amount: int
    reason: str


class Purse:
    table = "nuyen"

    def __init__(self, db: sqlite3.Connection, deckers: Deckers, clock: Clock) -> None:
        self.db = db
        self.deckers = deckers
        self.clock = clock

    def add(self, decker: str, amount: int, reason: str, at: int | None = None) -> int:
        if abs(amount) > LARGEST_AMOUNT:
            raise Problem(f"an entry holds at most {LARGEST_AMOUNT:,}")
        if not reason.strip():
            raise Problem("say what the entry is for")
        with self.db:
            self.deckers.settle()
            query = f"INSERT INTO {self.table} (decker, at, amount, reason) VALUES (?, ?, ?, ?)"
            row = (
                self.deckers.holding(decker).id(decker),
                self.clock.now() if at is None else at,
                amount,
                reason.strip(),
            )
            return self.db.execute(query, row).lastrowid or 0

    def retract(self, entry: int) -> None:
        with self.db:
            self.db.execute(f"DELETE FROM {self.table} WHERE id = ?", (entry,))

    def entries(self, decker: str) -> list[Entry]:
        self.deckers.settle()
        query = f"SELECT id, at, amount, reason FROM {self.table} WHERE decker = ? ORDER BY at, id"
        return [Entry(*row) for row in self.db.execute(query, (self.deckers.holding(decker).id(decker),))]

    def balance(self, decker: str) -> int:
        return sum(entry.amount for entry in self.entries(decker))


class Paydata(Purse):
    table = "paydata"

    def add(self, decker: str, amount: int, reason: str, at: int | None = None) -> int:
        if not (kept := self.deckers.holding(decker)).rules.has_paydata:
            raise Problem(f"{titles.title(kept.ruleset)} has no points of paydata")
        return super().add(decker, amount, reason, at)

    def balance(self, decker: str) -> int:
        """Less what has gone stale."""
        entries = [(entry.at, entry.amount) for entry in self.entries(decker)]
        rules = campaign_rules.of(self.deckers.holding(decker).ruleset).settlement
        return rules.paydata_held(entries, self.clock.now())
