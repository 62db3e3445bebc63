"""The end of a turn: the trace runs, avatars log out, ICE attacks, and Focus comes back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SECRET, SEEN
from jackpoint_rules.sinless import cybercombat, keys, marks
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run


@saved_step
def settle(run: Run) -> None:
    if run.simple <= 0:
        advance(run)


@saved_step
def advance(run: Run) -> None:
    _trace(run)
    for thing in run.things:
        if thing.kind >= say.ICE and not thing.marks & (marks.GONE | marks.SUPPRESSED):
            if thing.step == run.turn:
                keys.log_out(run, thing)
            elif thing.marks & marks.RUNNING and thing.system == run.decker.system:
                run.then(cybercombat.act, thing.id)
    run.then(begin, run.turn + 1)


@saved_step
def begin(run: Run, turn: int) -> None:
    run.turn, run.simple, run.pool = turn, 2, run.decker.full_pool


def _trace(run: Run) -> None:
    """The countdown is the decker's `step`. A key that was handed over cuts it short."""
    decker = run.decker
    found = run.traced or (decker.place if decker.step == 1 else 0)
    if decker.step and found:
        nan = run.thing(found)
        word = say.TRACED if found == decker.place else say.MISLED
        run.say(SEEN | ALARM | CUE, word, nan.name, nan.topic)
        nan.keep(word, nan.topic)
        decker.step = 0
        decker.marks &= ~marks.WARNED
    elif decker.step:
        decker.step -= 1
        run.say(SECRET, say.TRACE_LEFT, decker.step)
    run.traced = 0
