"""Finds what a scenario's decker can be sent to do, and the ways there."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games import scenario
from jackpoint.games.deck_names import DeckNames
from jackpoint.games.forecast_rules import Goals, checklist
from jackpoint.games.forecasting import unattended
from jackpoint.games.sr3.forecast.errands import Goal
from jackpoint.games.sr3.forecast.routes import Routes
from jackpoint.games.sr3.scenario import Scenario
from jackpoint.games.sr3.sections.layout import FIRST_SECTION
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import utilities
from jackpoint_rules.story.places import FIRST_GOAL


@dataclass(frozen=True)
class Target:
    system: str
    kind: int
    name: str
    briefed: bool = False
    paydata: bool = False


def sr3_only(given: scenario.Scenario) -> Scenario:
    if not isinstance(given, Scenario):
        raise Problem(f"{given.name} is not an SR3 scenario")
    return given


def targets(played: Scenario) -> dict[str, Target]:
    """By name, with the system's in brackets where that is needed to tell two apart."""
    found, decker = [], played.decker
    evaluates = decker.otaku or any(program.word == utilities.EVALUATE for program in decker.programs)
    for system in played.systems:
        for file in system.data:
            if (briefed := file.briefed or file.known) or (file.paydata and evaluates):
                found.append(Target(system.name, marks.FILE, file.name, briefed, bool(file.paydata)))
        found += [
            Target(system.name, marks.SLAVE, d.name, True) for d in system.devices if d.briefed or d.known
        ]
    hosts = [system for system in played.systems if system.kind == "host"] or played.systems
    found += [Target(system.name, marks.SYSTEM, system.name) for system in hosts]
    count = Counter(names.key(target.name) for target in found)
    return {t.name if count[names.key(t.name)] == 1 else f"{t.name} ({t.system})": t for t in found}


def _briefed(played: Scenario) -> dict[str, Target]:
    """Or else one file of paydata, or else the last host."""
    known = list(targets(played).items())
    briefed = [(label, target) for label, target in known if target.briefed]
    return dict(briefed or [(label, target) for label, target in known if target.paydata][:1] or known[-1:])


def goals_of(played: Scenario) -> Goals:
    """Things are gone for in the order of their systems."""
    order = [system.name for system in played.systems]
    things = {label: order.index(target.system) for label, target in targets(played).items()}
    return Goals(played, things, {label: target.kind for label, target in _briefed(played).items()})


def usual_goals(played: Scenario) -> list[str]:
    return goals_of(played).usual


def chosen_goals(played: Scenario, asked: Sequence[str]) -> list[str]:
    return goals_of(played).chosen(asked)


def compiled(
    played: Scenario, labels: Sequence[str], bonus: Collection[str] = ()
) -> tuple[list[list[Any]], list[Goal]]:
    """The sections, as `unattended` gives them, and the goals."""
    *sections, entries = unattended.sections(played)
    routes, spelling = Routes(sections, entries, unattended.storyline(sections)), DeckNames(played)
    own, places, known = goals_of(played).story, checklist(played), targets(played)
    order = [system.name for system in played.systems]

    def goal(label: str) -> Goal:
        if label in own:
            return routes.story_goal(FIRST_GOAL + places[label])
        target = known[label]
        section = FIRST_SECTION + order.index(target.system)
        return routes.thing_goal(section, target.kind, spelling.plain(target.name))

    return [*sections, entries], [goal(label)._replace(optional=label in bonus) for label in labels]


def out_of_reach(played: Scenario, labels: Sequence[str]) -> list[str]:
    _, goals = compiled(played, labels)
    pairs = zip(labels, goals, strict=True)
    return [label for label, goal in pairs if not (goal.distances or goal.is_forbidden)]
