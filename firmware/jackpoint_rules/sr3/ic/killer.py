"""Killer IC: white and proactive. It damages the icon, with its rating as the Power."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import icon_damage
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import combat

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def hit(run: Run, killer: Thing, power: int, successes: int) -> None:
    icon_damage.icon(run, killer, power, successes)


IC[combat.KILLER] = Kind(traits=marks.PROACTIVE, hit=hit)
