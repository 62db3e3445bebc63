"""Make Comcall and Tap Comcall, which are monitored, and the BattleTac Matrixlink."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import OPEN_TARGET
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.operations import fiction
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.systems import new_things
from jackpoint_rules.sr3.words import advanced, gear, results, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run


def connect(run: Run, thing: Thing, net: int) -> None:
    """A call is held like a slave, unless a Matrixlink keeps it up."""
    tapping = run.doing == advanced.TAP_COMCALL
    fiction.cue(run, thing, net)
    run.again = ()
    if tapping or not run.utility(utilities.BATTLETAC):
        call = Thing(kind=marks.SLAVE, name=(results.TAP if tapping else results.CALL,), held_as=results.OPEN)
        call.marks = marks.KNOWN | marks.RUNNING | marks.CALL
        new_things.make(run, call)


def tactics(run: Run, thing: Thing, pool: int) -> None:
    modifiers = [(sheet.BASE, 2)] + rolls.hindrances(run)
    rolls.decker_roll(
        run,
        (run.doing,),
        run.decker.tag(gear.TACTICS) + pool,
        modifiers,
        OPEN_TARGET,
        fiction.rolled,
        0,
    )
