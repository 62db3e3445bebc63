"""Launches IC. A host's list stays on flash, and only that of the decker's host is ever running."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import muster
from jackpoint_rules.sr6.hosts import patrols, spiders
from jackpoint_rules.sr6.state import Thing
from jackpoint_rules.sr6.words import news, software
from jackpoint_rules.state import revive
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.contract import Line
    from jackpoint_rules.sr6.state import Run


def lines(run: Run, host: Thing) -> list[Line]:
    """Its Patrol IC, and then the rest in the order of launching."""
    return list(run.scenario.section(host.roster))


def _bit(breed: int) -> int:
    return 1 << software.KINDS_OF_IC.index(breed)


def next_up(run: Run) -> Line | None:
    """A host launches once it has the decker in sight, or under an alarm once a spider is there to."""
    host = run.thing(run.decker.system)
    is_roused = host.id and (host.remembers_until > run.seconds or spiders.searchers(run))
    return unlaunched(run, host) if is_roused else None


def unlaunched(run: Run, host: Thing) -> Line | None:
    """One of each kind, and no more at once than its rating."""
    running = [each.breed for each in run.marked(software.IC)]
    for line in lines(run, host)[1:] if len(running) < host.rating else ():
        breed = line[2]["to"]
        if breed not in running and not host.crashed & _bit(breed):
            return line
    return None


@saved_step
def respond(run: Run) -> None:
    """One launch a round. Another patrol takes the place of one that has crashed."""
    host = run.thing(run.decker.system)
    if host.id:
        patrols.post(run)
        if host.due_at <= run.seconds:
            launch(run, next_up(run))


def launch(run: Run, line: Line | None) -> None:
    host = run.thing(run.decker.system)
    if line:
        launched = bring_in(run, host, line)
        launched.marks |= marks.AWAKE
        run.say(SEEN | ALARM, news.LAUNCHES, host.name, launched.name)


def bring_in(run: Run, host: Thing, line: Line) -> Thing:
    thing: Thing = revive(run, line)
    thing.system, thing.rating = host.id, host.rating
    return place(run, thing)


def place(run: Run, thing: Thing) -> Thing:
    """IC and sprites come and go, so each takes the id of one that has gone if it can."""
    thing.id = min([each.id for each in run.marked(0)] + [len(run.things) + 1])
    run.things[thing.id - 1 : thing.id] = [thing]
    muster.show(run, thing)
    return thing


def remove(run: Run, thing: Thing) -> None:
    """A step that still has it finds it switched off."""
    thing.marks = marks.OFF
    run.things[thing.id - 1] = Thing(id=thing.id, marks=marks.OFF)
    if run.again and run.again[1] == thing.id:
        run.again = ()


def crash(run: Run, thing: Thing) -> None:
    host = run.thing(thing.system)
    run.happen(story.MET, thing.story_entry)
    run.happen(story.CRASHED, thing.story_entry)
    if run.house & marks.IC_RELAUNCHES:
        pass
    elif thing.breed == software.PATROL:
        host.patrols -= 1
    else:
        host.crashed |= _bit(thing.breed)
    remove(run, thing)


def stand_down(run: Run) -> None:
    for thing in run.marked(software.IC):
        remove(run, thing)
