"""Damage to the icon: resisting it, armor, and simsense overload."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import ALARM, CUE, OPEN_TARGET, SEEN
from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.combat import blows, enemy_attacks, wounds
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.ic import blaster, options
from jackpoint_rules.sr3.places import BOD
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import combat, fighting, gear, sheet

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing

_OVERLOAD_TARGETS: Final = {sheet.LIGHT: 2, sheet.MODERATE: 3, sheet.SERIOUS: 5}


def usual_level(run: Run, weapon: Thing) -> int:
    if weapon.level in sheet.DAMAGE_LEVELS:
        return weapon.level
    return sheet.SERIOUS if run.system.code in (sheet.ORANGE, sheet.RED) else sheet.MODERATE


def icon(run: Run, weapon: Thing, power: int, successes: int) -> None:
    struck(run, run.label(run.owner(weapon)), power, usual_level(run, weapon), weapon.id, successes)


def struck(run: Run, label: Phrase, power: int, level: int, number: int = 0, successes: int = 0) -> None:
    question = combat.DEFEND, label, (wounds.staged(run, level, successes, 0)[0],)
    enemy_attacks.defend(
        run, question, run.decker.persona[BOD], awaiting(resist, number, power, level, successes)
    )


@saved_step
def resist(run: Run, number: int, power: int, level: int, up: int, pool: int) -> None:
    run.pool = max(0, run.pool - pool)
    modifiers = [(sheet.POWER, power), (sheet.ARMOR, -run.utility(sheet.ARMOR))]
    modifiers.append((gear.SLUGGISH, run.decker.tag(gear.SLUGGISH)))
    dice = run.decker.persona[BOD] + pool
    rolls.decker_roll(run, (combat.RESIST,), dice, modifiers, 0, take, number, power, level, up)


@saved_step
def take(run: Run, number: int, power: int, level: int, up: int, down: int) -> None:
    weapon, decker = run.thing(number), run.decker
    level, boxes = wounds.staged(run, level, up, down)
    foe = run.owner(weapon) if number and revisions.is_guided(run) else None
    if not level:
        run.say(SEEN, *(blows.told(run, fighting.YOU_HOLD, foe, 0) if foe else (combat.SHRUGGED,)))
        if run.owner(weapon).tags:
            options.resisted(run, number)
        return
    traits = IC[weapon.type].traits if weapon.type and not weapon.tag(sheet.ATTACK) else marks.PERSONA
    if foe and not run.marks & marks.ULTRAVIOLET:
        run.say(SEEN | ALARM, *blows.told(run, fighting.HITS_YOU, foe, boxes))
        decker.icon = min(marks.BOXES, decker.icon + boxes)
    else:
        wounds.mark(run, sheet.PHYSICAL if run.marks & marks.ULTRAVIOLET else sheet.ICON, level, boxes)
    if run.utility(sheet.ARMOR):
        run.program(sheet.ARMOR).damage += 1
        run.say(SEEN, combat.ARMOR_WORN, run.utility(sheet.ARMOR))
    if traits & marks.GRAY and decker.tag(gear.OTAKU):
        wounds.mark(run, sheet.STUN, level, boxes)
    if decker.icon == marks.BOXES:
        if traits & marks.GRAY:
            blaster.burn(run, weapon, power)
        elif run.marks & marks.HOOKED:
            run.say(SEEN | CUE, fighting.ICON_DOWN)
    elif level in _OVERLOAD_TARGETS and not traits & (marks.BLACK | marks.PERSONA):
        target = [(level, _OVERLOAD_TARGETS[level])]
        rolls.decker_roll(run, (fighting.OVERLOAD,), decker.willpower, target, OPEN_TARGET, overload)
    if not traits & marks.BLACK:
        run.then(wounds.check)


@saved_step
def overload(run: Run, successes: int) -> None:
    if not successes:
        wounds.mark(run, sheet.STUN, sheet.LIGHT, 1)
