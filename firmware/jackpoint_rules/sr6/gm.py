"""What the GM can change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SECRET, SEEN
from jackpoint_rules.sr6 import actions, marks, security, turns
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr6.state import Run, Thing


def controls(run: Run, thing: Thing) -> list[Sequence[Any]]:
    found: list[Sequence[Any]] = [(say.MODIFIER, "modifier", -20, 20)]
    if not thing.id:
        found.append((say.BONUS, "rating", 0, 12))
        return found + ([] if run.agenda else [(say.PASS_AN_HOUR, advance)])
    if thing.kind == say.TOPIC:
        return [(say.THRESHOLD, "level", 0, 20)]
    if thing.kind == say.AREA:
        return found + [(say.CROWDED, marks.CROWDED)]
    found += [
        (say.SILENT, marks.SILENT),
        (say.DEFENCE_HITS, "level", marks.UNROLLED, 20),
        (say.RESEARCHED, marks.RESEARCHED),
        (say.HIDES, hide),
        (say.REBOOTS, remove),
        (say.POWERED_OFF, marks.OFF),
    ]
    if thing.kind == say.HOST:
        calming = (say.END_ALARM, calm)
        found.append(calming if thing.marks & marks.ALARMED else (say.RAISE_ALARM, security.raise_alert))
        found += [(say.PERSONAS, "size", 1, marks.MOST_PERSONAS), (say.PATROL, "guards", 0, 20)]
    return found


@saved_step
def advance(run: Run, decker: Thing) -> None:
    run.say(SEEN, say.WAITED)
    run.then(turns.advance, marks.HOUR)


@saved_step
def calm(run: Run, host: Thing) -> None:
    host.marks &= ~marks.ALARMED
    run.say(SECRET, say.ALARM_OVER, host.name)


@saved_step
def hide(run: Run, thing: Thing) -> None:
    """Its Hide action succeeded at the table. It runs silent from now on."""
    thing.marks |= marks.SILENT
    remove(run, thing)


@saved_step
def remove(run: Run, thing: Thing) -> None:
    """It drops out of sight, and will roll a fresh defence."""
    run.say(SEEN if thing.progress else SECRET, say.FADED, thing.name)
    thing.progress, thing.level = 0, marks.UNROLLED


def _reschedule(run: Run, host: Thing) -> None:
    """A thinner crowd, or more patrols, bring the next visit forward."""
    if not host.guards:
        run.step = run.decker.progress = 0
    elif run.step:
        run.step = min(run.step, run.seconds + marks.TURN * security.period(run, host))
    else:
        security.enter(run)


def settle(run: Run) -> None:
    for thing in run.things:
        if thing.marks & marks.OFF and thing.progress:
            remove(run, thing)
    host = run.thing(run.decker.system)
    while host.id and not host.marks & marks.OFF:
        host = run.thing(host.system)
    if host.id:
        actions.leave(run)
    elif run.decker.system:
        _reschedule(run, run.thing(run.decker.system))
    turns.settle(run)
    if not run.agenda and 0 < run.step <= run.seconds:
        run.then(turns.advance, 0)
