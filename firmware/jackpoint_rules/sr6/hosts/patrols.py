"""Patrol IC, which has a whole crowd to check and so comes by only now and then."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SECRET, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import strikes, tactics
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.hosts import alarms, ic
from jackpoint_rules.sr6.operations import looking
from jackpoint_rules.sr6.words import news, resonance, sheet, software

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


_CHECKS_A_TURN: Final = 2
_PERCENTILES: Final = 10000


def period(host: Thing) -> int:
    """The turns between two visits."""
    checks = _CHECKS_A_TURN * max(1, host.patrols)
    return (host.personas + checks - 1) // checks


def _patrol(run: Run) -> Thing | None:
    for thing in run.marked(software.IC):
        if thing.breed == software.PATROL:
            return thing
    return None


def post(run: Run) -> None:
    """Keeps one icon for all the patrols of the decker's host. It may be anywhere on its round."""
    host, patrol = run.thing(run.decker.system), _patrol(run)
    if not (host.id and host.patrols):
        run.patrol_due = 0
        if patrol:
            ic.remove(run, patrol)
        return
    if not patrol:
        ic.bring_in(run, host, ic.lines(run, host)[0])
    if run.patrol_due:
        run.patrol_due = min(run.patrol_due, run.seconds + marks.TURN * period(host))
    else:
        turns = 0 if host.marks & marks.ALARMED else _any_up_to(run, period(host))
        run.patrol_due = run.seconds + marks.TURN * turns or 1
        run.say(SECRET, sheet.PATROL_DUE, turns, period(host))


def _any_up_to(run: Run, most: int) -> int:
    """Two percentile dice, rolled again on the few results that would favour low numbers."""
    while True:
        number = 100 * run.dice.roll(1, 100) + run.dice.roll(1, 100) - 101
        if number < _PERCENTILES - _PERCENTILES % most:
            return number % most + 1


def is_suspicious(run: Run) -> bool:
    """Whether a check could find anything: it passes over a lawful visitor, unless there is an alarm."""
    host = run.thing(run.decker.system)
    is_lawful = host.entry_level <= host.admitted >= host.access and not host.marks & marks.ALARMED
    return bool(run.patrol_due and not is_lawful and host.remembers_until <= run.seconds)


@saved_step
def come_by(run: Run) -> None:
    """A visit that is due at once in the run's very first second is stored as 1."""
    patrol = 0 < run.patrol_due <= max(1, run.seconds) and _patrol(run)
    if patrol:
        checks = is_suspicious(run) and tactics.is_able(run, patrol)
        run.patrol_due = run.seconds + marks.TURN * period(run.thing(patrol.system))
        if checks:
            run.then(strikes.begin, patrol.id, software.PATROL)


def conclude(run: Run, searcher: Thing, net: int) -> None:
    """Of Patrol IC's check, or a spider's search. A sprite's Phantom is the least that either needs."""
    decker = run.decker
    if net < 0 or run.test.against < persona.shift(decker, resonance.PHANTOM):
        run.say(SEEN, sheet.PASSED_BY if searcher.kind == software.IC else news.NOT_FOUND)
    else:
        finds(run, searcher, net)


def finds(run: Run, searcher: Thing, net: int) -> None:
    run.say(SEEN | ALARM | CUE, news.SPOTS, searcher.name, run.decker.name)
    alarms.spot(run, persona.ward(run, searcher), net)
    looking.recognise(run, run.decker, net)
