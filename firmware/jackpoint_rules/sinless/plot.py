"""What the story asks of Sinless, and what it has in store for a host that the decker enters."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.kit import marks as kit
from jackpoint_rules.kit import noticing
from jackpoint_rules.sinless import hints, marks, menus, security
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.story import entries
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import MARKS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sinless.state import Run, Thing

__all__ = ["hint", "raise_alert", "reveal", "survey"]


def arrive(run: Run, host: Thing) -> None:
    noticing.enter(run, host)
    place = host.story_entry
    if place and entries.now(run, place) and not entries.has(run, place, story.ALERTED):
        run.storyline[MARKS][place] |= story.ALERTED
        security.raise_alert(run)


def survey(run: Run, things: list[Thing]) -> list[int]:
    """A host is in view through a connection. A device obeys until the decker leaves, or its I/O stops."""
    near = [thing for thing in run.things if thing.marks & marks.KNOWN and menus.beside(run, thing)]
    hosts = [thing.leads_to for thing in near if thing.kind == say.CONNECTION]
    found = []
    for thing in things:
        stands = kit.HELD if thing.system == run.decker.system or _is_held(run, thing) else 0
        if thing.kind == say.PHYSICAL:
            thing.marks = thing.marks & ~marks.RUNNING | (marks.RUNNING if thing.position else 0)
        if thing.kind in say.ENTITIES:
            stands |= kit.FACED if thing in near and menus.seems(thing) == thing.kind else 0
            stands |= kit.DOWN if thing.marks & marks.SUPPRESSED else 0
        elif thing in near or thing.id in hosts:
            stands |= kit.IN_VIEW
        found.append(stands)
    return found


def _is_held(run: Run, thing: Thing) -> bool:
    for word, number, _ in run.decker.running:
        if word == full.LOOP and number == thing.id:
            return True
    return menus.has_hold(run, programs.DEVICE_CONTROL, thing)


def reveal(run: Run, number: int) -> None:
    """For a host, that is the connections to it. There is no more need to search for a node."""
    for thing in run.things:
        if thing.kind == say.CONNECTION and run.thing(thing.leads_to).story_entry == number:
            thing.marks |= marks.KNOWN
        elif thing.kind == say.TOPIC and run.thing(thing.seeks).story_entry == number:
            thing.marks &= ~marks.KNOWN
        elif thing.story_entry == number:
            thing.marks |= marks.KNOWN


def raise_alert(run: Run, place: int, level: int) -> bool:
    """Another host waits for the decker, since a trace needs somebody to follow."""
    here = place in (0, run.thing(run.decker.system).story_entry)
    if here:
        security.raise_alert(run)
    return here


def hint(run: Run, goal: Sequence[Any]) -> Phrase | None:
    return hints.towards(run, goal)
