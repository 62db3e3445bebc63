"""Gives a campaign what it asks of SR3."""

from collections.abc import Callable, Sequence

from jackpoint.games.campaign_rules import CampaignRules, Json, SheetRules
from jackpoint.games.sr3 import new_hosts
from jackpoint.games.sr3.forecast import ratings
from jackpoint.games.sr3.scenario import Scenario
from jackpoint.games.sr3.settlement.rules import Settlement
from jackpoint.games.sr3.sheets import notation, ways
from jackpoint.games.sr3.sheets.decker import Decker
from jackpoint.games.sr3.sheets.system import System
from jackpoint.games.sr3.workshop import rules as workshop


class _Sheets(SheetRules):
    title = "SR3"
    decker_model = Decker
    system_model = System

    def sheets_in(self, scenario: Scenario) -> tuple[Decker, Sequence[System]]:
        return scenario.decker, scenario.systems

    def decker_summary(self, decker: Decker) -> Json:
        return notation.decker_summary(decker)

    def system_summary(self, system: System) -> Json:
        return system.model_dump(include={"name", "kind", "code"}) | {"stat_line": notation.stat_line(system)}

    def with_ways(self, sheet: Json, becomes: Callable[[str], str | None]) -> Json:
        return ways.with_ways(sheet, becomes)

    def shifted(self, system: System, shift: int) -> System:
        return ratings.host(system, shift)


RULES = CampaignRules(settlement=Settlement(), sheets=_Sheets(), new_hosts=new_hosts, workshop=workshop)
