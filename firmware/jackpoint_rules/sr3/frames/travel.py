"""Frames on the move. One that is in another system is not RUNNING, and has that system's section as AWAY."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SECRET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.frames import danger, pace, payload, rolling, work
from jackpoint_rules.sr3.places import TRIGGER
from jackpoint_rules.sr3.systems import sections
from jackpoint_rules.sr3.words import frames, gear, haul, ops, sheet, systems, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, System, Thing


_PATIENCE: Final = 6  # failed logons in a row, after which it stays where it is


def _system(run: Run, section: int) -> System:
    return run.system if section in (0, run.system.id) else sections.peek(run, section)


def log_on_for(run: Run, link: Thing, net: int) -> None:
    frame, system = run.thing(run.choice), _system(run, link.to)
    if system.tag(systems.DOWN) > run.seconds:
        run.say(SEEN, systems.REFUSED)
    elif frame.marks & marks.RUNNING:
        _move(run, frame, system)


@saved_step
def go_on(run: Run, number: int) -> None:
    """One logon, with its Pilot and any Deception. The player sees only one that starts or ends here."""
    frame = run.thing(number)
    if not frame.ways:
        return
    system = _system(run, frame.ways[0])
    seen = SEEN if frame.marks & marks.RUNNING or system is run.system else SECRET
    payload.start(run, frame, sheet.DECEPTION)
    if not frame.ways:
        return
    modifiers = [
        (sheet.ACCESS, security.rating(system, sheet.ACCESS)),
        (sheet.DECEPTION, -payload.rating(run, frame, sheet.DECEPTION)),
        (sheet.WOUNDS, rolls.penalty(frame.damage)),
        (gear.INCOMPATIBLE, system.tag(systems.POOR_FIT)),
    ]
    label = gear.ACTS, run.label(frame), (ops.LOGON_HOST if system.realm == marks.HOST else ops.LOGON_LTG,)
    pilot = frame.tag(gear.PILOT)
    ours = rolls.roll(run, label, pilot + pace.pool(run, frame, pilot), modifiers, seen)
    theirs = rolling.security_test(run, frame, system)
    frame.add(frames.TALLY_AHEAD, theirs)
    payload.finish(run, number, sheet.DECEPTION)
    if ours >= max(1, theirs) and system.tag(systems.DOWN) <= run.seconds:
        frame.ways = frame.ways[1:]
        _move(run, frame, system)
    elif frame.add(frames.FAILED_LOGONS, 1) < _PATIENCE:
        run.say(seen, ops.FAILS)
    else:
        frame.ways = ()
        for word in (frames.FOLLOWING, frames.TALLY_AHEAD, frames.FAILED_LOGONS):
            frame.set(word, 0)
        run.say(SEEN, frames.STAYS, run.label(frame), _system(run, frame.tag(frames.AWAY)).name)


def _move(run: Run, frame: Thing, system: System) -> None:
    """It keeps its tally only between grids that share one."""
    shared = _system(run, frame.tag(frames.AWAY)).tally_place == system.tally_place
    tally = frame.tag(frames.TALLY_AHEAD) + shared * frame.tag(sheet.TALLY)
    danger.withdraw(run, frame)
    for word, level in (
        (frames.TALLY_AHEAD, 0),
        (frames.FAILED_LOGONS, 0),
        (sheet.TALLY, tally),
        (frames.AWAY, system.id),
    ):
        frame.set(word, level)
    if system is run.system:
        _meet(run, frame)
    else:
        run.say(SEEN, frames.GOES_TO, run.label(frame), system.name)
    run.say(SECRET, gear.FRAME_TALLY, run.label(frame), tally)
    if tally and system is not run.system and system.sheaf and system.sheaf[0][TRIGGER] <= tally:
        run.say(CUE, frames.TALLY_AWAY, run.label(frame), system.name)


def _meet(run: Run, frame: Thing) -> None:
    frame.marks |= marks.RUNNING
    frame.set(frames.AWAY, 0)
    if frame.tag(frames.FOLLOWING):
        frame.ways = ()
    run.say(SEEN, frames.IS_HERE, run.label(frame))


def rejoin(run: Run) -> None:
    """The decker has entered a system. A frame that follows loses the trail of one who was thrown out."""
    here = run.system.id
    for frame in run.programs:
        if not frame.tag(frames.AWAY):
            continue
        if frame.tag(frames.AWAY) == here:
            _meet(run, frame)
        elif frame.type == utilities.DUMB_FRAME:
            danger.end(run, frame, 0)
        elif frame.tag(frames.FOLLOWING):
            ways = list(frame.ways)
            frame.ways = (ways[: ways.index(here)] if here in ways else ways) + [here]
            if run.system.realm & marks.OUTSIDE:
                frame.ways = ()
                frame.set(frames.FOLLOWING, 0)
    run.every_turn(work.tick)


def leave_behind(run: Run) -> None:
    """The run is over. What they do next is for the GM."""
    for frame in run.programs:
        if frame.tag(frames.AWAY) and frame.type != utilities.DUMB_FRAME:
            run.haul.append((haul.LEFT_BEHIND, frame.name, _system(run, frame.tag(frames.AWAY)).name))
