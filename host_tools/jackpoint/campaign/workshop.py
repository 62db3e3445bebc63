"""Runs each decker's workshop in a campaign: gives orders, lets time pass, and takes either back."""

import contextlib
import itertools
import json
from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Row
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from jackpoint.base import edits
from jackpoint.base.errors import Problem
from jackpoint.base.game_time import date
from jackpoint.campaign.workshop_inputs import Inputs, workshop_rules
from jackpoint.games.campaign_rules import Affairs, Changes, Json

if TYPE_CHECKING:
    from jackpoint.campaign.store import Campaign


class _Working(Protocol):
    def as_json(self) -> Json: ...


W = TypeVar("W", bound=_Working)


@dataclass(frozen=True)
class Outcome(Generic[W]):
    title: str
    working: W
    news: list[str]

    def as_json(self) -> dict[str, Any]:
        return {"title": self.title, **self.working.as_json(), "news": self.news}


def catch_up(campaign: "Campaign") -> None:
    for name in campaign.deckers.names():
        Workshop(campaign, name).catch_up()


class Workshop:
    def __init__(self, campaign: "Campaign", decker: str | None = None) -> None:
        """The decker need not be named if the campaign has only one."""
        known = campaign.deckers.names()
        if not known:
            raise Problem("the campaign has no deckers yet; see: jackpoint decker --help")
        if not decker and len(known) > 1:
            raise Problem(f"say whose workshop with --decker: {', '.join(known)}")
        self.campaign, self.db, self.inputs = campaign, campaign.db, Inputs(campaign)
        self.rules = workshop_rules()
        self.id = campaign.deckers.id(decker or known[0])
        self.name: str = campaign.deckers.load(self.id)["name"]

    def current(self) -> Any:
        """The game's shop, as things stand. Nothing is stored."""
        campaign, now = self.campaign, self.campaign.clock.now()
        affairs = Affairs(
            sheet=campaign.deckers.get(self.name),
            bench=self._stored()["bench"],
            now=now,
            seed=f"{campaign.id} {self.id} {now}",
            nuyen=campaign.nuyen.balance(self.name),
            paydata=campaign.paydata.balance(self.name),
            runs=self.inputs.runs(self.id),
            systems=self.inputs.systems,
        )
        return self.rules.open_shop(affairs)

    def shown(self, shop: Any) -> Json:
        shown = self.rules.shown(shop)
        shown["warnings"] += [
            f"The scenario {name} has its own sheet for {self.name}, which the workshop does not change."
            for name in self.inputs.copies_of(self.name)
        ]
        return shown

    def estimate(self, order: object, working: W) -> Outcome[W]:
        """What the order would do. Broken rules are listed, not refused."""
        return self._carry_out(self.current(), order, working)

    def give(self, order: object, working: W, allow: bool = False) -> Outcome[W]:
        with self._writing():
            self.catch_up()
            shop = self.current()
            outcome = self._carry_out(shop, order, working)
            self.rules.approve(working, allow)
            changes = self.rules.changes(shop)
            self._save(changes, outcome.title)
            if changes.waited:
                seen = self.history(1)[0]["id"]
                self.campaign.clock.advance(changes.waited)
                (latest,) = self.history(1)
                outcome.news.extend(news["text"] for news in latest["news"] if latest["id"] > seen)
        return outcome

    def catch_up(self) -> None:
        """Stores what passing time has done. If the clock has gone back, that is taken back first."""
        with self._writing():
            while (last := self._last()) and not last["title"] and last["at"] > self.campaign.clock.now():
                self._take_back(last)
            self._save(self.rules.changes(self.current()), None)

    def undo(self) -> str:
        """As if the last order had never been given: the time since then passes again without it."""
        with self._writing():
            if not (title := self.undoable()):
                raise Problem(f"there is nothing to undo in {self.name}'s workshop")
            while last := self._last():
                self._take_back(last)
                if last["title"]:
                    clock = self.campaign.clock
                    clock.advance(-min(last["waited"], max(0, clock.now() - last["at"])))
                    break
        return title

    def undoable(self) -> str | None:
        query = "SELECT title FROM workshop_changes WHERE decker = ? AND title NOT NULL ORDER BY id DESC"
        return next((str(row[0]) for row in self.db.execute(f"{query} LIMIT 1", (self.id,))), None)

    def history(self, count: int) -> list[dict[str, Any]]:
        """The latest orders and news, newest first."""
        query = "SELECT id, at, title, working, news FROM workshop_changes WHERE decker = ?"
        query += " AND (title NOT NULL OR news != '[]') ORDER BY id DESC LIMIT ?"
        return [
            {"id": number, "date": date(at), "title": title, "working": json.loads(working)}
            | {"news": [{"date": date(moment), "text": text} for moment, text in json.loads(news)]}
            for number, at, title, working, news in self.db.execute(query, (self.id, count))
        ]

    def ledger(self) -> list[dict[str, Any]]:
        entries = self.campaign.nuyen.entries(self.name)
        balances = itertools.accumulate(entry.amount for entry in entries)
        return [
            {"date": date(entry.at), "amount": entry.amount, "balance": balance, "reason": entry.reason}
            for entry, balance in zip(entries, balances, strict=True)
        ]

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        """Locks before reading, as the console and a command may both be at work."""
        with self.db:
            if not self.db.in_transaction:
                self.db.execute("BEGIN IMMEDIATE")
            yield

    def _carry_out(self, shop: Any, order: object, working: W) -> Outcome[W]:
        title = self.rules.carry_out(shop, order, working)
        return Outcome(title, working, [text for _, text in self.rules.changes(shop).news])

    def _stored(self) -> dict[str, Any]:
        self.campaign.deckers.settle()
        row = self.db.execute("SELECT bench FROM workshop_benches WHERE decker = ?", (self.id,)).fetchone()
        return {"sheet": self.campaign.deckers.load(self.id), "bench": json.loads(row[0]) if row else {}}

    def _store(self, sheet: dict[str, Any], bench: dict[str, Any]) -> None:
        self.campaign.deckers.store(self.id, sheet)
        self.db.execute("INSERT OR REPLACE INTO workshop_benches VALUES (?, ?)", (self.id, json.dumps(bench)))

    def _save(self, changes: Changes, title: str | None) -> None:
        after = {"sheet": changes.sheet, "bench": changes.bench}
        before = self._stored() | {"sheet": self.campaign.deckers.get(self.name).written()}
        changed = list(edits.between(before, after))
        if not (changed or title):
            return
        self._store(**after)
        entries = {
            "nuyen": [self.campaign.nuyen.add(self.name, *payment) for payment in changes.payments],
            "paydata": [self.campaign.paydata.add(self.name, -n, why) for n, why in changes.paydata_taken],
        }
        details = [changes.working, changes.news, changed, entries]
        self.db.execute(
            "INSERT INTO workshop_changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            (self.id, changes.now, title, *map(json.dumps, details), changes.waited),
        )

    def _last(self) -> Row | None:
        query = "SELECT * FROM workshop_changes WHERE decker = ? ORDER BY id DESC LIMIT 1"
        last: Row | None = self.db.execute(query, (self.id,)).fetchone()
        return last

    def _take_back(self, change: Row) -> None:
        stored = self._stored()
        edits.take_back(stored, json.loads(change["edits"]))
        self.campaign.deckers.check(stored["sheet"], f"{self.name}'s sheet has changed too much to undo this")
        self._store(**stored)
        entries = json.loads(change["entries"])
        for name, purse in (("nuyen", self.campaign.nuyen), ("paydata", self.campaign.paydata)):
            for entry in entries[name]:
                purse.retract(entry)
        self.db.execute("DELETE FROM workshop_changes WHERE id = ?", (change["id"],))
