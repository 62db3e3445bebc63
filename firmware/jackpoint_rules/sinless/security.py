"""Which macros a host or node allows, breaking those limits, and how a host answers a failed crime."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, PLAYER, SECRET, SEEN
from jackpoint_rules.sinless import alert, marks, menus
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sinless.state import Run, Thing


def _restrictable(kind: int) -> tuple[int, ...]:
    return (say.HOST_RESTRICTIONS if kind == say.HOST else say.NODE_RESTRICTIONS) + say.COMMON_RESTRICTIONS


def modify(run: Run, thing: Thing, successes: int) -> None:
    if thing.secured_by:
        run.say(SEEN, say.SECURED_ELSEWHERE, thing.name)
        return
    if thing.marks & marks.SECURES:
        thing = run.thing(thing.secures)
    changes: list[Phrase] = [
        (say.ALLOW if word in menus.forbidden(thing) else say.FORBID, (word,))
        for word in _restrictable(thing.kind)
    ]
    first = next((index for index, (change, _) in enumerate(changes) if change == say.ALLOW), 0)
    run.ask(PLAYER, (say.CHANGE_WHAT, thing.name), changes, first, edit, thing.id)


@saved_step
def edit(run: Run, number: int, index: int) -> None:
    thing = run.thing(number)
    word = _restrictable(thing.kind)[index]
    thing.forbidden_bits ^= marks.macro_bit(word)
    run.say(SEEN, say.FORBIDS if word in menus.forbidden(thing) else say.ALLOWS, thing.name, (word,))


def force(run: Run, thing: Thing, successes: int) -> None:
    """A connection still needs its NAN key, and a Modify Security that is held elsewhere stays there."""
    thing.marks |= marks.ADMITTED
    run.say(SEEN, say.FORCED, thing.name)
    if menus.needs_key(thing):
        run.say(SEEN, say.KEY_REQUIRED, thing.name)


def raise_alert(run: Run) -> None:
    """The host's guards turn on the decker, and its trace starts."""
    decker = run.decker
    for thing in run.things:
        asleep = thing.marks & (marks.GUARD | marks.RUNNING | marks.SUPPRESSED | marks.GONE) == marks.GUARD
        if asleep and thing.system == decker.system:
            thing.passes_for = 0
            thing.marks |= marks.RUNNING | marks.KNOWN
            run.say(SEEN | ALARM, say.WAKES, thing.name)
    run.happen(story.ALERT, run.thing(decker.system).story_entry, 1)
    if run.full:
        alert.discovered(run)
    start_trace(run, run.thing(decker.system).trace_turns)


def start_trace(run: Run, turns: int) -> None:
    decker = run.decker
    if turns and not decker.trace_left:
        decker.trace_left = turns
        decker.marks |= marks.WARNED
        run.say(SEEN | ALARM | CUE, say.TRACE_STARTS)
        run.say(SECRET, say.TRACE_LEFT, turns)
