"""States what a forecast asks of a game. `kit/forecast.py` answers it for any game that gives hints."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games.scenario import Scenario


class Outcome(Protocol):
    """How one run went."""

    @property
    def achieved(self) -> Sequence[bool]:
        """For each goal."""

    @property
    def risks(self) -> Mapping[str, bool]:
        """Whether each of the game's mishaps came about, by a word such as `trace`."""

    @property
    def tally(self) -> int: ...

    @property
    def turns(self) -> int: ...

    @property
    def finished(self) -> bool: ...

    @property
    def too_risky(self) -> Sequence[int]:
        """The place among the goals of each bonus that was dropped for that reason."""


def checklist(played: Scenario) -> dict[str, int]:
    """The place of each of the scenario's own goals, by its text. Two that read alike get numbers."""
    texts = [" ".join(goal.text.split()) for goal in played.goals]
    count = Counter(map(names.key, texts))
    return {text if count[names.key(text)] == 1 else f"{text} ({n + 1})": n for n, text in enumerate(texts)}


class Goals:
    """What a scenario's decker can be sent for, each by a label."""

    def __init__(self, played: Scenario, things: Mapping[str, int], briefed: Mapping[str, int]) -> None:
        """`things` are its files, devices and hosts, each with a number by which they are gone for.

        Those that are `briefed`, each with its kind, stand in if no goal gives anything to do. Few runs are
        about all that a briefing names, so the first of each kind is the job, and the rest are a bonus.
        """
        own = {label: played.goals[place] for label, place in checklist(played).items()}
        self._things = things
        self.story = [label for label, goal in own.items() if goal.given()]
        """Those of the scenario's own that a deck judges."""
        self.unjudged = [label for label in own if label not in self.story]
        """Those that the GM ticks."""
        taken = set(map(names.key, self.story))
        self.every = self.story + [label for label in things if names.key(label) not in taken]
        busy = any(goal.given() and not (goal.untraced or goal.unnoticed) for goal in played.goals)
        stand_ins = {} if busy else briefed
        self.usual = list(dict.fromkeys([*self.story, *stand_ins]))
        """All that is played for if nothing is asked for."""
        firsts = {kind: label for label, kind in reversed(list(stand_ins.items()))}.values()
        self.bonus = [label for label in self.story if own[label].optional]
        """Those of the usual goals that the job is done without."""
        self.bonus += [label for label in stand_ins if label not in firsts]

    def chosen(self, asked: Sequence[str]) -> list[str]:
        """The scenario's own goals in their order, and then things in theirs."""
        offered = {label: label for label in [*self.unjudged, *self.every]}
        wanted = {names.look_up(name, offered, "goal") for name in asked} or set(self.usual)
        for label in wanted.difference(self.story, self._things):
            raise Problem(f"the GM ticks '{label}', so a forecast cannot judge it")
        things = [label for label in self._things if label in wanted and label not in self.story]
        return [label for label in self.story if label in wanted] + sorted(
            things, key=self._things.__getitem__
        )


class ForecastRules:
    strategy: Sequence[str] = ()
    """How the decker plays, in sentences."""
    tally = ""
    """The title of an outcome's `tally`, or nothing if the game has none."""
    turns = "Turns"
    oldest_format = 1
    """Of the scenarios that it can play."""

    def goals(self, played: Any) -> Goals:
        raise NotImplementedError

    def player(self, played: Any, goals: Sequence[str], bonus: Sequence[str]) -> Callable[[str], Outcome]:
        """Something that plays one run from a seed. It is pickled for other processes, as are outcomes."""
        raise NotImplementedError

    def out_of_reach(self, played: Any, goals: Sequence[str]) -> list[str]:
        """Those that nothing leads to, if that can be told without playing."""
        return []

    def remarks(self, played: Any, outcomes: Sequence[Any], goals: Sequence[str]) -> list[str]:
        """What the figures leave out, in sentences."""
        return []

    def ic_points(self, shift: int) -> int:
        """What a shift adds to all IC, in a game whose stat line does not show that."""
        return 0
