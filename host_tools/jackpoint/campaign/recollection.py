"""Compiles a scenario with what the campaign remembers of its decker and its hosts."""

import functools
import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.campaign.identities import Identities
from jackpoint.campaign.memories import STANDING, Key, Naming, key_of
from jackpoint.campaign.sheets import DECKERS, SYSTEMS
from jackpoint.games import campaign_rules, scenario
from jackpoint.games.campaign_rules import Json
from jackpoint.games.scenario import Compiled, Scenario
from jackpoint.games.story import memory
from jackpoint.games.story.memory import About

_UNUSABLE = "Some of it cannot be used, so all of it is left out. Forget what it starts with, to mend that."


def naming_in(db: sqlite3.Connection, uid: str, played: Scenario) -> Naming:
    """For the scenario with this `uid`, as it stands."""
    identities, game = Identities(db, played.ruleset), campaign_rules.of(played.ruleset)
    name = game.sheets.sheets_in(played)[0].name if game.sheets else game.memory.decker(played.sections()[0])
    decker = identities.of_name(uid, DECKERS, name)
    return Naming(
        identities, uid, decker, functools.cache(lambda name: identities.of_name(uid, SYSTEMS, name))
    )


def version(db: sqlite3.Connection) -> list[Any]:
    """Differs whenever what is remembered may have, or a host that the GM has opened a way to."""
    rows = "SELECT count(*), total(id) FROM memories"
    ways = f"SELECT item FROM memories WHERE fact = '{memory.CHANGE}' AND thing = '{memory.WAY}'"
    hosts = (
        f"SELECT group_concat(sheet) FROM systems WHERE uid IN ({ways}"
        f" UNION SELECT holder FROM identities WHERE lasting IN ({ways}))"
    )
    renames = "SELECT count(*), max(rowid) FROM identities"
    settled = "SELECT group_concat(journal) FROM settlements"
    if not (found := list(db.execute(rows).fetchone()))[0]:
        return found
    # A scenario's own sheet is the campaign's of the same name, for as long as there is one.
    keys = [f"SELECT group_concat(key || uid) FROM {kind}" for kind in (DECKERS, SYSTEMS)]
    return found + [tuple(db.execute(query).fetchone()) for query in (hosts, renames, settled, *keys)]


class Recollection:
    """The `Past` of one scenario."""

    def __init__(
        self, db: sqlite3.Connection, uid: str, played: Scenario, sheet: Callable[[str], Json]
    ) -> None:
        """`sheet` gives one of the map's systems as a scenario would have it."""
        self.db, self.played, self.sheet = db, played, sheet
        self.naming = naming_in(db, uid, played)
        self.warnings: list[str] = []
        self._by_host: dict[str, dict[Key, sqlite3.Row]] = {}

    def compile(self, campaign: str, story: bool) -> Compiled:
        if self.db.execute(
            "SELECT 1 FROM memories WHERE decker IN ('', ?)", (self.naming.decker,)
        ).fetchone():
            rules = campaign_rules.of(self.played.ruleset).memory
            try:
                played = rules.widened(self.played, self)
                return scenario.compile_for_deck(
                    played, campaign, story, functools.partial(rules.recall, played, self)
                )
            except (Problem, LookupError, TypeError, ValueError):  # as after an export was edited by hand
                self.warnings = [_UNUSABLE]
        return scenario.compile_for_deck(self.played, campaign, story)

    def _held(self, host: str) -> dict[Key, sqlite3.Row]:
        if host not in self._by_host:
            query = STANDING.format("WHERE host = ? AND memories.decker IN ('', ?)")
            self._by_host[host] = {
                key_of(row): row for row in self.db.execute(query, (host, self.naming.decker))
            }
        return self._by_host[host]

    def _find(self, about: About) -> sqlite3.Row | None:
        held = self._held(self.naming.host(about.host))
        return held.get(self.naming.key(about)) if held else None

    def value(self, about: About) -> Any:
        found = self._find(about)
        return json.loads(found["value"]) if found else None

    def age(self, about: About) -> int:
        found = self._find(about)
        return int(found["age"]) if found else 0

    def additions(self, host: str, thing: str, present: Iterable[str]) -> Iterator[tuple[str, Any]]:
        lasting = self.naming.host(host)
        held = self._held(lasting).values()
        if not (rows := [row for row in held if (row["fact"], row["thing"]) == (memory.CHANGE, thing)]):
            return
        there = {self.naming.item(lasting, thing, name) for name in present}
        for row in rows:
            if row["item"] not in there and (value := json.loads(row["value"])) is not None:
                name = self._systems.get(row["item"]) if thing == memory.WAY else row["name"]
                yield from [(name, value)] if name else ()

    @functools.cached_property
    def _systems(self) -> dict[str, str]:
        return self.naming.identities.names(SYSTEMS)

    def on_the_map(self, name: str) -> Json | None:
        try:
            return self.sheet(name)
        except Problem:
            return None

    def warn(self, sentence: str) -> None:
        if sentence not in self.warnings:
            self.warnings.append(sentence)
