"""Operations whose outcome is story: the deck rolls, and the GM gets a cue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.operations import for_others
from jackpoint_rules.sr3.words import ops, results
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def cue(run: Run, thing: Thing, net: int) -> None:
    run.visit.set(run.doing, 1)
    if thing.id:
        run.say(SEEN | CUE, results.DONE_TO, (run.doing,), run.label(thing), net)
    else:
        run.say(SEEN | CUE, results.DONE, (run.doing,), net)


def successes(run: Run, net: int) -> int:
    """For an operation that goes by the test's own successes, whatever the system rolled."""
    return max(1, run.gross if run.corrected else net)


def alter(run: Run, thing: Thing, net: int) -> None:
    if run.corrected:
        run.say(SEEN | CUE, results.ALTERED, run.label(thing) or run.system.name, run.gross)
    else:
        cue(run, thing, net)


def end(run: Run, thing: Thing, net: int) -> None:
    cue(run, thing, net)
    thing.marks |= marks.GONE
    if thing.kind == marks.USER:
        for_others.let_go(run, thing)
    run.happen(story.CRASHED, thing.story_entry)
    for guard in run.ic_with(marks.GUARDS):
        if guard.guards == thing.id and not guard.marks & marks.KNOWN:
            guard.marks = marks.GONE


@saved_step
def rolled(run: Run, number: int, successes: int) -> None:
    if successes:
        cue(run, run.thing(number), successes)
    else:
        run.say(SEEN, ops.FAILS)


def order(run: Run, drone: Thing, pool: int) -> None:
    """No test is made, so no pool is spent."""
    run.pool += pool
    run.say(SEEN | CUE, results.ORDERED, drone.name)
