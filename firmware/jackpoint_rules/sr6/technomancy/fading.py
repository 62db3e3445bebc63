"""Fading, the price of complex forms and sprites."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import wounds
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.words import resonance, stats

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run


@saved_step
def after_form(run: Run, value: int) -> None:
    resist(run, value, stats.LOGIC)


def resist(run: Run, value: int, wits: int) -> None:
    if value:
        pool = [(each, persona.stat(run, run.decker, each)) for each in (stats.WILLPOWER, wits)]
        pools.decker_roll(run, (stats.FADING,), pool, marks.HIT, take, value)


@saved_step
def take(run: Run, value: int, hits: int) -> None:
    decker, boxes = run.decker, max(0, value - hits)
    if boxes > persona.stat(run, decker, stats.RESONANCE):
        kind = stats.PHYSICAL
        decker.burn += boxes
    else:
        kind = stats.STUN
        decker.fading += boxes
    wounds.hurt(run, kind, boxes)
    run.say(SEEN, resonance.FADES, boxes, (kind,))
