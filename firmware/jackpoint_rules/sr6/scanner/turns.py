"""Time passing: the patrol comes by, and what was spotted fades."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.sr6 import marks, spotting
from jackpoint_rules.sr6.scanner import security
from jackpoint_rules.story.places import DUE

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run


@saved_step
def advance(run: Run, seconds: int) -> None:
    """The patrol's arrival cuts a wait short, and so does a turn that the story is waiting for."""
    decker, start, story = run.decker, run.seconds, run.storyline
    until = min(marks.LONGEST_RUN, start + seconds)
    if story and story[DUE] > run.turn:
        until = min(until, (story[DUE] - 1) * marks.TURN)
    due = run.patrol_due and max(run.patrol_due, decker.watched_until)
    run.seconds = max(min(until, run.seconds + marks.TURN), min(until, due or until))
    if story:
        run.turn = run.seconds // marks.TURN + 1
    for thing in run.things if run.seconds - start >= marks.FRESH_START else ():
        if thing.failures:
            thing.failures = 0
    if decker.watched_until <= run.seconds:
        decker.watched_until = 0
    if due and due <= run.seconds:
        security.test_hiding(run)
    run.then(settle)


@saved_step
def settle(run: Run) -> None:
    spotting.settle(run)
