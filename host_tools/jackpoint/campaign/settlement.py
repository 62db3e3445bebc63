"""Carries what runs have left in the ledger over to the campaign's sheets, and back out after a rewind.

It runs before any sheet is read or game time passes, so storing a deck's record never waits for it.
"""

import json
from typing import Protocol

from jackpoint.campaign import sheets
from jackpoint.campaign.clock import Clock
from jackpoint.campaign.database import Database
from jackpoint.campaign.journals import Journals
from jackpoint.campaign.scenarios import Scenarios
from jackpoint.campaign.sheets import Deckers, Systems
from jackpoint.games.campaign_rules import SettlementRules

_STANDING = (
    "SELECT journal FROM (SELECT name AS journal, * FROM journals) WHERE accepted AND ended AND present"
)


class _Campaign(Protocol):
    db: Database
    clock: Clock
    journals: Journals
    scenarios: Scenarios
    deckers: Deckers
    systems: Systems


class Settlement:
    def __init__(self, campaign: _Campaign) -> None:
        self.db = campaign.db
        self.campaign = campaign
        self._settled_at: object = None

    def settle(self) -> None:
        if self._settled_at == self._version():
            return
        with self.db:
            reversed_runs = f"SELECT * FROM settlements WHERE journal NOT IN ({_STANDING})"
            for row in self.db.execute(reversed_runs).fetchall():
                if row["decker"]:
                    self._take_back(row["decker"], row["undo"])
                self.db.execute("DELETE FROM settlements WHERE journal = ?", (row["journal"],))
            new_runs = f"{_STANDING} AND journal NOT IN (SELECT journal FROM settlements)"
            for journal in dict.fromkeys(row[0] for row in self.db.execute(new_runs).fetchall()):
                self._apply(journal)
        # Inside a caller's transaction, this may yet be rolled back.
        self._settled_at = None if self.db.in_transaction else self._version()

    def _version(self) -> object:
        return self.db.total_changes, self.db.execute("PRAGMA data_version").fetchone()[0]

    def _apply(self, journal: str) -> None:
        campaign, now = self.campaign, self.campaign.clock.now()
        entry = campaign.journals.get(journal)
        compiled = campaign.scenarios.compiled(entry.digest)
        assert compiled
        played = compiled.file()
        rules = sheets.game().settlement if played.ruleset == sheets.RULESET else SettlementRules()
        name = rules.decker_in(played)
        decker = campaign.deckers.find(name) if name else None
        rows = self.db.execute("SELECT * FROM ledger WHERE journal = ? ORDER BY rowid", (journal,)).fetchall()
        kept, undo = [json.loads(row["phrase"]) for row in rows], []
        if decker:
            sheet = campaign.deckers.load(decker)
            undo = rules.mark(sheet, kept, played)
            campaign.deckers.store(decker, sheet)
        self.db.execute(
            "INSERT INTO settlements VALUES (?, ?, ?, ?)", (journal, now, decker, json.dumps(undo))
        )
        for row in rows:
            if decker and row["paydata"]:
                query = "INSERT INTO paydata (decker, at, amount, reason, journal) VALUES (?, ?, ?, ?, ?)"
                self.db.execute(
                    query, (decker, now, row["paydata"], f"{entry.title}. {row['text']}", journal)
                )
        for alarm in rules.alarms(kept):
            if system := campaign.systems.find(alarm.system):
                query = "INSERT INTO alarms VALUES (?, ?, ?, ?)"
                self.db.execute(query, (system, journal, alarm.tally, alarm.alerted))

    def _take_back(self, decker: int, undo: str) -> None:
        sheet = self.campaign.deckers.load(decker)
        sheets.game().settlement.unmark(sheet, json.loads(undo))
        self.campaign.deckers.store(decker, sheet)
