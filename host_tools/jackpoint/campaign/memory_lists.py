"""Lists what the campaign remembers, under present names, and forgets what the GM chooses."""

import collections
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from jackpoint.base import names
from jackpoint.base.errors import Problem, Stale
from jackpoint.campaign import identities, recollection, revisions
from jackpoint.campaign.memories import KEY, STANDING, Key, key_of
from jackpoint.campaign.sheets import DECKERS, SYSTEMS
from jackpoint.campaign.store import Campaign
from jackpoint.games import campaign_rules
from jackpoint.games.story import memory

_AS_A_WHOLE = ""
_AT_A_TIME = 500


class Item(NamedTuple):
    id: int
    host: str | None
    scenario: str | None
    """Of what is kept with a scenario, and not with a host."""
    decker: str | None
    """None if it holds for whoever comes."""
    what: str
    name: str
    detail: str


class Choice(NamedTuple):
    """Each narrows it. A scenario stands for all that it would start with."""

    host: str | None = None
    decker: str | None = None
    scenario: str | None = None


class Holder(NamedTuple):
    kind: Literal["host", "decker"]
    name: str
    items: int


class MemoryLists:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.db = campaign, campaign.db
        self._found: dict[Key, Item] | None = None

    def read(self) -> Iterator[None]:
        """Pauses now and then, so that it can be paced. The lists are of this moment, once it is done.

        What belonged to a sheet or a scenario that has been removed is left out.
        """
        self.campaign.deckers.settle()
        known = identities.Identities(self.db)
        deckers, hosts, parts = known.names(DECKERS), known.names(SYSTEMS), known.names_of_parts()
        scenarios = dict(self.db.execute("SELECT uid, name FROM scenarios").fetchall())
        found: dict[Key, Item] = {}
        for count, row in enumerate(self.db.execute(STANDING.format("")).fetchall()):
            if not count % _AT_A_TIME:
                yield
            decker, host, _, thing, item, _ = key = key_of(row)
            who, where = (
                _present(deckers, decker, row["decker_name"]),
                _present(hosts, host, row["host_name"]),
            )
            if thing == memory.WAY:
                name = _present(hosts, item, row["name"])
            else:
                name = parts.get((host, thing, item), row["name"])
            is_there = (who or not decker) and (where or not host or host in scenarios)
            if name and is_there and row["value"] != "null":
                found[key] = Item(
                    row["id"], where, scenarios.get(host), who, row["label"], name, row["detail"]
                )
            else:
                found.pop(key, None)
        self._found = found

    def _all(self) -> dict[Key, Item]:
        if self._found is None:
            list(self.read())
        return self._found or {}

    def _chosen(self, choice: Choice) -> dict[Key, Item]:
        found = self._all()
        tests = [self._of_scenario(choice.scenario)] if choice.scenario else []
        if choice.host:
            host = self._name(choice.host, "host", found)
            tests.append(lambda key, item: item.host == host)
        if choice.decker:
            decker = self._name(choice.decker, "decker", found)
            tests.append(lambda key, item: item.decker == decker)
        return {key: item for key, item in found.items() if all(test(key, item) for test in tests)}

    def _name(self, name: str, kind: str, found: dict[Key, Item]) -> str:
        kept = self.campaign.systems if kind == "host" else self.campaign.deckers
        known = [name for game in kept.games() for name in game.names()]
        known += filter(None, (getattr(item, kind) for item in found.values()))
        return names.look_up(name, {each: each for each in known}, kind)

    def _of_scenario(self, name: str) -> Callable[[Key, Item], bool]:
        scenarios = self.campaign.scenarios
        played = scenarios.get(name)
        naming = recollection.naming_in(self.db, scenarios.uid(name), played)
        rules = campaign_rules.of(played.ruleset).sheets
        systems = rules.sheets_in(played)[1] if rules else ()
        hosts = {naming.host(each) for each in (None, _AS_A_WHOLE, *(system.name for system in systems))}
        return lambda key, item: key[0] in ("", naming.decker) and key[1] in hosts

    def items(self, choice: Choice) -> list[Item]:
        """By host or scenario, each with what holds for everybody first, and then by decker."""

        def order(item: Item) -> tuple[object, ...]:
            place = item.host or item.scenario
            return not place, not item.host, names.key(place or ""), names.key(item.decker or ""), item.id

        return sorted(self._chosen(choice).values(), key=order)

    def holders(self) -> list[Holder]:
        items = self._all().values()
        kinds: tuple[Literal["host", "decker"], ...] = ("host", "decker")
        counts = {kind: collections.Counter(getattr(item, kind) for item in items) for kind in kinds}
        return [
            Holder(kind, name, counts[kind][name])
            for kind in kinds
            for name in sorted(filter(None, counts[kind]), key=names.key)
        ]

    def forget(self, choice: Choice, revision: str | None = None) -> list[Item]:
        """Gives what has been forgotten."""
        with self.db:
            self._found = None
            chosen = self._chosen(choice)
            if revision not in (None, revision_of(list(chosen.values()))):
                raise Stale("What is remembered has changed since you saw it, so nothing was forgotten.")
            self._delete(list(chosen))
        return list(chosen.values())

    def forget_items(self, numbers: list[int]) -> list[Item]:
        with self.db:
            self._found = None
            by_number = {item.id: (key, item) for key, item in self._all().items()}
            if unknown := [number for number in numbers if number not in by_number]:
                raise Problem(f"nothing is remembered under the number {unknown[0]}")
            self._delete([by_number[number][0] for number in numbers])
        return [by_number[number][1] for number in dict.fromkeys(numbers)]

    def _delete(self, keys: list[Key]) -> None:
        """Of every run, or an earlier memory would come back."""
        self.db.executemany(f"DELETE FROM memories WHERE ({KEY}) = (?, ?, ?, ?, ?, ?)", keys)
        self._found = None


def revision_of(items: list[Item]) -> str:
    return revisions.of(sorted(item.id for item in items))


def _present(known: dict[str, str], lasting: str, then: str) -> str | None:
    return known.get(lasting, None if identities.is_a_sheets(lasting) else then)
