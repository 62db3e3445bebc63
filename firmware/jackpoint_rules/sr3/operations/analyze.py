"""Analyze Host, Security, IC, Icon and Subsystem."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.core import system_test
from jackpoint_rules.sr3.core.security import rating
from jackpoint_rules.sr3.places import SENSOR
from jackpoint_rules.sr3.words import combat, fighting, ops, sheet, systems
from jackpoint_rules.sr3.words import story as story_words
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

# The book lets the decker choose. The deck picks what a run needs soonest, to save presses.
_ORDER = (sheet.INDEX, sheet.FILES, sheet.SLAVE, sheet.ACCESS, sheet.CONTROL, sheet.SECURITY)


def _learn(run: Run, word: int) -> None:
    system = run.system
    seen, value = list(system.seen), rating(system, word)
    seen[sheet.SYSTEM_RATINGS.index(word)] = value
    system.seen = seen
    run.say(
        SEEN, ops.LEARNED, (word,), (sheet.RATED, (system.code,), value) if word == sheet.SECURITY else value
    )


def host(run: Run, thing: Thing, net: int) -> None:
    """Each net success shows a trick, and then a rating."""
    system = run.system
    tricks = [word for word in systems.TRICKS if system.tag(word) and not run.visit.tag(word)]
    unknown = [word for word in _ORDER if not system.seen[sheet.SYSTEM_RATINGS.index(word)]]
    for word in (tricks + unknown + [word for word in _ORDER if word not in unknown])[:net]:
        if word in _ORDER:
            _learn(run, word)
            continue
        run.visit.set(word, 1)
        run.say(SEEN, word)
        if word == systems.VANISHING and run.visit.tag(systems.CLOSES):
            run.marks |= marks.VANISHING
        for link in run.marked(marks.LINK, marks.ESCAPE) if word == systems.VIRTUAL else ():
            link.marks |= marks.KNOWN
            run.happen(story.FOUND, link.story_entry)
    if not net:
        run.say(SEEN, ops.NOTHING_HIDDEN)


def security(run: Run, thing: Thing, net: int) -> None:
    system = run.system
    _learn(run, sheet.SECURITY)
    system.seen_tally = run.tallies[system.tally_place]
    run.say(SEEN, ops.LEARNED, (sheet.TALLY,), system.seen_tally)
    run.say(SEEN, system.alert)
    if revisions.is_guided(run):
        system.set(systems.SEEN_ALERT, system.alert)


def ic(run: Run, thing: Thing, net: int) -> None:
    thing.marks |= marks.TYPE_KNOWN | marks.RATING_KNOWN
    thing.set(fighting.ANALYZED, 1)
    run.say(SEEN, combat.NOTICED, run.label(thing))
    if thing.story_entry and thing.name:
        run.say(SEEN, story_words.IT_IS, (thing.type,))
    if thing.preys_on and thing.preys_on not in sheet.SUBSYSTEMS:
        run.say(SEEN, thing.preys_on)
    for word, level in thing.tags:
        if word in combat.IC_OPTIONS or word == combat.TRAP:
            run.say(SEEN, fighting.WITH_OPTION, (words.PAIR, (word,), level) if level > 1 else (word,))
    for part in run.marked(marks.IC, marks.CARRIED) if thing.type == combat.CONSTRUCT else ():
        if part.carrier == thing.id:
            run.say(SEEN, words.NAME, run.label(part, True))
    if thing.marks & marks.LOCATING:
        run.say(SEEN, combat.TRACE_TURNS, thing.turns_left)
    elif thing.type == combat.TRACE:
        run.say(SEEN, combat.TRACE_HUNTING)


def sense(run: Run, thing: Thing, pool: int) -> None:
    """Sensor helps Analyze Icon, as well as the utility."""
    system_test.make(run, thing, pool, [(sheet.SENSOR, -run.decker.persona[SENSOR])])


def _show(run: Run, found: list[Thing]) -> None:
    for thing in found:
        thing.marks |= marks.KNOWN | marks.TYPE_KNOWN
        run.say(SEEN, systems.TRAP_DOOR if thing.to else combat.NOTICED, run.label(thing))
        run.happen(story.FOUND if thing.to else story.MET, thing.story_entry)
    if not found:
        run.say(SEEN, ops.NOTHING_HIDDEN)


def icon(run: Run, thing: Thing, net: int) -> None:
    _show(run, [guard for guard in run.ic_with(marks.GUARDS) if guard.guards == thing.id])


def subsystem(run: Run, thing: Thing, net: int) -> None:
    """Its scramble IC, its own worms and its trap doors. What lies on one file needs Analyze Icon."""
    guards = [ic for ic in run.ic_with(marks.GUARDS) if ic.type == combat.SCRAMBLE or ic.guards == thing.id]
    _show(
        run,
        [each for each in guards + [link for link in run.things if link.to] if each.subsystem == thing.id],
    )
