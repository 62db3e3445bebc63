"""Keeps the campaign's scenarios as the GM wrote them.

A scenario that names one of the campaign's sheets is tied to it by its lasting id, so the name may change. It
plays with that sheet as it stands when it is sent.
"""

import contextlib
import functools
from typing import Any, Protocol

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.campaign import accounts, outline, own_renames, revisions, run_effects
from jackpoint.campaign.clock import Clock
from jackpoint.campaign.database import Database
from jackpoint.campaign.preparation import Preparation
from jackpoint.campaign.sheets import DECKERS, SYSTEMS, Deckers, Sheets
from jackpoint.campaign.systems import Systems
from jackpoint.games import scenario, titles
from jackpoint.games.scenario import Scenario


class Surroundings(Protocol):
    id: str
    db: Database
    clock: Clock
    deckers: Deckers
    systems: Systems

    def catch_up(self) -> None: ...


class ScenarioStore:
    def __init__(self, campaign: Surroundings) -> None:
        self.db = campaign.db
        self.campaign = campaign

    def names(self) -> list[str]:
        return [row["name"] for row in self.db.execute("SELECT name FROM scenarios ORDER BY key")]

    def find(self, name: str) -> str | None:
        return next((known for known in self.names() if names.key(known) == names.key(name)), None)

    def uid(self, name: str) -> str:
        return str(
            self.db.execute("SELECT uid FROM scenarios WHERE name = ?", (self._name(name),)).fetchone()[0]
        )

    def revision(self, name: str) -> str:
        return revisions.of(self.uid(name), self.source(name))

    def expect(self, name: str, revision: str | None) -> None:
        """Refuses to go on if the scenario is no longer the one that the user saw."""
        revisions.expect(revision, lambda: self.find(name) and self.revision(name), name)

    def source(self, name: str) -> str:
        """As the GM wrote it, or written afresh if one of its sheets has been renamed since."""
        query = "SELECT uid, source FROM scenarios WHERE name = ?"
        uid, source = self.db.execute(query, (self._name(name),)).fetchone()
        uses = self.db.execute("SELECT kind, name, uid FROM uses WHERE scenario = ?", (uid,)).fetchall()
        present = {(kind, old): self._tables()[kind].name_of(sheet) or old for kind, old, sheet in uses}
        now = {role: new for role, new in present.items() if names.key(new) != names.key(role[1])}
        return toml_file.write(outline.renamed(toml_file.parse(source, name), now)) if now else str(source)

    def get(self, name: str) -> Scenario:
        return scenario.check(self._filled(toml_file.parse(self.source(name), name)), name)

    def remove(self, name: str) -> None:
        with self.db:
            uid = self.uid(name)
            self.db.execute("DELETE FROM uses WHERE scenario = ?", (uid,))
            self.db.execute("DELETE FROM scenarios WHERE uid = ?", (uid,))

    def follow(self, field: str, old: str, new: str | None) -> None:
        """Called before a sheet is renamed. Removal, a `new` of None, is refused if a scenario uses it."""
        kind = DECKERS if field == "decker" else SYSTEMS
        self._tie_loose_names()
        kept = self._tables()[kind].holding(old)
        if new is None:
            is_tied = self.db.execute("SELECT 1 FROM uses WHERE uid = ?", (kept.uid(old),)).fetchone()
            if is_tied and (users := Preparation(self.db).users_of(kept.uid(old))):
                others = f", as {'do' if users[2:] else 'does'} {', '.join(users[1:])}" if users[1:] else ""
                raise Problem(f"the scenario '{users[0]}' uses {old}{others}; take it out of that first")
            if Preparation(self.db, kinds=()).copies_of(kept.ruleset, kind, old):
                return
        if kind == SYSTEMS:
            accounts.follow(self.db, kept.ruleset, old, new)

    def _tie_loose_names(self) -> None:
        """Scenarios that an older version stored, or that were written into an export, have only names."""
        tied = set(map(tuple, self.db.execute("SELECT scenario, kind, name FROM uses")))
        loose = [
            uid
            for uid, source in self.db.execute("SELECT uid, source FROM scenarios")
            if any((uid, *role) not in tied for role in outline.of(source).named)
        ]
        if loose:
            prepared = Preparation(self.db)
            found = [(uid, *role, sheet) for uid in loose for role, sheet in prepared.used_by(uid).items()]
            self.db.executemany("INSERT OR IGNORE INTO uses VALUES (?, ?, ?, ?)", found)

    def tally(self, system: str) -> int:
        """What a run that is sent now would find on one of the map's systems."""
        systems = self.campaign.systems.holding(system)
        sheet = systems.get(system)
        return run_effects.tally_at(
            self.db, systems.id(system), sheet, self.campaign.clock.now(), systems.ruleset
        )

    def _tables(self, ruleset: str = scenario.DEFAULT_RULESET) -> dict[str, Sheets[Any]]:
        return {DECKERS: self.campaign.deckers.of(ruleset), SYSTEMS: self.campaign.systems.of(ruleset)}

    def _name(self, name: str) -> str:
        return self.find(name) or names.look_up(name, {known: known for known in self.names()}, "scenario")

    def _store(self, parsed: Scenario, source: str, replacing: str | None) -> None:
        name = parsed.name
        row = (names.key(name), name, source)
        if replacing:
            self._follow_renames(replacing, parsed, source)
            self.db.execute(
                "UPDATE scenarios SET key = ?, name = ?, source = ? WHERE name = ?", (*row, replacing)
            )
        else:
            self.db.execute("INSERT INTO scenarios (key, name, source) VALUES (?, ?, ?)", row)
        uid = self.uid(name)
        self.db.execute("DELETE FROM uses WHERE scenario = ?", (uid,))
        tables = self._tables(parsed.ruleset)
        tied = [(uid, kind, sheet, tables[kind].uid(sheet)) for kind, sheet in outline.of(source).named]
        self.db.executemany("INSERT OR IGNORE INTO uses VALUES (?, ?, ?, ?)", tied)

    def _follow_renames(self, name: str, parsed: Scenario, source: str) -> None:
        self.campaign.deckers.settle()
        if own_renames.matter(self.db, uid := self.uid(name)):
            with contextlib.suppress(Problem):  # one that could not be played has nothing to go by
                own_renames.follow(self.db, uid, (self.get(name), self.source(name)), (parsed, source))

    def _sheet(self, ruleset: str, kind: str, name: str) -> dict[str, Any]:
        kept = self._tables(ruleset)[kind]
        written: dict[str, Any] = kept.get(name).written()
        tally = kind == SYSTEMS and self.tally(name)
        return written | {kept.rules.tally_key: tally} if tally else written

    def _filled(self, data: dict[str, Any]) -> dict[str, Any]:
        return outline.filled(data, functools.partial(self._sheet, titles.ruleset_in(data)))
