"""Says in words what a campaign holds that another copy of it lacks."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from jackpoint.base import game_time, toml_file
from jackpoint.campaign import firefight, revisions
from jackpoint.campaign.decks import Decks
from jackpoint.campaign.sheets import Sheets
from jackpoint.campaign.store import Campaign
from jackpoint.games import titles

_MOST_NAMED = 8


@dataclass(frozen=True)
class Losses:
    runs: list[str]
    """Those that have been played since, which are lost unless they are kept."""
    can_keep_runs: bool
    changes: list[str]
    """What is lost either way."""

    @property
    def revision(self) -> str:
        """It holds while a run goes on, and changes when one begins or ends."""
        return revisions.of(self.runs, self.changes)

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"revision": self.revision}


def describe_run(campaign: Campaign, run: str) -> str:
    entry = campaign.journals.get(run)
    deck = Decks(campaign.db).title(entry.deck)
    state = ("ended" if entry.ended else "in play") + ("" if entry.accepted else ", not accepted")
    effects = campaign.db.execute("SELECT text FROM ledger WHERE journal = ? ORDER BY rowid", (entry.name,))
    haul = "; ".join(row[0].rstrip(".") for row in effects)
    return f"{entry.title} on {deck} ({state})" + (f": {haul}" if haul else "")


def everything(campaign: Campaign) -> str:
    counts = (
        _counted(campaign.db.execute(f"SELECT count(*) FROM {what}s").fetchone()[0], what)
        for what in ("decker", "system", "scenario")
    )
    return f"All of the campaign {campaign.name}: {', '.join(counts)}"


def changes(now: Campaign, then: Campaign) -> Iterator[str]:
    """Both are settled first, so that what a run leaves in both is no difference."""
    now.deckers.settle()
    then.deckers.settle()
    if now.name != then.name:
        yield f"The name {now.name}: it becomes {then.name}"
    if (date := game_time.date(now.clock.now())) != (earlier := game_time.date(then.clock.now())):
        yield f"Game time: it goes from {date} to {earlier}"
    if now.ruleset != then.ruleset:
        yield f"Its game, {titles.title(now.ruleset)}: it becomes {titles.title(then.ruleset)}"
    named = "json_extract(sheet, '$.name')"
    yield from _differences(
        now.db, then.db, "decker", f"{named}, json_array(ruleset, sheet)", _as_written(now.deckers)
    )
    yield from _differences(
        now.db, then.db, "system", f"{named}, json_array(ruleset, sheet)", _as_written(now.systems)
    )
    yield from _differences(
        now.db, then.db, "scenario", "name, source", lambda text: toml_file.parse(text, "")
    )
    yield from _differences(
        now.db, then.db, "handout", "title, json_array(text, tie, goes_to, picture_digest)", str
    )
    kept = {each.name for each in firefight.load(then.db).combatants}
    if entered := [each.name for each in firefight.load(now.db).combatants if each.name not in kept]:
        yield f"In the firefight: {_listed(entered)}"
    ours, theirs = (
        {each for kept in campaign.systems.games() for each in kept.places().items()}
        for campaign in (now, then)
    )
    if moved := {name for name, _ in ours - theirs}:
        yield f"Places on the map: {_listed(sorted(moved))}"
    deckers = dict(now.db.execute(f"SELECT id, {named} FROM deckers").fetchall())
    for table in ("nuyen", "paydata"):
        for decker, entries in _missing(
            now.db, then.db, f"SELECT decker, amount, reason FROM {table}"
        ).items():
            told = [f"{amount:+,} ({reason})" for amount, reason in entries]
            yield f"{deckers[decker]}'s {table}: {_listed(told)}"
    query = "SELECT decker, title FROM workshop_changes WHERE title NOT NULL"
    for decker, orders in _missing(now.db, then.db, query).items():
        yield f"{deckers[decker]}'s orders in the workshop: {_listed([title for (title,) in orders])}"


def _as_written(sheets: Sheets[Any]) -> Callable[[str], object]:
    def meaning(text: str) -> object:
        ruleset, sheet = json.loads(text)
        kept = sheets.of(ruleset)
        return ruleset, kept.check(json.loads(sheet), kept.what).written() if kept.is_usable else sheet

    return meaning


def _differences(
    now: sqlite3.Connection,
    then: sqlite3.Connection,
    what: str,
    columns: str,
    meaning: Callable[[str], object],
) -> Iterator[str]:
    """`columns` give a name and a text. Two texts may differ, and yet have the same `meaning`."""
    ours, theirs = (
        {row[1]: (row[0], row[2]) for row in db.execute(f"SELECT uid, {columns} FROM {what}s ORDER BY key")}
        for db in (now, then)
    )
    gone = {uid: name for name, (uid, _) in theirs.items() if name not in ours}
    added, changed = [], []
    for name, (uid, text) in ours.items():
        if name in theirs:
            if text != theirs[name][1] and meaning(text) != meaning(theirs[name][1]):
                changed.append(name)
        elif uid in gone:
            changed.append(f"{name} (once {gone.pop(uid)})")
        else:
            added.append(name)
    for heading, names in (
        ("The new", added),
        ("Changes to the", changed),
        ("The removal of the", [*gone.values()]),
    ):
        if names:
            yield f"{heading} {what}{'s' * (len(names) > 1)} {_listed(names)}"


def _missing(now: sqlite3.Connection, then: sqlite3.Connection, query: str) -> dict[int, list[list[Any]]]:
    """The rows that only `now` has, by their first column."""
    ours, theirs = (Counter(map(tuple, db.execute(query))) for db in (now, then))
    found: dict[int, list[list[Any]]] = {}
    for decker, *rest in (ours - theirs).elements():
        found.setdefault(decker, []).append(rest)
    return found


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _counted(count: int, what: str) -> str:
    return f"{count} {what}{'s' * (count != 1)}"
