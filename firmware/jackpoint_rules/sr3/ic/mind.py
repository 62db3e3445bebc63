"""What psychotropic and cerebropathic IC leave behind."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import CUE
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.words import combat, fighting, gear, haul, settings, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

_HARDER: Final = {sheet.LIGHT: 1, sheet.MODERATE: 2, sheet.SERIOUS: 3, sheet.DEADLY: 4}
_STRESSED = (gear.INTELLIGENCE,) * 3 + (gear.WILLPOWER, fighting.IMPLANT, fighting.IMPLANT)


def condition(run: Run, weapon: Thing, rating: int, level: int) -> None:
    """One secret test for each wound."""
    effect = weapon.preys_on or combat.CYBERPHOBIA
    modifiers = [
        (sheet.RATING, rating),
        (level, _HARDER[level]),
        (gear.HOT, 2 * run.decker.tag(gear.HOT) - 2),
    ]
    resisted = rolls.roll(run, (fighting.CONDITIONING_TEST, (effect,)), run.decker.willpower, modifiers)
    if not resisted and not run.decker.tag(effect):
        run.decker.set(effect, rating)
        run.haul.append((haul.CONDITIONED, (effect,), rating))
        run.say(CUE, haul.CONDITIONED, (effect,), rating)


def stress(run: Run, weapon: Thing, rating: int) -> None:
    decker = run.decker
    if not decker.tag(gear.HOT):
        return
    target = sheet.MPCP, rolls.mpcp(run)
    if run.settings.tag(settings.CEREBROPATHIC_MIND):
        target = gear.WILLPOWER, max(decker.willpower, decker.tag(gear.INTELLIGENCE))
    points = rolls.roll(run, (fighting.STRESS_TEST, run.label(weapon, True)), 2 * rating, [target])
    points //= 1 + decker.tag(gear.ICCM)
    if points:
        run.haul.append((haul.STRESS, points, (_STRESSED[run.dice.roll() - 1],)))
