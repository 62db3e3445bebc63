"""What the story asks of Savage Worlds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.kit import leads
from jackpoint_rules.kit import marks as kit
from jackpoint_rules.kit import words as kit_words
from jackpoint_rules.savage import logon, marks, menus
from jackpoint_rules.savage.words import sheet as say
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import FACT, KIND, TARGET, VALUE

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.savage.state import Run, Thing

__all__ = ["hint", "raise_alert", "reveal", "survey"]


def survey(run: Run, things: list[Thing]) -> list[int]:
    """What the GM takes down out of the hacker's sight counts once the hacker sees it."""
    found = []
    for thing in things:
        stands = kit.HELD if menus.held(run, thing) and not thing.marks & marks.OUT else 0
        if thing.marks & marks.KNOWN and (thing.kind == say.NETWORK or menus.beside(run, thing)):
            stands |= kit.FACED if thing.kind in say.CHARACTERS else kit.IN_VIEW
            stands |= kit.DOWN if thing.marks & marks.OUT else 0
        found.append(stands)
    return found


def reveal(run: Run, number: int) -> None:
    for thing in run.things:
        if thing.story_entry == number:
            thing.marks |= marks.KNOWN


def raise_alert(run: Run, place: int, level: int) -> bool:
    for network in run.marked(say.NETWORK):
        if network.story_entry == place if place else network.id == run.decker.network:
            logon.wake(run, network.id)
            run.happen(story.ALERT, network.story_entry, level)
    return True


def hint(run: Run, goal: Sequence[Any]) -> Phrase | None:
    """It goes only by what the menus show, and by where the hacker has been.

    A step on a thing ends with a number that is not shown: for Use, the setting that the goal wants.
    """
    thing = leads.target(run, goal)
    if thing and thing.marks & marks.KNOWN and menus.beside(run, thing):
        step = _step(run, thing, goal[FACT])
        return step and tuple(step) + (goal[VALUE],)
    if run.task:
        return _step(run, run.thing(run.task), story.SET)
    if not thing and run.scenario.entry(goal[TARGET])[KIND] == story.FILE:
        for system in run.marked(say.SYSTEM, marks.HOLDS_FILES):
            if menus.in_sight(run, system) and not menus.held(run, system):
                return _step(run, system, story.SET)
    networks = [each for each in run.marked(say.NETWORK, marks.KNOWN) if each.id != run.decker.network]
    for network in networks:
        seen_there = thing and thing.network == network.id and leads.visited(run, network)
        if seen_there or network.story_entry == goal[TARGET]:
            return kit_words.GO_TO, network.name
    for network in networks:
        if not leads.visited(run, network):
            return kit_words.GO_TO, network.name
    return None


def _step(run: Run, thing: Thing, fact: int) -> Phrase | None:
    if thing.kind != say.FILE:
        return kit_words.SETS, thing.name, (_verb(run, thing, fact),)
    if thing.marks & marks.OUT:
        return None
    if menus.is_open(run, thing):
        return kit_words.SETS, thing.name, (say.ERASE if fact == story.ERASED else say.STEAL,)
    system = run.thing(thing.kept_on)
    return _step(run, system, story.SET) if system.marks & marks.KNOWN else None


def _verb(run: Run, thing: Thing, fact: int) -> int:
    if thing.marks & marks.OUT:
        return say.REPAIR
    if fact in (story.CRASHED, story.ERASED):
        return say.CRACK
    if menus.held(run, thing):
        return say.USE if fact == story.SET else kit_words.WATCH if fact == story.WATCHED else say.READ
    if thing.id == run.task:
        return kit_words.END_TURN if run.decker.marks & marks.SHAKEN else say.WORK
    return menus.verbs(run, thing)[0] if run.full else say.BREACH if thing.firewall else say.OVERRIDE
