"""The test that a frame or a DINAB makes for the operation under way, and what comes of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import FACES, FLAGS, PHRASE, ROLL, SECRET, TARGET
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import decker_attacks
from jackpoint_rules.sr3.core import rolls, security, turns, verbs
from jackpoint_rules.sr3.cyberdeck import mending
from jackpoint_rules.sr3.frames import orders
from jackpoint_rules.sr3.ic import worms
from jackpoint_rules.sr3.words import advanced, combat, fighting, gear, ops, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.core.rolls import Modifiers
    from jackpoint_rules.sr3.state import Run, System, Thing


_IN_VAIN: Final = (combat.SHRUGGED, fighting.IT_HOLDS, fighting.NO_EFFECT, fighting.WRONG_TARGET)


def hindrances(run: Run, program: Thing) -> Modifiers:
    """A frame has wounds of its own, and none of the persona's burdens. A DINAB has those, but no wounds."""
    test = verbs.find(run.doing).test
    if not run.corrected:
        return rolls.hindrances(run)[1:] if verbs.find(run.doing).effect == decker_attacks.attack else []
    if not program.marks & marks.FRAME:
        return personas(run)[1:]
    archaic = run.visit.tag(gear.INCOMPATIBLE) if test else 0
    return [(sheet.WOUNDS, rolls.penalty(program.damage)), (gear.INCOMPATIBLE, archaic)]


def personas(run: Run) -> Modifiers:
    """What would hinder the decker in this test."""
    test = verbs.find(run.doing).test
    if test == sheet.COMPUTER:
        return rolls.computer_hindrances(run)
    return rolls.hindrances(run, ()) if test else rolls.hindrances(run)


def _others(run: Run, program: Thing, ic: Thing) -> list[Thing]:
    """An attack with the area option is aimed at as many more as it reaches."""
    more = run.corrected and max(0, program.tag(utilities.AREA) - 1)
    return [
        each
        for each in turns.attackers(run)
        if more and each is not ic and orders.can(run, program, run.doing, each)
    ][:more]


def _to_hit(run: Run, program: Thing, ic: Thing, hindered: Modifiers, more: int) -> Modifiers:
    usual = decker_attacks.to_hit(run, ic, program, True)
    rest = [part for part in usual[1:] if part[0] != sheet.WOUNDS and part[0] not in gear.BURDENS]
    return usual[:1] + hindered + rest + [(fighting.TARGETS, more and more + 1)]


def modifiers(run: Run, program: Thing, thing: Thing, hindered: Modifiers) -> Modifiers:
    operation = verbs.find(run.doing)
    kind, subsystem = operation.utility, verbs.tested(operation, thing)
    helped = [(kind, -decker_attacks.strength(run, program, kind))]
    if subsystem:
        return [(subsystem, security.rating(security.opponent(run, thing), subsystem))] + helped + hindered
    if run.doing == advanced.CLEAN_FILE:
        return [(sheet.RATING, thing.rating)] + helped + hindered
    if kind == utilities.MEDIC:
        return [(sheet.ICON, 3 + rolls.penalty(run.decker.icon))] + hindered
    if kind == utilities.RESTORE:
        return [(sheet.RATING, run.decker.tag(gear.CRIPPLED_BY))] + hindered
    return _to_hit(run, program, thing, hindered, len(_others(run, program, thing)))


def security_test(run: Run, program: Thing, system: System) -> int:
    """A frame has its own Detection Factor. A DINAB runs under the decker's."""
    if program.marks & marks.FRAME:
        detection = (program.tag(sheet.MASKING) + program.tag(sheet.SLEAZE) + 1) // 2
    else:
        detection = rolls.detection_factor(run)
    if run.corrected:
        detection += program.tag(utilities.SNEAK) - program.tag(utilities.NOISE)
    dice = security.rating(system, sheet.SECURITY)
    return rolls.roll(run, (ops.SECURITY_TEST, system.name), dice, [(sheet.DETECTION, detection)])


def noticed(run: Run, program: Thing, system: System) -> int:
    """The Security Test, whose successes join a frame's own tally, or for a DINAB the decker's."""
    theirs = security_test(run, program, system)
    if program.marks & marks.FRAME:
        run.say(SECRET, gear.FRAME_TALLY, run.label(program), program.add(sheet.TALLY, theirs))
    else:
        security.add_tally(run, theirs, system)
    return theirs


def outcome(run: Run, program: Thing, thing: Thing, hindered: Modifiers, ours: int) -> bool:
    """Whether it worked."""
    operation = verbs.find(run.doing)
    if verbs.tested(operation, thing):
        theirs = noticed(run, program, security.opponent(run, thing))
        security.conclude(run, thing.id, theirs if ours else max(1, theirs), ours)
        return ours >= max(1, theirs)
    if run.doing == advanced.CLEAN_FILE:
        worms.cleaned(run, thing.id, ours)
    elif operation.utility == utilities.MEDIC:
        mending.mend(run, program.id, ours)
    elif operation.utility == utilities.RESTORE:
        mending.rebuild(run, ours)
    else:
        return _attack(run, program, thing, hindered, ours)
    return bool(ours)


def _attack(run: Run, program: Thing, ic: Thing, hindered: Modifiers, ours: int) -> bool:
    """Real dice and rerolls leave no one set of faces, so their successes stand for every target."""
    kind, others, told = verbs.find(run.doing).utility, _others(run, program, ic), len(run.events)
    faces = run.events[-1][FACES] if told and run.events[-1][FLAGS] & ROLL else ()
    if ours != sum(face >= run.events[-1][TARGET] for face in faces):
        faces = ()
    for other in others:
        target = rolls.target_number(_to_hit(run, program, other, hindered, len(others)))
        successes = sum(face >= target for face in faces) if faces else ours
        run.then(decker_attacks.hit, other.id, program.id, kind, successes)
    decker_attacks.hit(run, ic.id, program.id, kind, ours)
    resisted = run.corrected and any(event[PHRASE][0] in _IN_VAIN for event in run.events[told:])
    return bool(ours and not resisted)
