"""The decker's attacks, and what they do to IC and to personas."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import OPEN_TARGET, PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import area, offensive_utilities, suppression, wounds
from jackpoint_rules.sr3.core import rolls, security, turns, verbs
from jackpoint_rules.sr3.core.book_tables import TO_HIT_INTRUDER, TO_HIT_LEGITIMATE
from jackpoint_rules.sr3.frames import payload
from jackpoint_rules.sr3.ic import scout
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.systems import peers
from jackpoint_rules.sr3.words import advanced, combat, fighting, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.core.rolls import Modifiers
    from jackpoint_rules.sr3.state import Run, Thing

_CLUMSY: Final = 2  # what Shield or Shift adds, and again for the wrong counter


def to_hit(run: Run, ic: Thing, program: Thing, options: bool) -> Modifiers:
    """Without `options`, only what any player knows."""
    code = run.system.code
    base = code, TO_HIT_INTRUDER[code] if ic.tag(fighting.INTRUDING) else TO_HIT_LEGITIMATE[code]
    if program.type == utilities.SLOW or (program.marks & marks.FRAME and run.doing == advanced.USE_SLOW):
        base = sheet.SECURITY, security.rating(run.system, sheet.SECURITY)
    modifiers = [base] + rolls.hindrances(run)
    modifiers += [
        (utilities.TARGETING, -2 * program.tag(utilities.TARGETING)),
        (fighting.POSITIONED, -ic.tag(fighting.POSITIONED)),
        (fighting.FOE_PARRIED, ic.tag(fighting.FOE_PARRIED)),
    ]
    if options:
        edge = program.tag(utilities.CHASER) - program.tag(utilities.PENETRATION)
        modifiers += [
            (combat.IC_SHIELD, ic.tag(combat.IC_SHIELD) * _CLUMSY * (1 + edge)),
            (combat.SHIFT, ic.tag(combat.SHIFT) * _CLUMSY * (1 - edge)),
            (combat.PARTY_CLUSTER, 0 if program.tag(utilities.AREA) else ic.tag(combat.PARTY_CLUSTER)),
        ]
    return modifiers


@saved_step
def attack(run: Run, ic: Thing, pool: int) -> None:
    program = run.thing(run.using)
    if program.marks & marks.RUNNING:
        reach = program.tag(utilities.AREA)
        more = reach and min(reach - 1, len(others(run, ic)))
        run.ask(PLAYER, (fighting.HOW_MANY,), more, more, roll, ic.id, pool)


def others(run: Run, ic: Thing) -> list[Thing]:
    """What else the attack under way could be aimed at."""
    operation = verbs.find(run.doing)
    return [each for each in turns.attackers(run) if each is not ic and verbs.allows(run, operation, each)]


@saved_step
def roll(run: Run, number: int, pool: int, more: int) -> None:
    ic, program = run.thing(number), run.thing(run.using)
    known = ic.tag(fighting.ANALYZED) and security.believed(run, run.system, sheet.SECURITY)
    flags = OPEN_TARGET if known else 0
    modifiers = to_hit(run, ic, program, True) + [(fighting.TARGETS, more and more + 1)]
    step = awaiting(area.hit, number, more) if more else awaiting(hit, number, program.id, program.type)
    run.faces = ()
    rolls.decker_roll(run, (run.doing,), program.rating - program.damage + pool, modifiers, flags, *step)


def strength(run: Run, program: Thing, kind: int) -> int:
    """The rating of a utility as it stands, or of the one of this kind that a frame carries."""
    return (
        payload.rating(run, program, kind) if program.marks & marks.FRAME else program.rating - program.damage
    )


@saved_step
def hit(run: Run, number: int, source: int, kind: int, successes: int) -> None:
    """`source` is the id of the utility, or of the frame that carries one of this `kind`."""
    ic, program = run.thing(number), run.thing(source)
    power = strength(run, program, kind) + ic.tag(fighting.POWER_UP)
    for word in (fighting.POSITIONED, fighting.POWER_UP, fighting.FOE_PARRIED):
        ic.set(word, 0)
    if ic.marks & marks.LURKING:
        scout.rouse(run, ic)
    limit, persona = program.tag(utilities.LIMIT), IC[ic.type].traits & marks.PERSONA
    spared = program.tag(utilities.SELECTIVE) and persona and not ic.tag(fighting.INTRUDING)
    if spared or (limit and (limit == marks.PERSONA) != bool(persona)):
        run.say(SEEN, fighting.WRONG_TARGET, (kind,))
    elif not successes:
        run.say(SEEN, combat.MISSES, (kind,))
    elif ic.type == combat.PEER and kind != utilities.REDECORATE:
        peers.strike(run, ic, kind, power, program.level, successes)
    elif kind in (sheet.ATTACK, fighting.IMPROVISED, utilities.STEAMROLLER):
        wound(
            run,
            ic,
            program,
            power,
            sheet.DEADLY if kind == utilities.STEAMROLLER else program.level,
            successes,
        )
    else:
        offensive_utilities.hit(run, ic, program, kind, power, successes)


def wound(run: Run, ic: Thing, program: Thing, power: int, level: int, successes: int) -> None:
    armor = ic.tag(sheet.ARMOR) + 2 * ic.tag(combat.IC_ARMOR)
    armor += 2 if armor and program.tag(utilities.AREA) else 0
    dice = ic.tag(sheet.BOD) or security.rating(run.system, sheet.SECURITY)
    dice += ic.tag(combat.EXPERT_DEFENSE) - ic.tag(combat.EXPERT_OFFENSE)
    resisted = rolls.roll(
        run, (combat.RESISTS, run.label(ic, True)), dice, [(sheet.POWER, power), (sheet.ARMOR, -armor)]
    )
    level, boxes = wounds.staged(run, level, successes, resisted)
    if not level:
        run.say(SEEN, combat.SHRUGGED)
        return
    ic.damage = min(marks.BOXES, ic.damage + boxes)
    ic.set(sheet.ARMOR, max(0, ic.tag(sheet.ARMOR) - 1))
    run.say(SEEN, combat.IC_HIT, (level,), ic.damage)
    if ic.damage == marks.BOXES:
        suppression.crash(run, ic, program)
