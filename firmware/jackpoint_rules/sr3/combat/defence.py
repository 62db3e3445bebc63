"""What can stop an attack that has hit: a decoy, the Shield utility, and an improvised defence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import enemy_attacks
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.ic import options
from jackpoint_rules.sr3.operations import decoy
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import combat, fighting, settings, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def _skill(run: Run, weapon: Thing) -> int:
    return run.owner(weapon).tag(sheet.COMPUTER) or security.rating(run.system, sheet.SECURITY)


def intercept(run: Run, weapon: Thing, power: int, successes: int) -> None:
    fooled = weapon.type != combat.TRACE and not IC[run.owner(weapon).type].traits & marks.PERSONA
    lure = run.visit.tag(fighting.DECOY)
    if lure and fooled and run.dice.roll() <= lure:
        decoy.struck(run, weapon, power, successes)
    elif run.utility(utilities.SHIELD):
        skill = [(sheet.RATING, _skill(run, weapon))] + rolls.burdens(run)
        step = awaiting(shielded, weapon.id, power, successes)
        rolls.decker_roll(run, (utilities.SHIELD,), run.utility(utilities.SHIELD), skill, 0, *step)
    else:
        _offer(run, weapon.id, power, successes)


@saved_step
def shielded(run: Run, number: int, power: int, successes: int, parried: int) -> None:
    run.program(utilities.SHIELD).damage += 1
    run.say(SEEN, fighting.SHIELD_WORN, run.utility(utilities.SHIELD))
    _offer(run, number, power, successes - parried)


def _offer(run: Run, number: int, power: int, successes: int) -> None:
    most = (
        min(run.pool, run.decker.computer) if successes > 0 and run.settings.tag(settings.IMPROVISING) else 0
    )
    question = fighting.IMPROVISE_DEFENCE, run.label(run.owner(run.thing(number)))
    run.ask(PLAYER, question, most, 0, improvise, number, power, successes)


@saved_step
def improvise(run: Run, number: int, power: int, successes: int, pool: int) -> None:
    run.pool = max(0, run.pool - pool)
    if pool:
        half = [(sheet.RATING, (_skill(run, run.thing(number)) + 1) // 2)] + rolls.hindrances(run)
        rolls.decker_roll(
            run, (fighting.IMPROVISED_DEFENCE,), pool, half, 0, remains, number, power, successes
        )
    else:
        remains(run, number, power, successes, 0)


@saved_step
def remains(run: Run, number: int, power: int, successes: int, cancelled: int) -> None:
    if successes > cancelled:
        enemy_attacks.land(run, number, power, successes - cancelled)
    else:
        run.say(SEEN, fighting.TURNED_ASIDE)
        options.resisted(run, number)
