"""Runs one forecast: its runs shared among worker processes, its progress, and what it found."""

import contextlib
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import IO, Any, cast

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.two_wordings import TwoWordings
from jackpoint.games import campaign_rules, scenario, titles
from jackpoint.games.forecast_rules import ForecastRules, Outcome
from jackpoint.games.forecasting import figures, ladder, remarks, worker

RUNS = range(10, 100_001)
_MOST_WORKERS = 8
_RUNS_WORTH_A_WORKER = 50
_RUNS_IN_A_PROBE = 300
_NEAR_ENOUGH = 0.08


def wanted_chance(difficulty: str) -> float:
    """A name, or a percentage such as 50%."""
    number = difficulty.strip().removesuffix("%").strip()
    if number.isascii() and number.isdecimal() and len(number) < 3 and int(number):
        return int(number) / 100
    return names.look_up(difficulty, ladder.DIFFICULTIES, "difficulty (or a percentage from 1 to 99)")


def rules_for(given: scenario.Scenario) -> ForecastRules:
    if not (rules := campaign_rules.of(given.ruleset).forecast):
        none = f"{titles.title(given.ruleset)} has no forecast"
        raise TwoWordings(f"{none}; to try {given.name}, see: jackpoint play", none)
    if given.format < rules.oldest_format:
        raise Problem(f"{given.name} is of format {given.format}, and a forecast needs {rules.oldest_format}")
    return rules


class Forecast:
    """Making one checks the order. `run` blocks; `done` and `cancel` are for other threads."""

    def __init__(
        self,
        given: scenario.Scenario,
        runs: int,
        seed: int,
        goals: Sequence[str] = (),
        difficulty: str | None = None,
        bonus: Sequence[str] | None = None,
    ) -> None:
        """`goals` are the job, and a `bonus` is gone for after it. Left out, both are the scenario's own."""
        self.scenario, self.runs, self.seed = given, runs, seed
        self.rules, self.sheets = rules_for(given), campaign_rules.of(given.ruleset).sheets
        self.known = known = self.rules.goals(given)
        extras = [] if goals else known.bonus
        job = [goal for goal in known.chosen(goals) if goal not in extras]
        if bonus is not None:
            extras = known.chosen(bonus) if bonus else []
        self.goals = known.chosen(job + extras)
        self.bonus = [goal for goal in self.goals if goal not in job]
        self.assumed = job if self.bonus and not goals else []
        self.difficulty, self.wanted = difficulty, wanted_chance(difficulty) if difficulty else 0
        self.furthest = self.sheets.furthest if self.sheets else 0
        if difficulty and not self.furthest:
            raise Problem(f"a forecast cannot suggest ratings for {titles.title(given.ruleset)}")
        if difficulty and self.sheets and given.format < self.sheets.oldest_format:
            raise Problem(f"ratings are suggested only from format {self.sheets.oldest_format} on")
        self.probe, probes = min(runs, _RUNS_IN_A_PROBE), (2 * self.furthest).bit_length()
        self.total = runs + (probes * self.probe + runs if difficulty else 0)
        self.played: list[Outcome] = []
        self.cancelled = False

    @property
    def done(self) -> int:
        return len(self.played)

    def cancel(self) -> None:
        self.cancelled = True

    def run(self, progress: Callable[[], object] = lambda: None) -> dict[str, Any]:
        self._progress = progress
        outcomes, runs = self._play(0, self.runs, "forecast"), self.runs
        hits = {"success": self._successes(outcomes)}
        hits |= {name: sum(each.risks[name] for each in outcomes) for name in outcomes[0].risks}
        reached = [sum(each.achieved[place] for each in outcomes) for place in range(len(self.goals))]
        lost = self.rules.out_of_reach(self.scenario, self.goals)
        return {
            "scenario": self.scenario.name,
            "runs": runs,
            "seed": self.seed,
            "strategy": self.rules.strategy,
            "chances": {name: asdict(figures.share(count, runs)) for name, count in hits.items()},
            "goals": {
                goal: asdict(figures.share(n, runs)) for goal, n in zip(self.goals, reached, strict=True)
            },
            "bonus": self.bonus,
            "unjudged": self.known.unjudged,
            "out_of_reach": lost,
            "tally": asdict(figures.spread([each.tally for each in outcomes])),
            "turns": asdict(figures.spread([each.turns for each in outcomes])),
            "titles": {"tally": self.rules.tally, "turns": self.rules.turns},
            "remarks": self.rules.remarks(self.scenario, outcomes, self.goals)
            + remarks.on_runs(outcomes, self.goals)
            + remarks.on_goals(self.known, lost, self.assumed),
            "suggestion": self._suggest() if self.difficulty else None,
        }

    def _successes(self, outcomes: list[Outcome]) -> int:
        """As the debrief has it: every goal but a bonus is met."""
        needed = [place for place, goal in enumerate(self.goals) if goal not in self.bonus]
        return sum(all(each.achieved[place] for place in needed) for each in outcomes)

    def _suggest(self) -> dict[str, Any]:
        """Every probe rolls from the same seeds, so that they compare. Fresh ones then judge the choice."""
        low, high, misses = -self.furthest, self.furthest, {}
        while low <= high:
            shift = (low + high) // 2
            surplus = self._successes(self._play(shift, self.probe, "probe")) / self.probe - self.wanted
            misses[shift] = abs(surplus)
            low, high = (shift + 1, high) if surplus > 0 else (low, shift - 1)
        shift = min(misses, key=lambda shift: (misses[shift], abs(shift)))
        success = figures.share(self._successes(self._play(shift, self.runs, "check")), self.runs)
        sheets = campaign_rules.sheets_of(self.scenario.ruleset)
        return {
            "difficulty": self.difficulty,
            "wanted": self.wanted,
            "shift": shift,
            "ic": self.rules.ic_points(shift),
            "success": asdict(success),
            "reached": abs(success.share - self.wanted) <= _NEAR_ENOUGH
            or success.low <= self.wanted <= success.high,
            "systems": [
                {"name": host.name, "now": sheets.stat_line(host)}
                | {"suggested": sheets.stat_line(sheets.shifted(host, shift))}
                for host in self.rated()
            ],
        }

    def rated(self) -> list[Any]:
        """The systems that ratings are suggested for."""
        sheets = self.sheets
        return list(filter(sheets.is_rated, sheets.sheets_in(self.scenario)[1])) if sheets else []

    def _shifted(self, shift: int) -> scenario.Scenario:
        if not (shift and self.sheets):
            return self.scenario
        systems = [self.sheets.shifted(each, shift) for each in self.sheets.sheets_in(self.scenario)[1]]
        return self.scenario.model_copy(update={self.sheets.key: systems})

    def _play(self, shift: int, runs: int, series: str) -> list[Outcome]:
        """Each run has its own seed, so the number of workers changes nothing."""
        player = self.rules.player(self._shifted(shift), self.goals, self.bonus)
        seeds = [f"{self.seed} {series} {number}" for number in range(runs)]
        count = max(1, min(os.cpu_count() or 1, _MOST_WORKERS, runs // _RUNS_WORTH_A_WORKER))
        batches = [pickle.dumps((player, seeds[first::count])) for first in range(count)]
        before = self.done
        with ThreadPoolExecutor(count) as threads:
            try:
                list(threads.map(self._work, batches))
            except BaseException:
                self.cancel()
                raise
        return self.played[before:]

    def _work(self, batch: bytes) -> None:
        command = [sys.executable, "-P", "-m", worker.__name__]
        pipe = subprocess.PIPE
        with (
            tempfile.TemporaryFile() as faults,
            subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=faults) as process,
        ):
            orders, outcomes = cast(tuple[IO[bytes], ...], (process.stdin, process.stdout))
            with orders:
                orders.write(batch)
            with contextlib.suppress(EOFError):
                while not self.cancelled:
                    self.played.append(pickle.load(outcomes))
                    self._progress()
                process.kill()
                raise Problem("the forecast was stopped")
            process.wait()
            faults.seek(0)
            fault = faults.read().decode(errors="replace")
        if process.returncode:
            raise RuntimeError(f"a forecast's worker failed:\n{fault}")
