"""Entering a system and leaving it. Only the one that the decker is in is kept in memory."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3 import marks, plot
from jackpoint_rules.sr3.combat import blows
from jackpoint_rules.sr3.core import turns
from jackpoint_rules.sr3.cyberdeck import interface
from jackpoint_rules.sr3.frames import danger, travel
from jackpoint_rules.sr3.ic import trace as trace_ic
from jackpoint_rules.sr3.ic import worms
from jackpoint_rules.sr3.operations import slaves, transfers
from jackpoint_rules.sr3.places import (
    LEFT_ALERT,
    LEFT_AT,
    LEFT_FIRED,
    LEFT_SEEN,
    LEFT_SEEN_TALLY,
    LEFT_TAGS,
    LEFT_THINGS,
)
from jackpoint_rules.sr3.state import System, Tagged
from jackpoint_rules.sr3.systems import arrival, reset, sections, shared_host, shutdown
from jackpoint_rules.sr3.words import combat, frames, gear, ops, shared, sheet
from jackpoint_rules.state import thaw
from jackpoint_rules.story.places import FIRST_GOAL, MARKS

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run

_VISIT: Final = marks.CLOSING | marks.HOOKED | marks.VANISHING | marks.ULTRAVIOLET | marks.HOLDING


def enter(run: Run, section: int) -> None:
    before = run.system
    traces = trace_ic.detach(run) if run.marked(marks.IC, marks.LOCATING) else ()
    leave(run)
    thaw(run, sections.lines(run, section))
    system, left, tallies = run.system, run.left[section], run.tallies
    sections.recall(run, system)
    for number, thing in enumerate(run.things):
        thing.id = number + 1
    if left:
        for number, saved, progress in left[LEFT_THINGS]:
            run.things[number].marks, run.things[number].progress = saved, progress
        run.left[section] = None
        if run.seconds - left[LEFT_AT] >= 120:
            reset.calm(run, (run.seconds - left[LEFT_AT]) // 60)
    for foe in turns.attackers(run):
        blows.letter(run, foe)
    for worm in run.ic_with(marks.WORM):
        worms.resize(run, worm, 1)
    if before.realm == marks.SATELLITE:
        tallies[system.tally_place] += tallies[before.tally_place]
        tallies[before.tally_place] = 0
    if system.realm != marks.OFFLINE:
        run.say(SEEN, ops.LOGGED_ON, system.name)
        run.tell(shared.ARRIVED, run.decker.name)
    if run.storyline and len(run.storyline[MARKS]) > FIRST_GOAL:
        plot.arrive(run)
    for trace in traces:
        trace_ic.follow(run, trace, before)
    if any(program.tag(frames.AWAY) for program in run.programs):
        travel.rejoin(run)
    if run.news:
        shared_host.catch_up(run)
    if system.tags or before.tags or run.decker.tag(combat.DATAWORM):
        arrival.arrive(run, before)


def leave(run: Run) -> None:
    """Only the things that differ from the scenario are remembered."""
    let_go(run)
    system = run.system
    run.tell(shared.LEFT, run.decker.name)
    if system.id:
        things = [thing for thing in run.things if thing.step != marks.MADE]
        fresh = (line[2].get("marks", 0) for line in sections.lines(run, system.id) if line[0] == "things")
        changed = [
            (number, thing.marks, thing.progress)
            for number, (thing, was) in enumerate(zip(things, fresh))
            if thing.marks != was or thing.progress
        ]
        left: list[Any] = [None] * (LEFT_THINGS + 1)
        left[LEFT_ALERT], left[LEFT_FIRED], left[LEFT_TAGS] = system.alert, system.fired, system.tags
        left[LEFT_SEEN], left[LEFT_SEEN_TALLY] = system.seen, system.seen_tally
        left[LEFT_AT], left[LEFT_THINGS] = run.seconds, changed
        run.left[system.id] = left
    run.things = []
    run.again = run.script = ()
    run.visit = Tagged()
    run.ticks = [step for step in run.ticks if step in (worms.spawn, interface.take_effect)]
    run.marks &= ~_VISIT


def let_go(run: Run) -> None:
    """End everything that needs the decker to be in this system."""
    for thing in run.things + run.programs:
        if thing.marks & marks.MOVING and (thing.id > 0 or thing.marks & (marks.FRAME | marks.CARGO)):
            transfers.cut_short(run, thing)
        elif thing.marks & marks.SUPPRESSED:
            thing.marks ^= marks.SUPPRESSED | (marks.GONE if thing.damage == marks.BOXES else marks.RUNNING)
        elif thing.kind == marks.SLAVE and thing.marks & marks.RUNNING:
            slaves.release(run, thing, 0)
        elif thing.id < 0 and thing.marks & marks.FRAME and thing.marks & marks.RUNNING:
            danger.leave(run, thing)
        elif thing.id < 0 and thing.marks & marks.FRAME and thing.marks & marks.PACKED and run.corrected:
            thing.marks ^= marks.PACKED  # the copy that was never unpacked stays on this system
        elif thing.id < 0 and thing.tags:
            thing.set(gear.ORDER, 0)
    if run.system.tag(sheet.SHUTDOWN):
        shutdown.complete(run)


def go_offline(run: Run) -> None:
    before = run.system
    run.cancel()
    leave(run)
    run.system = System(name=(run.uplink.way,)) if run.uplink.way else System()
    run.uplink.constellation = run.bandwidth = 0
    run.traced = False
    run.free, run.simple = 1, 2
    if before.tags:
        arrival.arrive(run, before)
