"""A frame or a DINAB at work. It takes its actions at the end of the turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import FACES, SECRET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import decker_attacks
from jackpoint_rules.sr3.core import rolls, security, turns, verbs
from jackpoint_rules.sr3.cyberdeck import mending, programs
from jackpoint_rules.sr3.frames import danger, orders
from jackpoint_rules.sr3.operations import slaves
from jackpoint_rules.sr3.words import gear, ops, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing


@saved_step
def tick(run: Run) -> None:
    for slave in run.marked(marks.SLAVE, marks.HELD_BY_A_PROGRAM):
        if not run.thing(slave.tag(gear.ORDER)).marks & marks.RUNNING:
            slaves.release(run, slave, 0)
    for program in run.programs:
        if program.marks & marks.RUNNING:
            if program.tag(gear.ORDER):
                pilot = program.tag(gear.PILOT)
                initiative = program.rating + run.dice.roll(program.tag(gear.INITIATIVE_DICE)) if pilot else 1
                for count in range((initiative + 9) // turns.PASS):
                    run.then(
                        act,
                        program.id,
                        0 if count or program.type != utilities.AGENT else program.rating,
                    )
            if program.tag(sheet.TALLY):
                run.then(danger.hunt, program.id)


@saved_step
def act(run: Run, number: int, pool: int) -> None:
    """A dumb frame uses the decker's skill, and does nothing twice."""
    program = run.thing(number)
    word, thing = program.tag(gear.ORDER), run.thing(program.tag(gear.ORDER) and program.tag(gear.TARGET))
    if not (word and program.marks & marks.RUNNING and orders.can(run, program, word, thing)):
        program.set(gear.ORDER, 0)
        return
    operation, frame = verbs.find(word), program.marks & marks.FRAME
    label = gear.ACTS, run.label(program), (word,)
    run.doing, run.using = word, number
    rating = decker_attacks.strength(run, program, operation.utility)
    if operation.test:
        skill = (
            program.tag(gear.PILOT if frame else utilities.DINAB) - program.tag(gear.DEGRADES)
            or run.decker.computer
        )
        worked = _system_test(run, program, thing, label, skill + min(skill, pool), rating)
        if worked and thing.kind != marks.TOPIC:
            program.set(gear.ORDER, 0)
        if operation.utility == sheet.SPOOF and thing.marks & marks.RUNNING:
            thing.marks |= marks.HELD_BY_A_PROGRAM
            thing.set(gear.ORDER, number)
    else:
        worked = _use(run, program, thing, label, rating + min(rating, pool))
    if program.type == utilities.DUMB_FRAME:
        program.set(gear.ORDER, 0)
    if not worked and not frame:
        run.say(SEEN, gear.DEGRADES, program.tag(utilities.DINAB) - program.add(gear.DEGRADES, 1))
    if program.tag(utilities.ONE_SHOT):
        run.then(programs.spend, number)


def _use(run: Run, program: Thing, ic: Thing, label: Phrase, dice: int) -> int:
    """An offensive or a defensive utility."""
    kind = verbs.find(run.doing).utility
    if kind == utilities.MEDIC:
        successes = rolls.roll(run, label, dice, [(sheet.ICON, 3 + rolls.penalty(run.decker.icon))], SEEN)
        mending.mend(run, program.id, successes)
    elif kind == utilities.RESTORE:
        successes = rolls.roll(run, label, dice, [(sheet.RATING, run.decker.tag(gear.CRIPPLED_BY))], SEEN)
        mending.rebuild(run, successes)
    else:
        modifiers = [
            part for part in decker_attacks.to_hit(run, ic, program, True) if part[0] != sheet.WOUNDS
        ]
        successes = rolls.roll(run, label, dice, modifiers, SEEN)
        decker_attacks.hit(run, ic.id, program.id, kind, successes)
    return successes


def _system_test(run: Run, program: Thing, thing: Thing, label: Phrase, dice: int, rating: int) -> int:
    """A frame has its own Detection Factor and tally. A DINAB runs under the decker's."""
    operation, frame = verbs.find(run.doing), program.marks & marks.FRAME
    system, subsystem = security.opponent(run, thing), verbs.tested(operation, thing)
    modifiers = [(subsystem, security.rating(system, subsystem)), (operation.utility, -rating)]
    ours = rolls.roll(run, label, dice, modifiers, SEEN)
    if not frame and max(run.events[-1][FACES]) == 1:
        programs.crash(run, program)
    detection = (
        (program.tag(sheet.MASKING) + program.tag(sheet.SLEAZE) + 1) // 2
        if frame
        else rolls.detection_factor(run)
    )
    theirs = rolls.roll(
        run,
        (ops.SECURITY_TEST, system.name),
        security.rating(system, sheet.SECURITY),
        [(sheet.DETECTION, detection)],
    )
    if frame:
        run.say(SECRET, gear.FRAME_TALLY, run.label(program), program.add(sheet.TALLY, theirs))
    else:
        security.add_tally(run, theirs, system)
    security.conclude(run, thing.id, max(1, theirs) if not ours else theirs, ours)
    return ours >= max(1, theirs)
