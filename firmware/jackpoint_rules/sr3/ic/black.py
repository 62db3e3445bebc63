"""Black IC: lethal, non-lethal, cerebropathic and psychotropic. Each hit goes to the icon and to the user."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import icon_damage, wounds
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.ic import blaster, mind
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import combat, fighting, gear, sheet, systems

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr3.state import Run, Thing


def hit(run: Run, weapon: Thing, power: int, successes: int) -> None:
    decker = run.decker
    if not run.marks & marks.HOOKED:
        run.marks |= marks.HOOKED
        run.say(SEEN | ALARM | CUE, fighting.HOOKED)
    rating = power + (2 if decker.icon == marks.BOXES else 0)
    power = rating - decker.tag(gear.HARDENING)
    if decker.icon < marks.BOXES:
        icon_damage.icon(run, weapon, power, successes)
    lethal = (
        weapon.type == combat.LETHAL and decker.tag(gear.HOT) and not run.system.tag(systems.WEAK_INTERFACE)
    )
    track = sheet.PHYSICAL if lethal else sheet.STUN
    step = awaiting(wound, weapon.id, rating, track, successes)
    run.then(resist, track, gear.BODY if lethal else gear.WILLPOWER, power, *step)


@saved_step
def resist(run: Run, track: int, word: int, power: int, *step: Any) -> None:
    """No pool helps the body. With ICCM, both Body and Willpower roll and the better stands."""
    if run.decker.tag(gear.ICCM):
        _roll(run, gear.BODY, power, *awaiting(second, power, step))
    else:
        _roll(run, word, power, *step)


def _roll(run: Run, word: int, power: int, *step: Any) -> None:
    dice = run.decker.tag(word) or run.decker.willpower
    rolls.decker_roll(run, (fighting.BODY_RESISTS, (word,)), dice, [(sheet.POWER, power)], 0, *step)


@saved_step
def second(run: Run, power: int, step: Sequence[Any], first: int) -> None:
    _roll(run, gear.WILLPOWER, power, *awaiting(better, step, first))


@saved_step
def better(run: Run, step: Sequence[Any], first: int, second: int) -> None:
    run.then(*(list(step) + [max(first, second)]))


@saved_step
def wound(run: Run, number: int, rating: int, track: int, up: int, down: int) -> None:
    weapon = run.thing(number)
    level = icon_damage.usual_level(run, weapon)
    wounds.suffer(run, track, level, up, down)
    level = wounds.staged(run, level, up, down)[0]
    if level and weapon.type == combat.PSYCHOTROPIC:
        mind.condition(run, weapon, rating, level)
    # Black Hammer and Killjoy leave the MPCP alone.
    if wounds.is_down(run) and not weapon.tag(sheet.ATTACK):
        if weapon.type == combat.CEREBROPATHIC:
            mind.stress(run, weapon, rating)
        else:
            blaster.burn(run, weapon, 2 * rating)
    run.then(wounds.check)


IC[combat.LETHAL] = IC[combat.NON_LETHAL] = Kind(traits=marks.PROACTIVE | marks.BLACK, hit=hit)
IC[combat.CEREBROPATHIC] = IC[combat.PSYCHOTROPIC] = Kind(traits=marks.PROACTIVE | marks.BLACK, hit=hit)
