"""Reads what the workshop needs from the rest of the campaign."""

import contextlib
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games.scenario import compile_for_deck
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.scenario import Scenario
from jackpoint.games.sr3.sheets.system import System
from jackpoint.games.sr3.workshop.shop import PastRun
from jackpoint_rules.sr3.words import haul, sheet

if TYPE_CHECKING:
    from jackpoint.campaign.store import Campaign


class Inputs:
    def __init__(self, campaign: "Campaign") -> None:
        self.campaign = campaign

    def _scenarios(self) -> Iterator[Scenario]:
        for name in self.campaign.scenarios.names():
            with contextlib.suppress(Problem):  # its editor says what is wrong with it
                if isinstance(scenario := self.campaign.scenarios.get(name), Scenario):
                    yield scenario

    def systems(self) -> dict[str, System]:
        held = [system for scenario in self._scenarios() for system in scenario.systems]
        return {system.name: system for system in (*held, *self.campaign.systems.all())}

    def copies_of(self, decker: str) -> list[str]:
        """The scenarios that have a sheet of their own by this name."""
        return [
            scenario.name
            for scenario in self._scenarios()
            if names.key(scenario.decker.name) == names.key(decker)
            and not isinstance(self.campaign.scenarios.data(scenario.name)["decker"], str)
        ]

    def outdated(self, decker: str, digest: str) -> str | None:
        """The name of a scenario that a deck holds, if it is this decker's and has changed since."""
        sent = self.campaign.scenarios.compiled(digest)
        name = sent.file().name if sent else None
        for scenario in self._scenarios():
            if scenario.name == name and scenario.decker.name == decker:
                with contextlib.suppress(Problem):
                    if compile_for_deck(scenario, self.campaign.id).file().digest() == digest:
                        return None
                return name
        return None

    def runs(self, decker: int) -> dict[str, PastRun]:
        """By journal, in the order that they were settled."""
        query = (
            "SELECT journal, at, phrase FROM settlements LEFT JOIN ledger USING (journal) WHERE decker = ?"
        )
        found: dict[str, PastRun] = {}
        for journal, at, phrase in self.campaign.db.execute(f"{query} ORDER BY settlements.rowid", (decker,)):
            run = found.setdefault(journal, PastRun(at, [], [], []))
            match json.loads(phrase or "[]"):
                case [haul.ACCOUNT_MADE, str(system), [word], int(days)]:
                    levels = {number: level for level, number in vocabulary.accounts().items()}
                    run.accounts.append((system, levels[word], days))
                case [haul.LEFT_SYSTEM, str(system), _, [sheet.ACTIVE_ALERT | sheet.SHUTDOWN]]:
                    run.alerted.append(system)
                case [haul.BURNT_MPCP, int(points)]:
                    run.burns.append(points)
        return found
