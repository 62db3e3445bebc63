"""Initiative in a fight, and attacks on the decker. A *weapon* is the IC, or the part of it, that strikes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, PLAYER, SECRET, SEEN
from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.combat import blows, defence
from jackpoint_rules.sr3.core import ending, rolls, security, turns
from jackpoint_rules.sr3.core.book_tables import TO_HIT_INTRUDER, TO_HIT_LEGITIMATE
from jackpoint_rules.sr3.ic import options, trace
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import combat, fighting, gear, settings, sheet, systems, utilities

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing


_INITIATIVE_DICE: Final = {sheet.BLUE: 1, sheet.GREEN: 2, sheet.ORANGE: 3, sheet.RED: 4}


def roll_initiative(run: Run) -> None:
    roll_decker(run)
    for ic in turns.attackers(run):
        roll_ic(run, ic)


def roll_decker(run: Run) -> None:
    decker = run.decker
    decker.initiative = max(1, decker.reaction + run.dice.roll(decker.initiative_dice) - rolls.wounds(run)[1])
    if run.marks & marks.ICONLESS:
        decker.initiative = min(turns.PASS, decker.initiative)  # a tortoise has one pass a turn
    run.say(SECRET, combat.INITIATIVE, decker.name, decker.initiative)


def roll_ic(run: Run, ic: Thing) -> None:
    dice = ic.tag(gear.INITIATIVE_DICE) or _INITIATIVE_DICE[run.system.code]
    ic.acted = -1
    ic.initiative = ic.rating + run.dice.roll(dice) - rolls.penalty(ic.damage)
    run.say(SECRET, combat.INITIATIVE, run.label(ic, True), ic.initiative)


@saved_step
def act(run: Run, number: int) -> None:
    ic = run.thing(number)
    if ic.tag(fighting.EVADED_UNTIL) > run.turn + run.tallies[run.system.tally_place]:
        run.say(SEEN, fighting.LOST_YOU, run.label(ic))
    elif IC[ic.type].traits & marks.CUNNING:
        IC[ic.type].act(run, ic)
    else:
        strike(run, number, 0)


@saved_step
def strike(run: Run, number: int, pool: int) -> None:
    weapon, system = run.thing(number), run.system
    ic = run.owner(weapon)
    persona = IC[ic.type].traits & marks.PERSONA
    dice = (weapon.rating if persona else security.rating(system, sheet.SECURITY)) + pool
    dice += ic.tag(combat.EXPERT_OFFENSE) - ic.tag(combat.EXPERT_DEFENSE) + ic.tag(fighting.MORE_DICE)
    if weapon.type != combat.SCOUT and not persona:
        dice += run.visit.tag(fighting.LOAN)
        run.visit.set(fighting.LOAN, 0)
    modifiers = [
        (
            system.code,
            TO_HIT_LEGITIMATE[system.code] if system.tag(systems.ACCOUNT) else TO_HIT_INTRUDER[system.code],
        ),
        (combat.TRACED, 0 if persona else -run.traced),
        (sheet.WOUNDS, rolls.penalty(ic.damage)),
        (combat.PARTY_CLUSTER, max(0, ic.tag(combat.PARTY_CLUSTER) - 1)),
        (utilities.TARGETING, -2 * weapon.tag(utilities.TARGETING)),
        (fighting.PARRIED, ic.tag(fighting.PARRIED)),
        (fighting.FOE_POSITIONED, -ic.tag(fighting.FOE_POSITIONED)),
    ]
    if weapon.type == combat.TRACE:
        modifiers += trace.hunting(run)
    successes = rolls.roll(run, (combat.ATTACKS, run.label(ic, True)), dice, modifiers)
    for word in (fighting.PARRIED, fighting.FOE_POSITIONED, fighting.MISSED):
        ic.set(word, 0)
    power = weapon.rating + ic.tag(fighting.MORE_POWER)
    if not successes:
        guided = revisions.is_guided(run)
        miss = blows.told(run, fighting.MISSES_YOU, ic, 0) if guided else (combat.MISSES, run.label(ic))
        run.say(SEEN, *miss)
        if ic.tags or ic is not weapon:
            options.missed(run, ic)
    else:
        connect(run, weapon, power, successes)


def connect(run: Run, weapon: Thing, power: int, successes: int) -> None:
    if (
        run.visit.tag(fighting.DECOY)
        or run.utility(utilities.SHIELD)
        or run.settings.tag(settings.IMPROVISING)
    ):
        defence.intercept(run, weapon, power, successes)
    else:
        land(run, weapon.id, power, successes)


def land(run: Run, number: int, power: int, successes: int) -> None:
    weapon = run.thing(number)
    if not run.owner(weapon).letter:
        blows.letter(run, run.owner(weapon))
    label = run.label(run.owner(weapon))
    run.say(SEEN, combat.ATTACKS, label)
    if run.marks & marks.ICONLESS and weapon.type not in (combat.TRACE, combat.SCOUT):
        run.say(SEEN | ALARM | CUE, fighting.CUT_OFF, label)
        ending.dump(run, False)
    else:
        IC[weapon.type].hit(run, weapon, power, successes)


def defend(run: Run, question: Phrase, dice: int, step: tuple[Any, ...]) -> None:
    """Ask for the pool dice that `step` awaits, unless a standing order answers."""
    most, half, order = min(run.pool, dice), min(run.pool // 2, dice), run.settings.tag(settings.DEFENCE)
    if not order and revisions.is_guided(run):
        order = run.settings.tag(settings.NEWER_DEFENCE)
    order = order or (settings.HALF if revisions.is_brisk(run) else settings.ASK)
    if order == settings.ASK:
        run.ask(PLAYER, question, most, half if revisions.is_guided(run) else most, *step)
    else:
        run.then(*(step + (most if order == settings.ALWAYS else half if order == settings.HALF else 0,)))
