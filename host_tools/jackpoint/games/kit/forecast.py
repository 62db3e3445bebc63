"""Gives a forecast what it asks of a game whose decker can be played by its own hints.

    Forecasting(Player, turns="Rounds")

`Player` is the game's subclass of the one in `kit/player.py`. A file, a device or a place that the GM asks
for becomes one more goal of the scenario, so the story judges everything.
"""

import functools
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from jackpoint.base import names
from jackpoint.games.forecast_rules import ForecastRules, Goals, checklist
from jackpoint.games.forecasting import unattended
from jackpoint.games.forecasting.playing import Sections
from jackpoint.games.kit.player import Aim, Outcome, Player
from jackpoint.games.scenario import Scenario
from jackpoint.games.story.plot import Remark
from jackpoint.games.story.sheets import Goal
from jackpoint.games.story.subjects import Subject
from jackpoint_rules.story import marks
from jackpoint_rules.story.places import FIRST_GOAL


class _Thing(NamedTuple):
    subject: Subject
    condition: dict[str, object]


def _things(played: Scenario) -> dict[str, _Thing]:
    """By name, with the place's in brackets where that is needed to tell two apart."""
    found, can = [], played.story_abilities()
    for each in played.story_subjects():
        where = {"system": each.within.name} if each.within else {}
        if each.kind == marks.FILE and each.text.strip() and not isinstance(each, Remark):
            found += [_Thing(each, {"read": each.name, **where})] * (not can.never(each, marks.READ))
        elif each.kind == marks.DEVICE and each.positions[1:]:
            found.append(_Thing(each, {"set": {each.name: each.positions[1].name}, **where}))
        elif each.kind == marks.PLACE and not each.within:
            found.append(_Thing(each, {"entered": each.name}))
    found.sort(key=lambda thing: thing.subject.kind == marks.PLACE)
    count = Counter(names.key(thing.subject.name) for thing in found)

    def label(each: Subject) -> str:
        return (
            f"{each.name} ({each.within.name})"
            if each.within and count[names.key(each.name)] > 1
            else each.name
        )

    return {label(thing.subject): thing for thing in found}


class Forecasting(ForecastRules):
    def __init__(
        self, player: type[Player], turns: str = "Turns", tally: str = "", oldest_format: int = 1
    ) -> None:
        """`turns` and `tally` are the titles of the player's `turns` and `tally`."""
        self.kind, self.turns, self.tally, self.oldest_format = player, turns, tally, oldest_format
        self.strategy = player.description()

    def goals(self, played: Scenario) -> Goals:
        """With no goal to go by, the job is the first file and the first device, or else the last place."""
        kinds = {label: thing.subject.kind for label, thing in _things(played).items()}
        firsts = {kind: label for label, kind in reversed(kinds.items()) if kind != marks.PLACE}
        job = [label for label in kinds if label in firsts.values()] or list(kinds)[-1:]
        return Goals(played, dict.fromkeys(kinds, 0), {label: kinds[label] for label in job})

    def player(
        self, played: Scenario, goals: Sequence[str], bonus: Sequence[str]
    ) -> Callable[[str], Outcome]:
        story, things = self.goals(played).story, _things(played)
        asked = [label for label in goals if label not in story]
        more = [Goal.model_validate({"text": "Asked for"} | things[label].condition) for label in asked]
        places = checklist(played) | {label: len(played.goals) + n for n, label in enumerate(asked)}
        sections = unattended.sections(played.model_copy(update={"goals": [*played.goals, *more]}))
        aims = [Aim(FIRST_GOAL + places[label], label in bonus) for label in goals]
        return functools.partial(self.kind.play, played.ruleset, Sections(sections), aims)

    def remarks(self, played: Scenario, outcomes: Sequence[Outcome], goals: Sequence[str]) -> list[str]:
        return [
            f"In no run did the deck's hints lead the decker to what '{goal}' is about."
            for place, goal in enumerate(goals)
            if all(place in each.unfound for each in outcomes)
        ]
