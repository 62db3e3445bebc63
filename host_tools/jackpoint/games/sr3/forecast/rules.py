"""Gives a forecast what it asks of SR3."""

import functools
from collections.abc import Callable, Sequence

from jackpoint.games.forecast_rules import ForecastRules, Goals
from jackpoint.games.sr3.forecast import plan, ratings, strategy, worker
from jackpoint.games.sr3.forecast.worker import Outcome
from jackpoint.games.sr3.scenario import Scenario

_WORTH_A_WORD = 0.05  # of the runs


class Forecasting(ForecastRules):
    strategy = strategy.DESCRIPTION
    tally, turns = "Highest tally", "Combat Turns"

    def goals(self, played: Scenario) -> Goals:
        return plan.goals_of(played)

    def player(
        self, played: Scenario, goals: Sequence[str], bonus: Sequence[str]
    ) -> Callable[[str], Outcome]:
        sections, aims = plan.compiled(played, goals, bonus)
        return functools.partial(worker.play, worker.Sections(sections), aims, trusted=True)

    def out_of_reach(self, played: Scenario, goals: Sequence[str]) -> list[str]:
        return plan.out_of_reach(played, goals)

    def remarks(self, played: Scenario, outcomes: Sequence[Outcome], goals: Sequence[str]) -> list[str]:
        remarks = [f"{s.name} starts with a tally of {s.tally}." for s in played.systems if s.tally]
        if not any(each.linked for each in outcomes):
            remarks.append("The decker never got a link: check the jackpoint, accounts and Black Boxes.")
        late = [each for each in outcomes if each.stayed_on]
        dumps, deaths = (sum(each.risks[harm] for each in late) / len(outcomes) for harm in ("dump", "death"))
        if max(dumps, deaths) >= _WORTH_A_WORD:
            dead = f", and to death in {deaths:.0%}" if deaths >= 0.01 else ""
            remarks.append(f"Staying on for a bonus led to a dump in {dumps:.0%} of the runs{dead}.")
        return remarks

    def ic_points(self, shift: int) -> int:
        return ratings.points(shift, "ic")
