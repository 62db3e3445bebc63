"""Keeps the campaign's scenarios as the GM wrote them, and each compiled form that a deck has been sent.

In place of a decker's or a system's sheet, a scenario may give the name of one of the campaign's. It then
plays with that sheet as it stands when it is sent.
"""

import json
from typing import Any, Protocol

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.campaign import run_effects, sheets
from jackpoint.campaign.clock import Clock
from jackpoint.campaign.database import Database
from jackpoint.campaign.sheets import Deckers, Systems
from jackpoint.games import scenario
from jackpoint.games.scenario import Compiled, Scenario


class _Campaign(Protocol):
    id: str
    db: Database
    clock: Clock
    deckers: Deckers
    systems: Systems

    def catch_up(self) -> None: ...


def _may_name_sheets(raw: dict[str, Any]) -> bool:
    """In another game's scenario, `decker` and `systems` mean whatever that game says."""
    ruleset = next((raw[key] for key in raw if names.key(key) == "ruleset"), scenario.DEFAULT_RULESET)
    return names.key(str(ruleset)) == names.key(sheets.RULESET)


def _editable(raw: dict[str, Any], parsed: Scenario) -> dict[str, Any]:
    data: dict[str, Any] = {"ruleset": parsed.ruleset} | parsed.written()
    if not _may_name_sheets(raw):
        return data
    if isinstance(raw.get("decker"), str):
        data["decker"] = data["decker"]["name"]
    for place, system in enumerate(raw.get("systems", ())):
        if isinstance(system, str):
            data["systems"][place] = data["systems"][place]["name"]
    return data


class Scenarios:
    def __init__(self, campaign: _Campaign) -> None:
        self.db = campaign.db
        self.campaign = campaign

    def add(self, source: str, origin: str) -> Scenario:
        """Replaces one of the same name. Runs keep the version that they were played with."""
        parsed = self.check(toml_file.parse(source, origin), origin, source)
        self._store(parsed.name, source)
        return parsed

    def save(self, data: dict[str, Any], replacing: str | None) -> Scenario:
        """What an editor holds: a new scenario, or the one that it is `replacing` under any name."""
        parsed = self.check(data, "Not saved")
        old = replacing and self._name(replacing)
        if self.find(parsed.name) not in (None, old):
            raise Problem(f"the campaign already has a scenario named '{parsed.name}'")
        with self.db:
            if old:
                self.remove(old)
            self._store(parsed.name, toml_file.write({"format": scenario.FORMAT} | data))
        return parsed

    def check(self, data: dict[str, Any], origin: str, source: str | None = None) -> Scenario:
        parsed = scenario.check(self._filled(data), origin, source)
        scenario.compile_for_deck(parsed)
        return parsed

    def remove(self, name: str) -> None:
        with self.db:
            self.db.execute("DELETE FROM scenarios WHERE name = ?", (self._name(name),))

    def names(self) -> list[str]:
        return [row["name"] for row in self.db.execute("SELECT name FROM scenarios ORDER BY key")]

    def find(self, name: str) -> str | None:
        return next((known for known in self.names() if names.key(known) == names.key(name)), None)

    def source(self, name: str) -> str:
        query = "SELECT source FROM scenarios WHERE name = ?"
        return str(self.db.execute(query, (self._name(name),)).fetchone()[0])

    def data(self, name: str) -> dict[str, Any]:
        """For an editor: spelled as the models spell it, with the campaign's sheets still as names."""
        raw = toml_file.parse(self.source(name), name)
        try:
            return _editable(raw, self.get(name))
        except Problem:
            return {"ruleset": scenario.DEFAULT_RULESET} | raw  # the editor is where it gets mended

    def read(self, source: str, origin: str) -> dict[str, Any]:
        """A file as `data` would give it, once added."""
        raw = toml_file.parse(source, origin)
        return _editable(raw, self.check(raw, origin, source))

    def get(self, name: str) -> Scenario:
        return scenario.check(self._filled(toml_file.parse(self.source(name), name)), name)

    def standalone(self, name: str) -> str:
        """TOML that needs no campaign."""
        source = self.source(name)
        data = toml_file.parse(source, name)
        filled = self._filled(data)
        return source if filled == data else toml_file.write(filled)

    def share(self, name: str) -> None:
        """Move a scenario's own decker and systems into the campaign, where they outlast the run."""
        parsed, data, rules = self.get(name), self.data(name), sheets.rules()
        if parsed.ruleset != sheets.RULESET:
            raise Problem(f"{parsed.name} is not an {rules.title} scenario, so it keeps its own sheets")
        decker, systems = rules.sheets_in(parsed)
        with self.db:
            if not isinstance(data["decker"], str):
                self.campaign.deckers.add(decker)
            for system, written in zip(systems, data["systems"], strict=True):
                if not isinstance(written, str):
                    self.campaign.systems.add(system)
            shared = {"decker": decker.name, "systems": [system.name for system in systems]}
            self.save(data | shared, name)

    def shift(self, name: str, shift: int) -> None:
        """Take up a forecast's suggestion, on the map or in the scenario, wherever each host is kept."""
        parsed, data, rules = self.get(name), self.data(name), sheets.rules()
        if parsed.ruleset != sheets.RULESET:
            raise Problem(f"{parsed.name} is not an {rules.title} scenario")
        (_, own), systems = rules.sheets_in(parsed), self.campaign.systems
        with self.db:
            for place, written in enumerate(data["systems"]):
                if isinstance(written, str):
                    systems.save(rules.shifted(systems.get(written), shift))
                else:
                    data["systems"][place] = rules.shifted(own[place], shift).written()
            self.save(data, name)

    def follow(self, field: str, old: str, new: str | None) -> None:
        """Renames a sheet in each scenario that uses it. Removal, a `new` of None, is refused if any does."""
        for name in self.names():
            data = toml_file.parse(self.source(name), name)
            held = data.get(field) if _may_name_sheets(data) else None
            before = held if isinstance(held, list) else [held]
            if held and (after := names.replaced(before, old, new)) != before:
                if new is None:
                    raise Problem(f"the scenario '{name}' uses {old}; take it out of that first")
                self._store(name, toml_file.write(data | {field: after if held is before else after[0]}))

    def tally(self, system: str) -> int:
        """What a run that is sent now would find on one of the map's systems."""
        systems = self.campaign.systems
        sheet = systems.get(system)
        return run_effects.tally_at(self.db, systems.id(system), sheet, self.campaign.clock.now())

    def compile(self, name: str) -> Compiled:
        self.campaign.catch_up()
        return self.keep(scenario.compile_for_deck(self.get(name), self.campaign.id))

    def keep(self, compiled: Compiled) -> Compiled:
        with self.db:
            self.db.execute(
                "INSERT OR IGNORE INTO compiled VALUES (?, ?, ?)",
                (compiled.file().digest(), compiled.data, json.dumps(compiled.spellings)),
            )
        return compiled

    def compiled(self, digest: str) -> Compiled | None:
        row = self.db.execute("SELECT data, spellings FROM compiled WHERE digest = ?", (digest,)).fetchone()
        return Compiled(row["data"], json.loads(row["spellings"])) if row else None

    def _name(self, name: str) -> str:
        return names.look_up(name, {known: known for known in self.names()}, "scenario")

    def _store(self, name: str, source: str) -> None:
        with self.db:
            query = "INSERT OR REPLACE INTO scenarios (key, name, source) VALUES (?, ?, ?)"
            self.db.execute(query, (names.key(name), name, source))

    def _filled(self, data: dict[str, Any]) -> dict[str, Any]:
        filled = dict(data)
        if not _may_name_sheets(data):
            return filled
        if isinstance(data.get("decker"), str):
            filled["decker"] = self.campaign.deckers.get(data["decker"]).written()
        if isinstance(systems := data.get("systems"), list):
            named = (system.get("name") if isinstance(system, dict) else system for system in systems)
            present = {names.key(str(name)) for name in named}
            filled["systems"] = [self._system(s, present) if isinstance(s, str) else s for s in systems]
        return filled

    def _system(self, name: str, present: set[str]) -> dict[str, Any]:
        """With its present tally, and without its ways to systems that are not `present` in the scenario."""
        sheet = self.campaign.systems.get(name).written() | {"tally": self.tally(name)}
        return sheets.rules().with_ways(sheet, lambda other: other if names.key(other) in present else None)
