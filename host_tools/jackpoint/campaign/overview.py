"""Gives the campaign as plain data, which the commands print and the HTTP API returns."""

from typing import Any

from jackpoint.base import names
from jackpoint.base.game_time import date
from jackpoint.campaign import sheets
from jackpoint.campaign.purses import Purse
from jackpoint.campaign.store import Campaign

Json = dict[str, Any]


def time(campaign: Campaign) -> Json:
    """The date, with the paydata and the tallies that fall as it advances."""
    held = {name: campaign.paydata.balance(name) for name in campaign.deckers.names()}
    tallies = {name: campaign.scenarios.tally(name) for name in campaign.systems.names()}
    return {
        "date": date(campaign.clock.now()),
        "paydata": [{"name": name, "points": points} for name, points in held.items() if points],
        "alarms": [{"name": name, "tally": tally} for name, tally in tallies.items() if tally],
    }


def history(campaign: Campaign, count: int) -> list[Json]:
    """The latest runs, newest first. One has a game date once it has ended and counts."""
    campaign.deckers.settle()
    settled = "SELECT at, json_extract(sheet, '$.name') FROM settlements LEFT JOIN deckers ON id = decker"
    runs = []
    for run in campaign.journals.latest(count):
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


def chart(campaign: Campaign) -> list[Json]:
    """Each system, with its neighbours whichever end the link is written on."""
    systems, places = campaign.systems.all(), campaign.systems.places()
    spelled = {names.key(system.name): system.name for system in systems}
    neighbours: dict[str, set[str]] = {system.name: set() for system in systems}
    for system in systems:
        for other in filter(None, (spelled.get(names.key(link)) for link in system.links)):
            neighbours[system.name].add(other)
            neighbours[other].add(system.name)
    return [
        sheets.rules().system_summary(system)
        | {"tally": campaign.scenarios.tally(system.name)}
        | {"neighbours": sorted(neighbours[system.name]), "place": places.get(system.name)}
        for system in systems
    ]


def decker(campaign: Campaign, name: str) -> Json:
    money = {"nuyen": campaign.nuyen.balance(name), "paydata": campaign.paydata.balance(name)}
    return sheets.rules().decker_summary(campaign.deckers.get(name)) | money


def purse(held: Purse, name: str) -> Json:
    entries = [
        {"id": entry.id, "date": date(entry.at), "amount": entry.amount, "reason": entry.reason}
        for entry in held.entries(name)
    ]
    return {"balance": held.balance(name), "entries": entries}
