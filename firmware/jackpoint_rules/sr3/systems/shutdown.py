"""Host shutdown, whether the sheaf or Crash Host starts it, and Abort Host Shutdown."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import ending, rolls, security
from jackpoint_rules.sr3.places import SENSOR
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.systems import reset
from jackpoint_rules.sr3.words import fighting, shared, sheet, systems
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

_REBOOT_SECONDS: Final = 300
_DRAIN: Final = 2


def _countdown(run: Run) -> int:
    return run.dice.roll((security.rating(run.system, sheet.SECURITY) + 1) // 2)


def begin(run: Run, left: int = 0) -> None:
    if run.system.realm == marks.HOST and not run.system.tag(sheet.SHUTDOWN):
        count_down(run, left or _countdown(run))
        run.tell(shared.SHUTDOWN, run.system.tag(sheet.SHUTDOWN))


def count_down(run: Run, left: int) -> None:
    system = run.system
    if not system.tag(sheet.SHUTDOWN):
        system.set(sheet.SHUTDOWN, left)
        run.visit.set(systems.WARNING, (run.dice.roll() + 1) // 2)
        run.say(CUE, systems.COUNTDOWN, system.name, system.tag(sheet.SHUTDOWN))
        run.every_turn(tick)


def crash(run: Run, thing: Thing, net: int) -> None:
    if not run.system.tag(sheet.SHUTDOWN):
        begin(run, max(1, _countdown(run) // max(1, net)))
        run.visit.set(systems.CRASHED_BY, max(1, net))
        _drain(run, True)
    _warn(run)


def _drain(run: Run, crashing: bool) -> None:
    """A crashing host has less to spare for its IC."""
    for ic in run.things:
        if ic.kind == marks.IC and not IC[run.owner(ic).type].traits & (marks.PERSONA | marks.WORM):
            was = ic.rating if crashing else 0
            ic.rating = max(1, ic.rating - _DRAIN) if crashing else ic.tag(fighting.WAS) or ic.rating
            ic.set(fighting.WAS, was)


def _warn(run: Run) -> None:
    run.marks |= marks.CLOSING
    run.say(SEEN | ALARM, systems.CLOSING, run.system.tag(sheet.SHUTDOWN))


def abort(run: Run, thing: Thing, net: int) -> None:
    if 0 < 2 * run.visit.tag(systems.CRASHED_BY) <= net:
        avert(run)
    else:
        run.system.add(sheet.SHUTDOWN, net // 2)
        run.say(SEEN, systems.DELAYED, net // 2)


def avert(run: Run) -> None:
    call_off(run)
    run.tell(shared.AVERTED)


def call_off(run: Run) -> None:
    run.system.set(sheet.SHUTDOWN, 0)
    run.visit.set(systems.CRASHED_BY, 0)
    run.say(CUE | (SEEN if run.marks & marks.CLOSING else 0), systems.AVERTED)
    run.marks &= ~marks.CLOSING
    _drain(run, False)


@saved_step
def tick(run: Run) -> None:
    system = run.system
    left = system.tag(sheet.SHUTDOWN) - 1
    if left < 0:
        return
    fights = run.visit.tag(systems.CRASHED_BY) and system.tag(systems.ACCOUNT) != systems.SUPERUSER
    value, sensor = security.rating(system, sheet.SECURITY), run.decker.persona[SENSOR]
    if fights and rolls.roll(
        run, (systems.RESISTS_CRASH, system.name), value, [(sheet.MPCP, rolls.mpcp(run))]
    ):
        avert(run)
    elif not left:
        run.say(SEEN | ALARM | CUE, systems.WENT_DOWN, system.name)
        run.happen(story.CRASHED, system.story_entry)
        ending.dump(run, False)
    else:
        system.set(sheet.SHUTDOWN, left)
        known = run.marks & marks.CLOSING or left <= run.visit.tag(systems.WARNING)
        if known or rolls.roll(
            run, (systems.SENSE_CHANGE,), sensor, [(sheet.SHUTDOWN, left)] + rolls.burdens(run)
        ):
            _warn(run)


def complete(run: Run) -> None:
    """Once the decker is out, it goes down and comes back clean."""
    run.system.set(sheet.SHUTDOWN, 0)
    run.system.set(systems.DOWN, run.seconds + _REBOOT_SECONDS)
    reset.lower(run, 0)
