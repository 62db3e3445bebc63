"""Reads what the workshop needs from the rest of the campaign."""

import contextlib
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.campaign import sheets
from jackpoint.games.campaign_rules import Phrase, Sheet, SystemSheet, WorkshopRules
from jackpoint.games.scenario import Scenario, compile_for_deck

if TYPE_CHECKING:
    from jackpoint.campaign.store import Campaign


def workshop_rules() -> WorkshopRules:
    found = sheets.game().workshop
    assert found
    return found


def _decker_of(scenario: Scenario) -> Sheet:
    decker, _ = sheets.rules().sheets_in(scenario)
    return decker


class Inputs:
    def __init__(self, campaign: "Campaign") -> None:
        self.campaign = campaign

    def _scenarios(self) -> Iterator[Scenario]:
        for name in self.campaign.scenarios.names():
            with contextlib.suppress(Problem):  # its editor says what is wrong with it
                if (scenario := self.campaign.scenarios.get(name)).ruleset == sheets.RULESET:
                    yield scenario

    def systems(self) -> dict[str, SystemSheet]:
        in_scenarios = map(sheets.rules().sheets_in, self._scenarios())
        held = [system for _, systems in in_scenarios for system in systems]
        return {system.name: system for system in (*held, *self.campaign.systems.all())}

    def copies_of(self, decker: str) -> list[str]:
        """The scenarios that have a sheet of their own by this name."""
        return [
            scenario.name
            for scenario in self._scenarios()
            if names.key(_decker_of(scenario).name) == names.key(decker)
            and not isinstance(self.campaign.scenarios.data(scenario.name)["decker"], str)
        ]

    def outdated(self, decker: str, digest: str) -> str | None:
        """The name of a scenario that a deck holds, if it is this decker's and has changed since."""
        sent = self.campaign.scenarios.compiled(digest)
        name = sent.file().name if sent else None
        for scenario in self._scenarios():
            if scenario.name == name and _decker_of(scenario).name == decker:
                with contextlib.suppress(Problem):
                    if compile_for_deck(scenario, self.campaign.id).file().digest() == digest:
                        return None
                return name
        return None

    def runs(self, decker: int) -> dict[str, Any]:
        """By journal, in the order that they were settled."""
        query = (
            "SELECT journal, at, phrase FROM settlements LEFT JOIN ledger USING (journal) WHERE decker = ?"
        )
        found: dict[str, tuple[int, list[Phrase]]] = {}
        for journal, at, phrase in self.campaign.db.execute(f"{query} ORDER BY settlements.rowid", (decker,)):
            _, kept = found.setdefault(journal, (at, []))
            if phrase:
                kept.append(json.loads(phrase))
        return {journal: workshop_rules().past_run(at, kept) for journal, (at, kept) in found.items()}
