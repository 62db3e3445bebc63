"""A frame or a DINAB at work. It takes its actions at the end of the turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import FACES, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import decker_attacks
from jackpoint_rules.sr3.core import rolls, verbs
from jackpoint_rules.sr3.cyberdeck import programs
from jackpoint_rules.sr3.frames import danger, orders, pace, payload, rolling, scanning, travel
from jackpoint_rules.sr3.operations import slaves
from jackpoint_rules.sr3.words import frames, gear, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


@saved_step
def tick(run: Run) -> None:
    for slave in run.marked(marks.SLAVE, marks.HELD_BY_A_PROGRAM):
        holder = run.thing(slave.tag(gear.ORDER))
        if holder.kind != marks.USER and not holder.marks & marks.RUNNING:
            slaves.release(run, slave, 0)
    for program in run.programs:
        if program.tag(frames.POOL_SPENT):
            program.set(frames.POOL_SPENT, 0)
        for _ in range(pace.passes(run, program) if program.ways else 0):
            run.then(travel.go_on, program.id)
        if program.marks & marks.RUNNING:
            for count in range(pace.passes(run, program) if program.tag(gear.ORDER) else 0):
                # Before the corrections, all of an agent's pool went to its first action.
                first = program.type == utilities.AGENT and not (count or run.corrected)
                run.then(act, program.id, program.rating * first)
            if program.tag(frames.CONDITION):
                run.then(scanning.scan, program.id)
            if program.tag(sheet.TALLY):
                run.then(danger.hunt, program.id)


@saved_step
def act(run: Run, number: int, pool: int) -> None:
    """A dumb frame uses the decker's skill, and does nothing twice."""
    program = run.thing(number)
    word, thing = program.tag(gear.ORDER), run.thing(program.tag(gear.ORDER) and program.tag(gear.TARGET))
    frame = program.marks & marks.FRAME
    if not (word and program.marks & marks.RUNNING and orders.can(run, program, word, thing)):
        program.set(gear.ORDER, 0)
    elif not pace.takes(run, program, verbs.find(word).cost):
        run.say(SEEN, frames.NEXT_PASS if frame else frames.NEXT_TURN, run.label(program))
        if frame:  # all that is older on the agenda leads up to the decker's next move
            run.agenda.append([act_late, number])
    else:
        worked = begin(run, program, word) and attempt(run, program, thing, skill(run, program), pool)
        if program.type == utilities.DUMB_FRAME or (
            worked and verbs.find(word).test and thing.kind != marks.TOPIC
        ):
            program.set(gear.ORDER, 0)
        end(run, program, word, thing)
        if not (worked or frame):
            run.say(SEEN, gear.DEGRADES, program.tag(utilities.DINAB) - program.add(gear.DEGRADES, 1))


@saved_step
def act_late(run: Run, number: int) -> None:
    run.thing(number).set(frames.LAST_ACTED, 0)
    act(run, number, 0)


def skill(run: Run, program: Thing) -> int:
    own = program.tag(gear.PILOT if program.marks & marks.FRAME else utilities.DINAB)
    return own - program.tag(gear.DEGRADES) or run.decker.computer


def begin(run: Run, program: Thing, word: int) -> bool:
    """False if the utility crashes before it can be used."""
    run.doing, run.using = word, program.id
    if not run.corrected:
        return True
    if program.marks & marks.FRAME:
        return payload.start(run, program, verbs.find(word).utility)
    programs.risk(run, program)
    return bool(program.marks & marks.RUNNING)


def attempt(run: Run, program: Thing, thing: Thing, dice: int, pool: int) -> bool:
    """`dice` is its Computer skill. An offensive or a defensive utility rolls its own rating instead."""
    operation, hindered = verbs.find(run.doing), rolling.hindrances(run, program)
    if not operation.test:
        dice = decker_attacks.strength(run, program, operation.utility)
    dice += min(dice, pool) + pace.pool(run, program, dice)
    label = gear.ACTS, run.label(program), (run.doing,)
    ours = rolls.roll(run, label, dice, rolling.modifiers(run, program, thing, hindered), SEEN)
    if (
        not program.marks & marks.FRAME
        and (operation.test or run.corrected)
        and run.events[-1][FACES] == [1] * dice
    ):
        programs.crash(run, program)
    return rolling.outcome(run, program, thing, hindered, ours)


def end(run: Run, program: Thing, word: int, thing: Thing) -> None:
    kind = verbs.find(word).utility
    if kind == sheet.SPOOF and thing.marks & marks.RUNNING:
        thing.marks |= marks.HELD_BY_A_PROGRAM
        thing.set(gear.ORDER, program.id)
    if program.tag(utilities.ONE_SHOT):
        run.then(programs.spend, program.id)
    if program.marks & marks.FRAME and run.corrected:
        run.then(payload.finish, program.id, kind)
