"""Patrol IC, which has a whole crowd to check and so comes by only now and then."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SECRET, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.scanner import menus
from jackpoint_rules.sr6.words import sheet as say
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing

_CHECKS_A_TURN: Final = 2


def period(run: Run, host: Thing) -> int:
    """The turns between two visits."""
    checks = _CHECKS_A_TURN * host.patrols
    return (host.personas + checks - 1) // checks


def schedule_patrol(run: Run) -> None:
    """The patrol may be anywhere on its round when the decker arrives."""
    host = run.thing(run.decker.system)
    if host.patrols:
        turns = 0 if host.marks & marks.ALARMED else _any_up_to(run, period(run, host))
        run.patrol_due = run.seconds + marks.TURN * turns or 1
        run.say(SECRET, say.PATROL_DUE, turns, period(run, host))


def _any_up_to(run: Run, most: int) -> int:
    """Two percentile dice, rolled again on the few results that would favour low numbers."""
    while True:
        number = 100 * run.dice.roll(1, 100) + run.dice.roll(1, 100) - 101
        if number < 10000 - 10000 % most:
            return number % most + 1


def raise_alert(run: Run, host: Thing) -> None:
    host.marks |= marks.ALARMED
    inside = run.decker.system == host.id
    run.say(CUE | (SEEN | ALARM if inside else SECRET), say.ALARM, host.name)
    run.happen(story.ALERT, host.story_entry, marks.FULL_ALARM)
    if inside and run.patrol_due:
        run.patrol_due = run.seconds


def test_hiding(run: Run) -> None:
    """The patrol checks the decker, or the decker tries to hide from it: the test is the same."""
    label = (say.HIDE if run.decker.watched_until else say.PATROL_CHECK,)
    pools.decker_roll(run, label, menus.defence(run.decker), marks.HIT, act, run.decker.system)


@saved_step
def act(run: Run, system: int, hits: int) -> None:
    decker, host = run.decker, run.thing(system)
    run.say(SEEN, say.HITS, hits)
    if system != decker.system or not host.patrols:
        return
    theirs = pools.roll(run, (say.PATROL_LOOKS,), [(say.TWICE_RATING, 2 * host.rating)], marks.HIT)
    run.patrol_due = run.seconds + marks.TURN * period(run, host)
    if theirs < hits:
        run.say(SEEN, say.SLIPPED if decker.watched_until else say.PASSED_BY)
        decker.watched_until = 0
    else:
        spot(run, host, theirs - hits)


def spot(run: Run, host: Thing, net_hits: int) -> None:
    """A trigger can tell a patrol of a decker who is elsewhere. It has them in sight as they come in."""
    decker, until = run.decker, run.seconds + marks.seconds_visible(net_hits)
    run.happen(story.ALERT, host.story_entry, marks.SIGHTED)
    if host.patrols and host.id == decker.system:
        decker.watched_until = until
        run.say(SEEN | ALARM | CUE, say.PATROL_SPOTS, decker.name, host.name)
        run.happen(story.MET, host.patrol_entry)
        host.keep(say.WAS_SPOTTED)
    elif host.patrols:
        host.remembers_until = until
