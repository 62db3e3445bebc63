"""Probe IC: white and reactive. It joins in every Security Test."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import combat, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def watch(run: Run, probe: Thing) -> None:
    modifiers = [(sheet.DETECTION, rolls.detection_factor(run)), (sheet.WOUNDS, rolls.penalty(probe.damage))]
    security.add_tally(run, rolls.roll(run, (combat.PROBES, run.label(probe, True)), probe.rating, modifiers))


IC[combat.PROBE] = Kind(traits=marks.WATCHES, watch=watch)
