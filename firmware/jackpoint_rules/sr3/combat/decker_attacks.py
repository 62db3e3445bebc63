"""The decker's attacks, and what they do to IC and to personas."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import OPEN_TARGET, PLAYER, SEEN
from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.combat import area, blows, offensive_utilities, suppression, wounds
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


def is_spared(run: Run, ic: Thing, program: Thing) -> bool:
    limit, persona = program.tag(utilities.LIMIT), IC[ic.type].traits & marks.PERSONA
    friendly = program.tag(utilities.SELECTIVE) and persona and not ic.tag(fighting.INTRUDING)
    return bool(friendly or (limit and (limit == marks.PERSONA) != bool(persona)))


def damage_level(run: Run, number: int, source: int, kind: int) -> int:
    """That of an attack which fills boxes and is resisted on this deck, or 0."""
    ic, program = run.thing(number), run.thing(source)
    if ic.type == combat.PEER or is_spared(run, ic, program):
        return 0
    plain = program.level if kind in (sheet.ATTACK, fighting.IMPROVISED) else 0
    return sheet.DEADLY if kind == utilities.STEAMROLLER else plain


@saved_step
def hit(run: Run, number: int, source: int, kind: int, successes: int) -> None:
    """`source` is the id of the utility, or of the frame that carries one of this `kind`."""
    land(run, number, source, kind, successes, None)


def land(run: Run, number: int, source: int, kind: int, successes: int, resisted: int | None) -> None:
    """The foe has `resisted` already if the player was given the verdict before this."""
    ic, program = run.thing(number), run.thing(source)
    power, level = _power(run, ic, program, kind), damage_level(run, number, source, kind)
    for word in (fighting.POSITIONED, fighting.POWER_UP, fighting.FOE_PARRIED):
        ic.set(word, 0)
    if ic.marks & marks.LURKING:
        scout.rouse(run, ic)
    if is_spared(run, ic, program):
        run.say(SEEN, fighting.WRONG_TARGET, (kind,))
    elif not successes:
        own = revisions.is_guided(run) and not program.marks & marks.FRAME
        run.say(SEEN, *(blows.told(run, fighting.YOU_MISS, ic, 0) if own else (combat.MISSES, (kind,))))
    elif ic.type == combat.PEER and kind != utilities.REDECORATE:
        peers.strike(run, ic, kind, power, program.level, successes)
    elif level:
        resisted = _resist(run, ic, program, power) if resisted is None else resisted
        _mark(run, ic, program, *wounds.staged(run, level, successes, resisted))
    else:
        offensive_utilities.hit(run, ic, program, kind, power, successes)


def _power(run: Run, ic: Thing, program: Thing, kind: int) -> int:
    return strength(run, program, kind) + ic.tag(fighting.POWER_UP)


def resistance(run: Run, number: int, source: int, kind: int) -> int:
    ic, program = run.thing(number), run.thing(source)
    return _resist(run, ic, program, _power(run, ic, program, kind))


def _resist(run: Run, ic: Thing, program: Thing, power: int) -> int:
    armor = ic.tag(sheet.ARMOR) + 2 * ic.tag(combat.IC_ARMOR)
    armor += 2 if armor and program.tag(utilities.AREA) else 0
    dice = ic.tag(sheet.BOD) or security.rating(run.system, sheet.SECURITY)
    dice += ic.tag(combat.EXPERT_DEFENSE) - ic.tag(combat.EXPERT_OFFENSE)
    return rolls.roll(
        run, (combat.RESISTS, run.label(ic, True)), dice, [(sheet.POWER, power), (sheet.ARMOR, -armor)]
    )


def wound(run: Run, ic: Thing, program: Thing, power: int, level: int, successes: int) -> None:
    _mark(run, ic, program, *wounds.staged(run, level, successes, _resist(run, ic, program, power)))


def _mark(run: Run, ic: Thing, program: Thing, level: int, boxes: int) -> None:
    damage = min(marks.BOXES, ic.damage + boxes)
    if not revisions.is_guided(run):
        run.say(SEEN, *((combat.IC_HIT, (level,), damage) if level else (combat.SHRUGGED,)))
    elif level and program.marks & marks.FRAME:
        run.say(SEEN, *(tuple(blows.told(run, fighting.FRAME_HITS, ic, boxes)) + (run.label(program),)))
    else:
        run.say(SEEN, *blows.told(run, fighting.YOU_HIT if level else fighting.IT_HOLDS, ic, boxes))
    if level:
        ic.damage = damage
        ic.set(sheet.ARMOR, max(0, ic.tag(sheet.ARMOR) - 1))
        if damage == marks.BOXES:
            suppression.crash(run, ic, program)
