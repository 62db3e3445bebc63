"""The moves of a security decker or a knowbot, whoever has chosen them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import enemy_attacks, maneuvers
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.ic import construct
from jackpoint_rules.sr3.operations import personas
from jackpoint_rules.sr3.systems import sheaf, tricks
from jackpoint_rules.sr3.words import advanced, combat, fighting, gear, ops, sheet, utilities

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr3.state import Run, Thing


MOVES: Final = (
    fighting.LOG_OFF,
    advanced.USE_MEDIC,
    fighting.SOUND_ALARM,
    fighting.BOUNCE,
    advanced.RESTRICT_ICON,
    advanced.EXPOSE_ICON,
    advanced.POSITION,
    advanced.PARRY,
    fighting.DO_NOTHING,
)


@saved_step
def make(run: Run, number: int, moves: Sequence[int], answer: int) -> None:
    """A move is one of `MOVES`, or the id of a weapon."""
    rival, move = run.thing(number), moves[answer]
    if not rival.marks & marks.RUNNING:
        return
    label = run.label(rival)
    rival.set(fighting.LAST_ACTION, move if move in MOVES else run.thing(move).tag(sheet.ATTACK))
    rival.set(fighting.MISSED, 0)
    if move not in MOVES:
        full = (
            rival.rating if rival.type == combat.KNOWBOT else (rival.tag(sheet.COMPUTER) + rival.rating) // 3
        )
        pool = min(run.thing(move).rating, construct.pool(run, rival, full))
        enemy_attacks.strike(run, move, pool)
    elif move in (advanced.POSITION, advanced.PARRY):
        maneuvers.by_foe(run, rival, move)
    elif move == fighting.LOG_OFF:
        run.say(SEEN | CUE, fighting.FLEES, label)
        sheaf.remove(run, rival)
    elif move == advanced.USE_MEDIC:
        target = [(sheet.WOUNDS, 3 + rolls.penalty(rival.damage))]
        rival.damage -= min(rival.damage, rolls.roll(run, (move,), rival.tag(utilities.MEDIC), target))
        rival.add(utilities.MEDIC, -1)
        run.say(SEEN, fighting.MENDS, label)
    elif move == fighting.SOUND_ALARM:
        run.say(SEEN, fighting.RAISES_ALARM, label)
        sheaf.raise_alert(run, sheet.ACTIVE_ALERT)
    elif move == fighting.BOUNCE:
        if _control_test(run, rival, move, 0):
            tricks.set_off(run)
    elif move in (advanced.RESTRICT_ICON, advanced.EXPOSE_ICON):
        successes = _control_test(
            run, rival, move, rolls.detection_factor(run) - rival.tag(utilities.VALIDATE)
        )
        if successes:
            personas.suffer(run, rival, move, successes)


def _control_test(run: Run, rival: Thing, word: int, rest: int) -> int:
    """The host opposes it only once its account is gone. A block takes from its successes once."""
    modifiers = [(sheet.CONTROL, security.rating(run.system, sheet.CONTROL)), (word, rest)]
    modifiers += [
        (sheet.WOUNDS, rolls.penalty(rival.damage)),
        (gear.RESTRICTED, rival.tag(advanced.RESTRICT_ICON)),
    ]
    successes = rolls.roll(run, (word,), rival.tag(sheet.COMPUTER), modifiers) - rival.tag(fighting.BLOCKED)
    rival.set(fighting.BLOCKED, 0)
    if run.corrected and rival.tag(fighting.INTRUDING):
        dice = security.rating(run.system, sheet.SECURITY)
        detection = [(sheet.DETECTION, personas.detection_factor(run, rival))]
        if rolls.roll(run, (ops.SECURITY_TEST, run.system.name), dice, detection) > successes:
            return 0
    return max(0, successes)
