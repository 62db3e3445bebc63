"""The decker's half of a System Test: its target number, and the roll."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.building import awaiting
from jackpoint_rules.contract import OPEN_TARGET
from jackpoint_rules.sr3.core import rolls, security, verbs
from jackpoint_rules.sr3.systems import accounts
from jackpoint_rules.sr3.words import advanced, gear, ops, sheet, systems

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr3.core.rolls import Modifiers
    from jackpoint_rules.sr3.core.verbs import Operation
    from jackpoint_rules.sr3.state import Run, System, Thing


def help_and_hurt(run: Run, operation: Operation, thing: Thing, system: System) -> Modifiers:
    """The modifiers to a System Test that the player can know."""
    modifiers = [(operation.utility, -run.utility(operation.utility))] + rolls.hindrances(run, ())
    if system.tags or thing.tags or run.uplink.way or run.decker.tag(gear.OTAKU):
        modifiers += accounts.modifiers(run, operation, thing, system)
    return modifiers


def make(run: Run, thing: Thing, pool: int, extra: Modifiers, value: int = 0, cover: int = 0) -> None:
    """`value` adds to the system's dice, and `cover` to the Detection Factor."""
    operation = verbs.find(run.doing)
    system, subsystem = security.opponent(run, thing), verbs.tested(operation, thing)
    base = system.ratings[sheet.SYSTEM_RATINGS.index(subsystem)]
    modifiers = [(subsystem, base), (system.alert, security.rating(system, subsystem) - base)]
    modifiers += help_and_hurt(run, operation, thing, system) + extra
    if thing.tag(systems.ONE_WAY):
        modifiers.append((systems.ONE_WAY, run.dice.roll()))
    step: Sequence[Any] = awaiting(security.oppose, thing.id, value, cover)
    if system.tag(systems.ACCOUNT):
        step = accounts.privilege(run, operation, system, thing, step)
    if step:
        # A trace's rating, or another icon's Detection Factor, may be part of the target.
        secret = run.doing in (ops.GRACEFUL_LOGOFF, advanced.RESTRICT_ICON, advanced.EXPOSE_ICON)
        flags = OPEN_TARGET if security.believed(run, system, subsystem) and not secret else 0
        rolls.decker_roll(run, (run.doing,), run.decker.computer + pool, modifiers, flags, *step)
