"""Cripplers, which are white, and rippers, which are gray. They wear down one persona rating."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import ALARM, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import enemy_attacks
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.ic import blaster, options
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import combat, fighting, gear, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def _prey(weapon: Thing) -> tuple[int, int]:
    """The word for the persona rating that it attacks, and that rating's place."""
    word = weapon.preys_on or sheet.BOD
    return word, sheet.PERSONA_RATINGS.index(word)


def hit(run: Run, weapon: Thing, power: int, successes: int) -> None:
    word, index = _prey(weapon)
    question = fighting.RESIST_LOSS, run.label(run.owner(weapon)), (word,)
    enemy_attacks.defend(
        run, question, run.decker.persona[index], awaiting(resist, weapon.id, power, successes)
    )


@saved_step
def resist(run: Run, number: int, power: int, successes: int, pool: int) -> None:
    """Armor and Hardening are no help."""
    word, index = _prey(run.thing(number))
    run.pool = max(0, run.pool - pool)
    modifiers = [(sheet.RATING, power), (gear.SLUGGISH, run.decker.tag(gear.SLUGGISH))]
    dice = run.decker.persona[index] + pool
    rolls.decker_roll(run, (word,), dice, modifiers, 0, wear, number, power, successes)


@saved_step
def wear(run: Run, number: int, power: int, successes: int, resisted: int) -> None:
    weapon, decker = run.thing(number), run.decker
    (word, index), persona = _prey(weapon), list(decker.persona)
    lost = min((successes - resisted) // 2, persona[index] - (weapon.type == combat.CRIPPLER))
    if lost <= 0:
        run.say(SEEN, combat.SHRUGGED)
        options.resisted(run, number)
        return
    persona[index] -= lost
    decker.persona = persona
    decker.add(gear.LOST_FROM[word], lost)
    decker.set(gear.CRIPPLED_BY, max(power, decker.tag(gear.CRIPPLED_BY)))
    run.say(SEEN | ALARM, fighting.WORN, (word,), persona[index])
    if not persona[index]:
        blaster.burn(run, weapon, power)


IC[combat.CRIPPLER] = Kind(traits=marks.PROACTIVE, hit=hit)
IC[combat.RIPPER] = Kind(traits=marks.PROACTIVE | marks.GRAY, hit=hit)
