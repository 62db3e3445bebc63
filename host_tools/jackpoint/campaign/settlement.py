"""Carries what runs have left in the ledger over to the campaign's sheets, and back out after a rewind.

It runs before any sheet is read or game time passes, so storing a deck's record never waits for it.
"""

import copy
import json
from collections.abc import Iterator
from typing import Any, Protocol

from jackpoint.base import edits
from jackpoint.campaign.clock import Clock
from jackpoint.campaign.database import Database
from jackpoint.campaign.journals import Journals
from jackpoint.campaign.scenarios import Scenarios
from jackpoint.campaign.sheets import Deckers, Systems
from jackpoint.games.scenario import Compiled
from jackpoint.games.sr3 import vocabulary
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import haul, ops, satlink
from jackpoint_rules.sr3.words.sheet import NO_ALERT

_STANDING = (
    "SELECT journal FROM (SELECT name AS journal, * FROM journals) WHERE accepted AND ended AND present"
)
_MOST_WORMS = 6
_WORST_WOUND = marks.BOXES - 1  # by the next run, the decker is at least awake

Change = tuple[list[str], int]
"""The keys that lead to a number on the decker's sheet, and what is added to it."""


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
                    self._take_back(row["decker"], *json.loads(row["undo"]))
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
        start = _first_sheet(campaign.scenarios.compiled(entry.digest))
        decker = campaign.deckers.find(start["name"]) if start else None
        rows = self.db.execute("SELECT * FROM ledger WHERE journal = ? ORDER BY rowid", (journal,)).fetchall()
        phrases = [json.loads(row["phrase"]) for row in rows]
        undo = (
            [self._change(decker, list(_changes(phrases, start))), self._mar(decker, phrases)]
            if decker
            else []
        )
        self.db.execute(
            "INSERT INTO settlements VALUES (?, ?, ?, ?)", (journal, now, decker, json.dumps(undo))
        )
        for row in rows:
            if decker and row["paydata"]:
                query = "INSERT INTO paydata (decker, at, amount, reason, journal) VALUES (?, ?, ?, ?, ?)"
                self.db.execute(
                    query, (decker, now, row["paydata"], f"{entry.title}. {row['text']}", journal)
                )
        for _, name, tally, (alert,) in (phrase for phrase in phrases if phrase[0] == haul.LEFT_SYSTEM):
            if system := campaign.systems.find(name):
                alarm = system, journal, tally, alert != NO_ALERT
                self.db.execute("INSERT INTO alarms VALUES (?, ?, ?, ?)", alarm)

    def _take_back(self, decker: int, changes: list[Change], marred: list[edits.Edit]) -> None:
        self._change(decker, changes)
        sheet = self.campaign.deckers.load(decker)
        edits.take_back(sheet, marred)
        self.campaign.deckers.store(decker, sheet)

    def _mar(self, decker: int, phrases: list[list[Any]]) -> list[edits.Edit]:
        """What the run did to the lists on the sheet: ruined programs, outdated Black Boxes and worms."""
        before = self.campaign.deckers.load(decker)
        after = copy.deepcopy(before)
        for word, *values in phrases:
            programs = after.get("programs", [])
            if word == haul.RUINED:
                (ruined,), rating = values
                known = vocabulary.programs()
                after["programs"] = [
                    p for p in programs if (known[p["name"]], p["rating"]) != (ruined, rating)
                ]
            elif word == satlink.LOST_BOX:
                for box in programs:
                    if box.get("constellation") == vocabulary.keyword(
                        values[0][0], vocabulary.constellations()
                    ):
                        box["obsolete"] = True
            elif word == haul.INFECTED:
                worm = {"type": vocabulary.keyword(values[0][0], vocabulary.worms()), "rating": values[1]}
                after["worms"] = [*after.get("worms", ()), worm][:_MOST_WORMS]
        self.campaign.deckers.store(decker, after)
        return list(edits.between(before, after))

    def _change(self, decker: int, changes: list[Change]) -> list[Change]:
        """Gives the changes that take these back."""
        sheet, undo = self.campaign.deckers.load(decker), []
        for keys, amount in changes:
            holder = sheet
            for key in keys[:-1]:
                holder = holder[key]
            before = holder.get(keys[-1], 0)
            wound = len(keys) == 1
            after = min(max(before + amount, 0), _WORST_WOUND) if wound else max(before + amount, 1)
            holder[keys[-1]] = after
            undo.append((keys, before - after))
        self.campaign.deckers.store(decker, sheet)
        return undo


def _first_sheet(compiled: Compiled | None) -> dict[str, Any]:
    """The SR3 decker as the run began. Other rulesets have none."""
    if not compiled or compiled.file().ruleset != "sr3":
        return {}
    return next(dict(values) for field, _, values in compiled.file().section(0) if field == "decker")


def _changes(phrases: list[list[Any]], start: dict[str, Any]) -> Iterator[Change]:
    """Differences from the start of the run, so that what the GM has changed since then stands."""
    for word, *values in phrases:
        if word == ops.TOOK_WOUNDS:
            for track, boxes in zip(("stun", "physical"), values, strict=True):
                yield [track], boxes - start.get(track, 0)
        elif word == haul.BURNT_MPCP:
            yield ["deck", "mpcp"], -values[0]
