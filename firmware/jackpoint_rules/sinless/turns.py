"""The trace, and the end of a turn in formats 1 and 2. `rounds` has that of the full rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SECRET, SEEN
from jackpoint_rules.kit import noticing
from jackpoint_rules.sinless import cybercombat, keys, marks, whereabouts
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import PLOT

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run


@saved_step
def settle(run: Run) -> None:
    if run.actions_left <= 0:
        advance(run)


@saved_step
def advance(run: Run) -> None:
    noticing.look(run)
    trace(run)
    for thing in run.things:
        if thing.kind in say.ENTITIES and not thing.marks & (marks.GONE | marks.SUPPRESSED):
            if thing.logs_out_on == run.turn:
                keys.log_out(run, thing)
            elif thing.marks & marks.RUNNING and thing.system == run.decker.system:
                run.then(cybercombat.act, thing.id)
    run.then(begin, run.turn + 1)


@saved_step
def begin(run: Run, turn: int) -> None:
    run.turn, run.actions_left, run.focus = turn, marks.ACTIONS_A_TURN, run.decker.full_focus


def trace(run: Run) -> None:
    """A trace counts down by one each turn. A key that was handed over makes it lock on now."""
    decker = run.decker
    found = run.traced or (decker.nan if decker.trace_left == 1 else 0)
    if decker.trace_left and found:
        nan = run.thing(found)
        word = say.TRACED if found == decker.nan else say.MISLED
        run.say(SEEN | ALARM | CUE, word, nan.name, nan.coordinates)
        nan.keep(word, nan.coordinates)
        if word == say.TRACED:
            run.happen(story.TRACED, PLOT)
        if run.full:
            whereabouts.traced(run, word == say.TRACED)
        decker.trace_left = 0
        decker.marks &= ~marks.WARNED
    elif decker.trace_left:
        decker.trace_left -= 1
        run.say(SECRET, say.TRACE_LEFT, decker.trace_left)
    run.traced = 0
