"""Defying a sculpted system's metaphor. The player may own up to it, or the GM may rule it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import advanced, gear, settings, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

_PENALTY: Final = 2


def next_move(run: Run) -> int:
    """DEFY or CONFORM, or 0 where there is no metaphor. A tortoise sees none."""
    if not (run.corrected and run.system.tag(systems.SCULPTED)) or run.marks & marks.ICONLESS:
        return 0
    return advanced.CONFORM if run.visit.tag(gear.DEFIANT) else advanced.DEFY


def switch(run: Run, thing: Thing, amount: int) -> None:
    penalty = _PENALTY - run.visit.tag(gear.DEFIANT)
    run.visit.set(gear.DEFIANT, penalty)
    run.say(SEEN | CUE, settings.SET, (gear.DEFIANT,), (settings.ON if penalty else settings.OFF,))
