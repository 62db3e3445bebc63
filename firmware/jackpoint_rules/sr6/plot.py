"""What the story asks of SR6. Where the two sets of rules differ, the run's own answer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.kit import marks as kit
from jackpoint_rules.kit import noticing
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.hosts import alarms
from jackpoint_rules.sr6.player import hints
from jackpoint_rules.sr6.scanner import hints as scanner_hints
from jackpoint_rules.sr6.scanner import plot as scanner
from jackpoint_rules.sr6.words import sheet as say
from jackpoint_rules.sr6.words import software
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import MARKS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr6.state import Run, Thing

__all__ = ["hint", "raise_alert", "reveal", "survey"]


def begin(run: Run) -> None:
    """The first area is described with the briefing. All else about it waits for the first command."""
    noticing.begin(run)
    number = run.thing(run.decker.place).story_entry
    if number:
        run.storyline[MARKS][number] |= story.DONE | story.KNOWN
        run.happen(story.ENTERED, number)


def survey(run: Run, things: list[Thing]) -> list[int]:
    return [_standing(run, thing) for thing in things] if run.full else scanner.survey(run, things)


def _standing(run: Run, thing: Thing) -> int:
    if thing.kind == say.AREA:
        return kit.IN_VIEW * (thing.system == run.decker.system)
    found = kit.HELD * bool(thing.marks & marks.HELD) | kit.DOWN * bool(thing.marks & marks.DOWN)
    if not (thing.marks & marks.KNOWN and sight.in_sight(run, thing)):
        return found
    faced = thing.kind in software.FOES and persona.ward(run, thing).remembers_until > run.seconds
    return found | kit.IN_VIEW | kit.FACED * faced


def reveal(run: Run, number: int) -> None:
    """It counts as spotted from now on. A hidden search joins the menu."""
    for thing in run.things:
        if thing.story_entry == number and thing.kind == say.TOPIC:
            thing.marks &= ~marks.OFF
        elif thing.story_entry == number and thing.kind != say.AREA and not thing.marks & marks.OFF:
            if thing.options & marks.BURIED:
                thing.options ^= marks.BURIED
            thing.marks |= marks.KNOWN
            thing.spotted_until = max(thing.spotted_until, run.seconds + marks.seconds_visible(0))


def raise_alert(run: Run, place: int, level: int) -> bool:
    """Outside every host there is nothing to alarm."""
    if not run.full:
        return scanner.raise_alert(run, place, level)
    for host in run.marked(say.HOST):
        if host.story_entry == place if place else host.id == run.decker.system:
            if level == marks.SIGHTED:
                alarms.spot(run, host, 0)
            else:
                alarms.raise_alarm(run, host)
    return True


def hint(run: Run, goal: Sequence[Any]) -> Phrase | None:
    return hints.towards(run, goal) if run.full else scanner_hints.towards(run, goal)
