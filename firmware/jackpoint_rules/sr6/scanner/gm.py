"""What the GM can change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import SECRET, SEEN
from jackpoint_rules.kit import control
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.scanner import actions, security, turns
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.control import Control
    from jackpoint_rules.sr6.state import Run, Thing


def controls(run: Run, thing: Thing) -> list[Control]:
    found: list[Control] = [control.number(say.MODIFIER, "modifier", -20, 20)]
    if not thing.id:
        found.append(control.number(say.BONUS, "rating", 0, 12))
        return found + ([] if run.agenda else [control.action(say.PASS_AN_HOUR, _pass_an_hour)])
    if thing.kind == say.TOPIC:
        hidden = [control.switch(kit.HIDDEN, marks.OFF)] if thing.marks & marks.OFF else []
        return [control.number(say.THRESHOLD, "level", 0, 20)] + hidden
    if thing.kind == say.AREA:
        return found + [control.switch(say.CROWDED, marks.CROWDED)]
    found += [
        control.switch(say.SILENT, marks.SILENT),
        control.number(say.DEFENCE_HITS, "level", marks.UNROLLED, 20),
        control.switch(say.RESEARCHED, marks.RESEARCHED),
        control.action(say.HIDES, _hide),
        control.action(say.REBOOTS, _lose_sight_of),
        control.switch(say.POWERED_OFF, marks.OFF),
    ]
    if thing.kind == say.HOST:
        calming = control.action(say.END_ALARM, _end_alarm)
        found.append(
            calming if thing.marks & marks.ALARMED else control.action(say.RAISE_ALARM, security.raise_alert)
        )
        found += [
            control.number(say.PERSONAS, "size", 1, marks.MOST_PERSONAS),
            control.number(say.PATROL, "guards", 0, 20),
        ]
    return found


def _pass_an_hour(run: Run, decker: Thing) -> None:
    run.say(SEEN, say.WAITED)
    run.then(turns.advance, marks.HOUR)


def _end_alarm(run: Run, host: Thing) -> None:
    host.marks &= ~marks.ALARMED
    run.say(SECRET, say.ALARM_OVER, host.name)


def _hide(run: Run, thing: Thing) -> None:
    """Its Hide action succeeded at the table. It runs silent from now on."""
    thing.marks |= marks.SILENT
    _lose_sight_of(run, thing)


def _lose_sight_of(run: Run, thing: Thing) -> None:
    """It drops out of sight, and will roll a fresh defence."""
    run.say(SEEN if thing.spotted_until else SECRET, say.FADED, thing.name)
    thing.spotted_until, thing.defence_hits = 0, marks.UNROLLED


def _reschedule(run: Run, host: Thing) -> None:
    """A thinner crowd, or more patrols, bring the next visit forward."""
    if not host.patrols:
        run.patrol_due = run.decker.watched_until = 0
    elif run.patrol_due:
        run.patrol_due = min(run.patrol_due, run.seconds + marks.TURN * security.period(run, host))
    else:
        security.schedule_patrol(run)


def settle(run: Run) -> None:
    for thing in run.things:
        if thing.marks & marks.OFF and thing.spotted_until:
            _lose_sight_of(run, thing)
    host = run.thing(run.decker.system)
    while host.id and not host.marks & marks.OFF:
        host = run.thing(host.system)
    if host.id:
        actions.leave(run)
    elif run.decker.system:
        _reschedule(run, run.thing(run.decker.system))
    turns.settle(run)
    if not run.agenda and 0 < run.patrol_due <= run.seconds:
        run.then(turns.advance, 0)
