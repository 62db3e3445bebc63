"""Carries what runs have left in the ledger over to the campaign's sheets, and back out after a rewind.

It runs before any sheet is read or game time passes, so storing a deck's record never waits for it.
"""

import json
from typing import Protocol

from jackpoint.campaign import scars
from jackpoint.campaign.casting import Casting
from jackpoint.campaign.clock import Clock
from jackpoint.campaign.database import Database
from jackpoint.campaign.journals import Journals
from jackpoint.campaign.memories import TO_READ_AGAIN, Memories
from jackpoint.campaign.scenarios import Scenarios
from jackpoint.campaign.sheets import DECKERS, SYSTEMS, Deckers
from jackpoint.campaign.systems import Systems
from jackpoint.games import campaign_rules

_STANDING = (
    "SELECT journal FROM (SELECT name AS journal, * FROM journals) WHERE accepted AND ended AND present"
)
_REVERSED = f"SELECT * FROM settlements WHERE journal NOT IN ({_STANDING})"
_DUE = f"{_STANDING} AND journal NOT IN (SELECT journal FROM settlements)"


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
        version = self._version()
        if self._settled_at == version:
            return
        query = f"SELECT EXISTS ({_REVERSED}) OR EXISTS ({_DUE}) OR EXISTS ({TO_READ_AGAIN})"
        if not self.db.execute(query).fetchone()[0]:
            # A caller's transaction may yet be rolled back, and a settlement with it.
            self._settled_at = None if self.db.in_transaction else version
            return
        with self.db:  # another process may have got there first, so it looks again under the lock
            for row in self.db.execute(f"{_REVERSED} ORDER BY rowid DESC").fetchall():
                if row["decker"]:
                    self._take_back(row["decker"], row["undo"])
                scars.take_back(self.campaign.systems, row["journal"])
                self.db.execute("DELETE FROM settlements WHERE journal = ?", (row["journal"],))
            for (journal,) in self.db.execute(_DUE).fetchall():
                self._apply(journal)
                self._remember(journal)
            for (journal,) in self.db.execute(TO_READ_AGAIN).fetchall():
                self._remember(journal, again=True)

    def _remember(self, journal: str, again: bool = False) -> None:
        entry = self.campaign.journals.get(journal)
        compiled = self.campaign.scenarios.compiled(entry.digest)
        assert compiled
        Memories(self.db, self.campaign.journals).keep(entry, compiled, again)

    def _version(self) -> object:
        return self.db.total_changes, self.db.execute("PRAGMA data_version").fetchone()[0]

    def _apply(self, journal: str) -> None:
        campaign, now = self.campaign, self.campaign.clock.now()
        entry = campaign.journals.get(journal)
        compiled = campaign.scenarios.compiled(entry.digest)
        assert compiled
        played = compiled.file()
        game, cast = campaign_rules.of(played.ruleset), (entry.digest, played.ruleset)
        rules = game.settlement
        name = rules.decker_in(played) if game.sheets else None
        casting, lost = Casting(self.db), []
        decker = casting.part(*cast, DECKERS, name) if name else None
        if name and casting.has_gone(*cast, DECKERS, name):
            whole = compiled.spellings.get(name, name)
            haul = (
                "paydata, wounds or accounts"
                if game.sheets and game.sheets.has_paydata
                else "wounds or takings"
            )
            lost.append(f"{whole} has left the campaign, so nobody gets its {haul}.")
        rows = self.db.execute("SELECT * FROM ledger WHERE journal = ? ORDER BY rowid", (journal,)).fetchall()
        kept, undo = [json.loads(row["phrase"]) for row in rows], []
        if decker:
            sheet = campaign.deckers.load(decker)
            undo = rules.mark(sheet, kept, played)
            campaign.deckers.store(decker, sheet)
        self.db.execute(
            "INSERT INTO settlements VALUES (?, ?, ?, ?)", (journal, now, decker, json.dumps(undo))
        )
        for row, phrase in zip(rows, kept, strict=True):
            for table, amount in (("paydata", row["paydata"]), ("nuyen", rules.money(phrase))):
                if decker and amount:
                    query = (
                        f"INSERT INTO {table} (decker, at, amount, reason, journal) VALUES (?, ?, ?, ?, ?)"
                    )
                    self.db.execute(query, (decker, now, amount, f"{entry.title}. {row['text']}", journal))
        for alarm in rules.alarms(kept):
            if system := casting.part(*cast, SYSTEMS, alarm.system):
                query = "INSERT INTO alarms VALUES (?, ?, ?, ?)"
                self.db.execute(query, (system, journal, alarm.tally, alarm.alerted))
            elif casting.has_gone(*cast, SYSTEMS, alarm.system):
                whole = compiled.spellings.get(alarm.system, alarm.system)
                sheets = campaign_rules.sheets_of(played.ruleset)
                lost.append(f"{whole} is off the map, so {sheets.its(alarm.tally)} is not kept.")
        for scar in rules.scars(kept):
            where, part = (compiled.spellings.get(each, each) for each in (scar.system, scar.part))
            if system := casting.part(*cast, SYSTEMS, scar.system):
                if not scars.leave(
                    campaign.systems.of(played.ruleset), system, journal, scar._replace(part=part)
                ):
                    lost.append(f"{where} has changed too much to keep what became of {part or 'it'}.")
            elif casting.has_gone(*cast, SYSTEMS, scar.system):
                lost.append(f"{where} is off the map, so what became of {part or 'it'} is not kept.")
        if lost:
            told = " ".join([f"{entry.title} has ended.", *lost])
            campaign.journals.notices.post(f"unsettled {entry.run}", told, journal)

    def _take_back(self, decker: int, undo: str) -> None:
        sheet = self.campaign.deckers.load(decker)
        campaign_rules.of(self.campaign.deckers.numbered(decker).ruleset).settlement.unmark(
            sheet, json.loads(undo)
        )
        self.campaign.deckers.store(decker, sheet)
