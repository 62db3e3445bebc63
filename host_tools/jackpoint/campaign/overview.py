"""Gives the campaign as plain data, which the commands print and the HTTP API returns."""

from collections.abc import Iterable, Iterator
from typing import Any

from jackpoint.base import names
from jackpoint.base.game_time import date
from jackpoint.campaign import run_effects
from jackpoint.campaign.preparation import Preparation
from jackpoint.campaign.purses import Purse
from jackpoint.campaign.store import Campaign
from jackpoint.games import campaign_rules
from jackpoint.games.scenario import DEFAULT_RULESET

Json = dict[str, Any]


def time(campaign: Campaign) -> Json:
    """The date, with the paydata and the tallies that fall as it advances."""
    return time_with(campaign, every_system(campaign))


def time_with(campaign: Campaign, mapped: Iterable[Json]) -> Json:
    held = {
        name: campaign.paydata.balance(name) for kept in campaign.deckers.games() for name in kept.names()
    }
    return {
        "date": date(campaign.clock.now()),
        "paydata": [{"name": name, "points": points} for name, points in held.items() if points],
        "alarms": [_alarm(each) for each in mapped if each["tally"]],
    }


def _alarm(system: Json) -> Json:
    found = {"name": system["name"], "tally": system["tally"]}
    if "measure" in system:
        found["left"] = campaign_rules.sheets_of(system["ruleset"]).still_has(system["tally"])
    return found


def history(campaign: Campaign, count: int, of: str | None = None) -> list[Json]:
    """The latest runs, or those `of` one decker, newest first. One has a game date once it counts."""
    campaign.deckers.settle()
    if of:
        query = "SELECT journal FROM settlements WHERE decker = ? ORDER BY rowid DESC LIMIT ?"
        rows = campaign.db.execute(query, (campaign.deckers.holding(of).id(of), count)).fetchall()
    latest = [campaign.journals.get(name) for (name,) in rows] if of else campaign.journals.latest(count)
    settled = "SELECT at, json_extract(sheet, '$.name') FROM settlements LEFT JOIN deckers ON id = decker"
    runs = []
    for run in latest:
        at, decker = campaign.db.execute(f"{settled} WHERE journal = ?", (run.name,)).fetchone() or (
            None,
            None,
        )
        effects = campaign.db.execute("SELECT text FROM ledger WHERE journal = ? ORDER BY rowid", (run.name,))
        status = "not accepted" if not run.accepted else "ended" if run.ended else "under way"
        runs.append(
            {"name": run.name, "title": run.title, "started": run.started, "status": status, "decker": decker}
            | {"date": None if at is None else date(at), "effects": [row[0] for row in effects]}
        )
    return runs


def chart(campaign: Campaign, ruleset: str = DEFAULT_RULESET) -> list[Json]:
    return list(systems(campaign, ruleset))


def every_system(campaign: Campaign) -> Iterator[Json]:
    return (each for kept in campaign.systems.games() for each in systems(campaign, kept.ruleset))


def systems(campaign: Campaign, ruleset: str = DEFAULT_RULESET) -> Iterator[Json]:
    """One at a time, each with its neighbours whichever end the link is written on."""
    kept, now = campaign.systems.of(ruleset), campaign.clock.now()
    rules, written, places = kept.rules, kept.written(), kept.places()
    spelled = {names.key(name): name for name in kept.names()}
    neighbours: dict[str, set[str]] = {name: set() for name in spelled.values()}
    for name, link in kept.links():
        if (other := spelled.get(names.key(link))) and other != name:
            neighbours[name].add(other)
            neighbours[other].add(name)
    for number, sheet in written:
        system = kept.check(sheet, sheet["name"])
        yield (
            rules.system_summary(system)
            | {"tally": run_effects.tally_at(campaign.db, number, system, now, ruleset)}
            | {"neighbours": sorted(neighbours[sheet["name"]]), "place": places.get(system.name)}
            | ({} if rules.measure == "tally" else {"measure": rules.measure})
            | {"ruleset": ruleset, "under": spelled.get(names.key(sheet.get(rules.under, "")))}
        )


def scenarios(campaign: Campaign) -> Iterator[Json]:
    """One at a time, each with the reason why it cannot be played, if there is one."""
    campaign.deckers.settle()
    prepared = Preparation(campaign.db)
    for uid, scenario in prepared.scenarios.items():
        yield {"name": scenario.name, "trouble": prepared.trouble(uid)}


def decker(campaign: Campaign, name: str) -> Json:
    money = {"nuyen": campaign.nuyen.balance(name), "paydata": campaign.paydata.balance(name)}
    kept = campaign.deckers.holding(name)
    revision = kept.revision(name)  # taken first, so it is never the newer of the two
    return kept.rules.decker_summary(kept.get(name)) | money | {"revision": revision, "ruleset": kept.ruleset}


def purse(held: Purse, name: str) -> Json:
    entries = [
        {"id": entry.id, "date": date(entry.at), "amount": entry.amount, "reason": entry.reason}
        for entry in held.entries(name)
    ]
    return {"balance": held.balance(name), "entries": entries}
