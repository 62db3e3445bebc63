"""What an unusual system does to a decker who arrives: ultraviolet, archaic, sculpted or familiar."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import ALARM, CUE, OPEN_TARGET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import wounds
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.cyberdeck import interface
from jackpoint_rules.sr3.ic import dataworm
from jackpoint_rules.sr3.places import BOD, EVASION
from jackpoint_rules.sr3.systems import tricks
from jackpoint_rules.sr3.uplink import jackpoint
from jackpoint_rules.sr3.words import combat, gear, jackpoints, sheet, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, System

_WEAK_IO: Final = 100
_WEAK_BANDWIDTH: Final = 5


def admits(run: Run, system: System) -> bool:
    tortoise = run.marks & marks.ICONLESS
    refused = (
        system.tag(systems.DOWN) > run.seconds
        or (system.tag(systems.ULTRAVIOLET) and not run.decker.tag(gear.HOT))
        or (system.tag(systems.PRE_SIMSENSE) and not tortoise)
    )
    if refused:
        run.say(SEEN, systems.REFUSED)
    return not refused


def arrive(run: Run, before: System) -> None:
    system, decker, tallies = run.system, run.decker, run.tallies
    carried = system.tag(systems.INHERITS) or before.tag(systems.HANDS_ON)
    if carried and marks.GRID == before.realm == system.realm:
        tallies[system.tally_place] = max(tallies[system.tally_place], tallies[before.tally_place])
    for link in run.marked(marks.LINK, marks.ORBIT):
        link.marks |= marks.KNOWN * (link.to == before.id)
    run.visit.set(gear.INCOMPATIBLE, system.tag(systems.POOR_FIT))
    if system.tag(systems.WEAK_INTERFACE) and decker.tag(gear.OTAKU):
        run.visit.set(gear.WEAK_SIGNAL, 2)
    if system.tag(systems.WEAK_BANDWIDTH):
        run.visit.set(systems.WEAK_BANDWIDTH, _WEAK_IO)
        run.visit.set(jackpoints.BANDWIDTH, jackpoint.overload(run, _WEAK_BANDWIDTH))
    if system.tag(systems.ULTRAVIOLET):
        run.marks |= marks.ULTRAVIOLET
        run.say(SEEN | ALARM | CUE, systems.MORE_REAL, decker.persona[BOD], decker.persona[EVASION])
    if system.tag(systems.FEEDBACK) and not run.marks & marks.ICONLESS:
        run.every_turn(feedback)
    if system.tag(systems.BOUNCER) or system.tag(systems.VANISHING):
        tricks.arm(run)
    if decker.tag(combat.DATAWORM) and system.realm == marks.GRID:
        run.then(dataworm.report)
    if system.ratings:
        value = [(sheet.SECURITY, security.rating(system, sheet.SECURITY))]
        if system.tag(systems.SCULPTED) and decker.tag(gear.FILTER):
            rolls.decker_roll(run, (gear.FILTER,), decker.mpcp - 1, value + rolls.burdens(run), 0, filtered)
        if system.tag(systems.FAMILIAR):
            rolls.decker_roll(run, (systems.FAMILIAR,), system.tag(systems.FAMILIAR), value, 0, familiar)
    run.then(interface.tune)


@saved_step
def filtered(run: Run, successes: int) -> None:
    run.visit.set(gear.SWAMPED, int(not successes))
    run.say(SEEN, systems.FILTER_HOLDS if successes else systems.FILTER_FAILS)


@saved_step
def familiar(run: Run, successes: int) -> None:
    run.visit.set(systems.FAMILIAR, successes)
    run.say(SEEN, systems.MORE_POOL, min(successes, run.decker.full_pool))


@saved_step
def feedback(run: Run) -> None:
    """4M Stun after the first turn, or 2L with ICCM, and 1 more Power after each of the others."""
    if run.system.tag(systems.FEEDBACK):
        filtered = run.decker.tag(gear.ICCM)
        power = [(sheet.POWER, 3 - 2 * filtered + run.visit.add(systems.FEEDBACK, 1))]
        step = awaiting(wounds.suffer, sheet.STUN, sheet.LIGHT if filtered else sheet.MODERATE, 0)
        rolls.decker_roll(run, (systems.FEEDBACK,), run.decker.willpower, power, OPEN_TARGET, *step)
        run.then(wounds.check)
