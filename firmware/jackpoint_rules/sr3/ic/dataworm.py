"""A dataworm's report, which leaves from a grid unless the decker notices it and crashes it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import maneuvers
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.places import SENSOR
from jackpoint_rules.sr3.state import IC, Kind, Thing
from jackpoint_rules.sr3.systems import new_things, sheaf
from jackpoint_rules.sr3.words import advanced, combat, fighting, gear, haul, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run

_INITIATIVE_DICE: Final = 3


@saved_step
def report(run: Run) -> None:
    if run.dice.roll() > 1:
        return
    rating = run.decker.tag(combat.DATAWORM)
    sensor = run.decker.persona[SENSOR]
    if not rolls.roll(
        run, (combat.SENSOR_TEST, (combat.REPORT,)), sensor, [(sheet.RATING, 4 + rating)] + rolls.burdens(run)
    ):
        _escape(run)
        return
    icon = Thing(kind=marks.IC, type=combat.REPORT, rating=rating, marks=marks.TYPE_KNOWN)
    icon.tags = [
        (fighting.INTRUDING, 1),
        (gear.INITIATIVE_DICE, _INITIATIVE_DICE),
        (sheet.EVASION, rating),
        (sheet.BOD, rating),
    ]
    sheaf.wake(run, new_things.make(run, icon))


def act(run: Run, icon: Thing) -> None:
    if not icon.tag(fighting.LOST_YOU):
        maneuvers.by_foe(run, icon, advanced.EVADE)


@saved_step
def tick(run: Run, number: int) -> None:
    if run.thing(number).tag(fighting.LOST_YOU):
        sheaf.remove(run, run.thing(number))
        run.say(SEEN, fighting.REPORT_SENT)
        _escape(run)


def _escape(run: Run) -> None:
    run.say(CUE, haul.REPORTED)
    if not any(phrase[0] == haul.REPORTED for phrase in run.haul):
        run.haul.append((haul.REPORTED,))


IC[combat.REPORT] = Kind(traits=marks.PROACTIVE | marks.CUNNING | marks.TICKS, act=act, tick=tick)
