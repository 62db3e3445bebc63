"""Waits and long actions. Time jumps to the next round in which anything can happen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import commands, overwatch, persona, rounds
from jackpoint_rules.sr6.core.action import FREE
from jackpoint_rules.sr6.hosts import ic, patrols, spiders
from jackpoint_rules.sr6.words import labels, news, sheet
from jackpoint_rules.story.places import DUE

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


def begin(run: Run, seconds: int) -> None:
    decker = run.decker
    run.busy_until = min(marks.LONGEST_RUN, run.seconds + seconds)
    decker.majors = decker.minors = 0
    if seconds >= marks.FRESH_START:
        decker.failed = ()


def interrupt(run: Run) -> None:
    if run.busy_until > run.seconds or run.doing:
        run.say(SEEN, news.INTERRUPTED)
    run.busy_until, run.doing = 0, ()


@saved_step
def go_on(run: Run) -> None:
    """It is the decker's turn, and they are still busy."""
    if persona.foes(run):
        interrupt(run)
    elif run.seconds >= run.busy_until:
        doing, run.busy_until, run.doing = run.doing, 0, ()
        if doing:
            run.then(commands.carry_out, doing[0], doing[1], doing[2], doing[3])
            run.then(rounds.after_action, FREE)
    elif rounds.is_crowded(run):
        run.ask(PLAYER, (labels.KEEP_AT_IT,), [(words.YES,), (words.NO,)], 0, skip)
    else:
        run.then(skip, 0)


@saved_step
def skip(run: Run, stops: int) -> None:
    """A plain wait ends with a turn that the story is waiting for."""
    if stops or not run.busy_until:
        run.busy_until, run.doing = 0, ()
        return
    due = run.storyline[DUE]
    story_due = (due - 1) * marks.TURN if due > run.turn else run.busy_until
    if not run.doing:
        run.busy_until = min(run.busy_until, story_due)
    moments = [run.busy_until, story_due] + [
        thing.due_at for thing in run.things if thing.due_at > run.seconds
    ]
    if patrols.is_suspicious(run):
        moments.append(run.patrol_due)
    if ic.next_up(run) or spiders.searchers(run):
        moments.append(max(run.seconds, run.thing(run.decker.system).due_at))
    turns = (min(moments) - run.seconds + marks.TURN - 1) // marks.TURN
    each = overwatch.upkeep(run)
    if each:
        turns = min(turns, (marks.CONVERGENCE - run.decker.overwatch + each - 1) // each)
    run.then(rounds.next_round, max(1, turns))


def wait(run: Run, decker: Thing, option: int, net: int) -> None:
    run.say(SEEN, sheet.WAITED)
    begin(run, tuple(marks.WAITS.values())[option])


def end_turn(run: Run, _: Thing, option: int, net: int) -> None:
    decker = run.decker
    if persona.has_major(decker):
        decker.options |= marks.SAVED_MAJOR
    decker.majors = decker.minors = 0
