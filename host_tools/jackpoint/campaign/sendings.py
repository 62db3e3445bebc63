"""Compiles the campaign's scenarios, and keeps each compiled form that a deck has been sent."""

import contextlib
import functools
import json
from typing import NamedTuple

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.campaign import outline, recollection, revisions
from jackpoint.campaign.casting import Casting
from jackpoint.campaign.notices import Notices
from jackpoint.campaign.scenario_store import ScenarioStore, Surroundings
from jackpoint.campaign.sheets import SYSTEMS
from jackpoint.games.scenario import Compiled, Scenario


class Sent(NamedTuple):
    """A scenario as a deck has it."""

    name: str
    """Its name in the campaign now."""
    briefing: str
    outdated: bool
    """Sending it again would give the deck something else."""


class Sendings(ScenarioStore):
    def __init__(self, campaign: Surroundings) -> None:
        super().__init__(campaign)
        self._sent: dict[str, tuple[str, Sent]] = {}

    def compile(self, name: str, story: bool = True) -> Compiled:
        """With what the campaign remembers. Without its `story`, it is for a deck whose firmware has none."""
        with self.db:
            self.campaign.catch_up()
            played = self.get(name)
            compiled, left_out = self._for_deck(played, story)
            self.keep(compiled)
            notices, topic = Notices(self.db), f"left out {self.uid(name)}"
            notices.withdraw(topic)
            if left_out:
                notices.post(topic, " ".join([f"Not all that is remembered fits {played.name}.", *left_out]))
            row = (compiled.file().digest(), self.uid(name), played.briefing)
            self.db.execute("INSERT OR REPLACE INTO sendings VALUES (?, ?, ?)", row)
        return compiled

    def keep(self, compiled: Compiled) -> Compiled:
        with self.db:
            self.db.execute(
                "INSERT OR IGNORE INTO compiled VALUES (?, ?, ?)",
                (compiled.file().digest(), compiled.data, json.dumps(compiled.spellings)),
            )
            Casting(self.db).cast(compiled)
        return compiled

    def compiled(self, digest: str) -> Compiled | None:
        row = self.db.execute("SELECT data, spellings FROM compiled WHERE digest = ?", (digest,)).fetchone()
        return Compiled(row["data"], json.loads(row["spellings"])) if row else None

    def sent(self, digest: str) -> Sent | None:
        """None if it was not made from a scenario that the campaign still has."""
        query = "SELECT name, briefing FROM sendings JOIN scenarios ON uid = scenario WHERE digest = ?"
        if not (row := self.db.execute(query, (digest,)).fetchone()):
            return None
        name, briefing = row
        made_from = self._ingredients(name)
        if digest not in self._sent or self._sent[digest][0] != made_from:
            found = Sent(name, briefing, True)
            with contextlib.suppress(Problem):
                played, before = self.get(name), self.compiled(digest)
                if self._for_deck(played, not before or before.has_story)[0].file().digest() == digest:
                    found = Sent(name, played.briefing, False)
            self._sent[digest] = made_from, found
        return self._sent[digest][1]

    def _for_deck(self, played: Scenario, story: bool) -> tuple[Compiled, list[str]]:
        """Also says what of the campaign's memory has been left out."""
        self.campaign.deckers.settle()
        on_the_map = functools.partial(self._sheet, played.ruleset, SYSTEMS)
        past = recollection.Recollection(self.db, self.uid(played.name), played, on_the_map)
        return Casting(self.db).set_apart(past.compile(self.campaign.id, story)), past.warnings

    def _ingredients(self, name: str) -> str:
        """Differs whenever compiling it might give something else, and is much quicker."""
        self.campaign.deckers.settle()
        source = self.source(name)
        used = [
            tuple(row)
            for kind, sheet in outline.of(source).named
            for row in self.db.execute(f"SELECT uid, sheet FROM {kind} WHERE key = ?", (names.key(sheet),))
        ]
        alarms = self.db.execute("SELECT count(*), max(journal || rowid) FROM alarms").fetchone()
        remembered = recollection.version(self.db)
        return revisions.of(source, used, tuple(alarms), self.campaign.clock.now(), remembered)
