"""Runs each decker's workshop in a campaign: gives orders, lets time pass, and takes either back."""

import itertools
import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from jackpoint.base.errors import Problem, Stale
from jackpoint.base.game_time import date
from jackpoint.base.two_wordings import TwoWordings
from jackpoint.campaign import revisions, workshop_undo
from jackpoint.campaign.workshop_inputs import Inputs, workshop_rules
from jackpoint.campaign.workshop_log import ChangeLog
from jackpoint.games import campaign_rules, titles
from jackpoint.games.campaign_rules import Affairs, Json

if TYPE_CHECKING:
    from jackpoint.campaign.store import Campaign


class _Working(Protocol):
    def as_json(self) -> Json: ...

    def warn(self, message: str) -> None: ...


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


def _paydata_lost(campaign: "Campaign", decker: str, until: int) -> str | None:
    entries = [(entry.at, entry.amount) for entry in campaign.paydata.entries(decker)]
    rules = campaign_rules.of(campaign.deckers.ruleset).settlement
    held, left = (rules.paydata_held(entries, at) for at in (campaign.clock.now(), until))
    if left >= held:
        return None
    return (
        f"Waiting costs {decker} {held - left} of {held} paydata, which goes stale unless it is fenced first."
    )


class Workshop:
    def __init__(self, campaign: "Campaign", decker: str | None = None) -> None:
        """The decker need not be named if the campaign has only one."""
        known = campaign.deckers.names()
        if not known:
            game = titles.title(campaign.deckers.ruleset)
            theirs = f"the workshop is for deckers of {game}, and the campaign has none"
            none = theirs if campaign.deckers.games() else "the campaign has no deckers yet"
            raise TwoWordings(f"{none}; see: jackpoint decker --help", none)
        if not decker and len(known) > 1:
            whose = ", ".join(known)
            raise TwoWordings(f"say whose workshop with --decker: {whose}", f"say whose workshop: {whose}")
        self.campaign, self.db, self.inputs = campaign, campaign.db, Inputs(campaign)
        self.rules = workshop_rules()
        self.id = campaign.deckers.id(decker or known[0])
        self.name: str = campaign.deckers.load(self.id)["name"]
        self.log = ChangeLog(campaign, self.id, self.name)

    def current(self) -> Any:
        """The game's shop, as things stand. Nothing is stored."""
        campaign, now = self.campaign, self.campaign.clock.now()
        affairs = Affairs(
            sheet=campaign.deckers.get(self.name),
            bench=self.log.stored()["bench"],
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

    def revision(self) -> str:
        """Differs whenever the sheet, the bench, the money or the clock does, and after each order."""
        campaign, order = self.campaign, self.log.last_order()
        money = [purse.balance(self.name) for purse in (campaign.nuyen, campaign.paydata)]
        return revisions.of(self.id, self.log.stored(), money, campaign.clock.now(), order and order["id"])

    def estimate(self, order: object, working: W) -> Outcome[W]:
        """What the order would do. Broken rules are listed, not refused."""
        return self._carry_out(self.current(), order, working)

    def give(self, order: object, working: W, allow: bool = False, revision: str | None = None) -> Outcome[W]:
        with self.db:
            if revision is not None and revision != self.revision():
                raise Stale(
                    f"Nothing was done, as {self.name}'s sheet, money or date has changed. Look again first."
                )
            self.catch_up()
            shop = self.current()
            outcome = self._carry_out(shop, order, working)
            self.rules.approve(working, allow)
            changes = self.rules.changes(shop)
            self.log.save(changes, outcome.title)
            if changes.waited:
                seen = self.history(1)[0]["id"]
                self.campaign.clock.advance(changes.waited)
                (latest,) = self.history(1)
                outcome.news.extend(news["text"] for news in latest["news"] if latest["id"] > seen)
        return outcome

    def catch_up(self) -> None:
        """Stores what passing time has done. If the clock has gone back, that is taken back first."""
        with self.db:
            while (last := self.log.last()) and not last["title"] and last["at"] > self.campaign.clock.now():
                self.log.take_back(last)
            self.log.save(self.rules.changes(self.current()), None)

    def undo(self, revision: str | None = None) -> str:
        """As if the last order had never been given: the time since then passes again without it."""
        with self.db:
            order = self.log.last_order()
            if revision is not None and revision != self.undo_revision():
                last = f"The last order is now: {order['title']}." if order else "No order is left."
                raise Stale(f"Nothing was undone, as {self.name}'s workshop has changed. {last}")
            if not order:
                raise Problem(f"there is nothing to undo in {self.name}'s workshop")
            change = workshop_undo.clock_change(self.db, order, self.campaign.clock.now())
            while (latest := self.log.last()) and latest["id"] >= order["id"]:
                self.log.take_back(latest)
            workshop_undo.hand_over(self.db, change)
            self.campaign.clock.advance(0 if change.blocker else -change.minutes)
        return str(order["title"])

    def undoable(self) -> str | None:
        order = self.log.last_order()
        return order["title"] if order else None

    def undo_warnings(self) -> list[str]:
        """What an undo would do that its title does not say."""
        order, now = self.log.last_order(), self.campaign.clock.now()
        return list(workshop_undo.warnings(self.db, order, now, self.log.stored())) if order else []

    def undo_revision(self) -> str:
        """Differs when an undo would take back another order, or has other warnings."""
        order = self.log.last_order()
        return revisions.of(order and [order["id"], order["title"]], self.undo_warnings())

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

    def _carry_out(self, shop: Any, order: object, working: W) -> Outcome[W]:
        title = self.rules.carry_out(shop, order, working)
        changes = self.rules.changes(shop)
        if changes.waited:
            for name in self.campaign.deckers.names():
                if loss := _paydata_lost(self.campaign, name, changes.now + changes.waited):
                    working.warn(loss)
        return Outcome(title, working, [text for _, text in changes.news])
