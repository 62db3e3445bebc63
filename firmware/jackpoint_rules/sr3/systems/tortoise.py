"""Tortoise mode. With no icon to attack, a system logs the user, traces them, and cuts them off."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr3.core import ending, security
from jackpoint_rules.sr3.systems import sheaf
from jackpoint_rules.sr3.words import combat, fighting, sheet, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run

_TRACED_AT_STEP: Final = 3


def trigger(run: Run, alert: int) -> bool:
    """A step of the sheaf, in place of its IC. Gives whether the session goes on."""
    run.say(CUE, systems.ADDRESS_LOGGED, run.system.name)
    if alert:
        run.say(SEEN | ALARM | CUE, fighting.CUT_OFF, run.system.name)
        ending.dump(run, False)
    elif run.system.fired == _TRACED_AT_STEP:
        sheaf.spawn(run, combat.TRACE, security.rating(run.system, sheet.SECURITY))
    return not alert
