"""Evade detection, parry and position, for both sides, and holding an action."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.cyberdeck import programs
from jackpoint_rules.sr3.words import advanced, combat, fighting, ops, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def _skill(run: Run, ic: Thing, word: int) -> int:
    return ic.tag(word) or security.rating(run.system, sheet.SECURITY)


def _mine(run: Run, word: int) -> int:
    return run.decker.persona[sheet.PERSONA_RATINGS.index(word)]


def maneuver(run: Run, ic: Thing, pool: int) -> None:
    modifiers = [
        (sheet.SENSOR, _skill(run, ic, sheet.SENSOR)),
        (utilities.CLOAK, -run.utility(utilities.CLOAK)),
    ]
    dice = _mine(run, sheet.EVASION) + pool
    rolls.decker_roll(run, (run.doing,), dice, modifiers + rolls.hindrances(run), 0, answer, ic.id)


@saved_step
def answer(run: Run, number: int, successes: int) -> None:
    ic = run.thing(number)
    modifiers = [(sheet.EVASION, _mine(run, sheet.EVASION)), (utilities.LOCK_ON, -ic.tag(utilities.LOCK_ON))]
    net = successes - rolls.roll(
        run, (combat.RESISTS, run.label(ic, True)), _skill(run, ic, sheet.SENSOR), modifiers
    )
    if net <= 0:
        run.say(SEEN, ops.FAILS)
        if net and run.doing == advanced.POSITION:
            _outflank(run, ic, -net)
    elif run.doing == advanced.EVADE:
        # Each new point of tally costs a turn, so one number holds both.
        ic.set(fighting.EVADED_UNTIL, run.turn + run.tallies[run.system.tally_place] + net)
        ic.set(fighting.PARRIED, 0)
        run.say(SEEN, fighting.EVADES, net)
    elif run.doing == advanced.PARRY:
        ic.set(fighting.PARRIED, net)
        run.say(SEEN, fighting.PARRIES, net)
    else:
        _gain(run, ic, net)


def _gain(run: Run, ic: Thing, net: int) -> None:
    run.ask(
        PLAYER,
        (fighting.USE_POSITION, net),
        [(fighting.EASIER,), (fighting.STRONGER,)],
        0,
        position,
        ic.id,
        net,
    )


@saved_step
def position(run: Run, number: int, net: int, stronger: int) -> None:
    run.thing(number).set(fighting.POWER_UP if stronger else fighting.POSITIONED, net)


def _outflank(run: Run, ic: Thing, net: int) -> None:
    ic.set(fighting.FOE_POSITIONED, net)
    run.say(SEEN, fighting.OUTFLANKED, run.label(ic))


def by_foe(run: Run, ic: Thing, word: int) -> None:
    run.say(SEEN, fighting.MANEUVER, run.label(ic))
    modifiers = [(sheet.SENSOR, _mine(run, sheet.SENSOR)), (utilities.CLOAK, -ic.tag(utilities.CLOAK))]
    evasion = _skill(run, ic, sheet.EVASION)
    successes = rolls.roll(run, (fighting.MANEUVER, run.label(ic, True)), evasion, modifiers)
    modifiers = [
        (sheet.EVASION, evasion),
        (utilities.LOCK_ON, -run.utility(utilities.LOCK_ON)),
    ] + rolls.hindrances(run)
    rolls.decker_roll(
        run,
        (sheet.SENSOR,),
        _mine(run, sheet.SENSOR),
        modifiers,
        0,
        followed,
        ic.id,
        word,
        successes,
    )
    if run.program(utilities.LOCK_ON).tag(utilities.ONE_SHOT):
        run.then(programs.spend, run.program(utilities.LOCK_ON).id)


@saved_step
def followed(run: Run, number: int, word: int, theirs: int, ours: int) -> None:
    ic = run.thing(number)
    if word == advanced.POSITION and theirs > ours:
        _outflank(run, ic, theirs - ours)
    elif word == advanced.POSITION and ours > theirs:
        _gain(run, ic, ours - theirs)
    else:
        ic.set(fighting.FOE_PARRIED if word == advanced.PARRY else fighting.LOST_YOU, max(0, theirs - ours))


def hold(run: Run, thing: Thing, amount: int) -> None:
    run.marks |= marks.HOLDING
    run.say(SEEN, fighting.HOLDING)
