"""A Cracking that would Wound, in the full rules: any Wild Card may Soak it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, PLAYER, SEEN
from jackpoint_rules.savage import bennies, marks, rolls, wounds
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.savage.state import Run, Thing


def strike(run: Run, attacker: int, target: Thing) -> None:
    if not target.id and target.bennies and run.decker.offer_bennies != say.NEVER:
        answers: list[Phrase] = [(full.TAKE_IT,), (full.SOAK_FOR_A_BENNY, target.bennies)]
        run.ask(PLAYER, (full.WOULD_WOUND, run.thing(attacker).name), answers, 0, soak, attacker)
    elif target.id and bennies.foe_spends(run, target, 0):
        rolls.roll(run, say.SOAK, target, say.VIGOR, marks.TARGET, [], land, attacker, target.id)
    else:
        land(run, attacker, target.id, 0)


@saved_step
def soak(run: Run, attacker: int, spends: int) -> None:
    decker = run.decker
    if spends and decker.bennies:
        decker.bennies -= 1
        rolls.roll(run, say.SOAK, decker, say.VIGOR, marks.TARGET, [], land, attacker, 0)
    else:
        land(run, attacker, 0, 0)


@saved_step
def land(run: Run, attacker: int, number: int, vigor: int) -> None:
    target, harm = run.thing(number), int(vigor < marks.TARGET)
    flags = SEEN | ALARM | CUE if harm and not number else SEEN
    run.say(flags, full.BLOW, run.thing(attacker).name, target.name, harm)
    if harm:
        target.wounds += 1
        wounds.drop_or_revive(run, target)
    else:
        target.marks &= ~marks.SHAKEN
        run.say(SEEN, say.SOAKED)
