"""Accounts and their privileges, and the other things that change a System Test for some deckers only."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.building import awaiting
from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import security, verbs
from jackpoint_rules.sr3.places import ACCESS_MODIFIER
from jackpoint_rules.sr3.words import gear, jackpoints, ops, systems

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr3.core.rolls import Modifiers
    from jackpoint_rules.sr3.core.verbs import Operation
    from jackpoint_rules.sr3.state import Run, System, Thing


def modifiers(run: Run, operation: Operation, thing: Thing, system: System) -> Modifiers:
    """The query, the jackpoint, a superuser's ease, and an otaku's channel."""
    subsystem, decker = verbs.tested(operation, thing), run.decker
    found = [(systems.QUERY, thing.tag(systems.QUERY))]
    if run.system.realm == marks.OFFLINE:
        found.append((jackpoints.JACKPOINT, run.uplink.line[ACCESS_MODIFIER]))
    if system.tag(systems.ACCOUNT) == systems.SUPERUSER:
        found.append((systems.SUPERUSER, -2))
    channel = decker.tag(gear.CHANNEL_FOR[subsystem])
    found.append((gear.CHANNEL, -channel))
    if channel and decker.tag(gear.OTAKU) == gear.TECHNOSHAMAN:
        found.append((gear.TECHNOSHAMAN, -1))
    return found


def privilege(
    run: Run, operation: Operation, system: System, thing: Thing, usual: Sequence[Any]
) -> Sequence[Any]:
    """The step for the decker's successes, or none if the operation is done without a roll.

    A legal operation is never opposed, and is rolled only where its successes count.
    """
    account, least = system.tag(systems.ACCOUNT), operation.account
    if operation.word == ops.DECRYPT_FILE and not run.corrected:
        return usual
    if not least or account < least or (account == systems.PERSONAL and thing.paydata):
        return usual
    run.say(SEEN, systems.ALLOWED)
    if thing.kind == marks.TOPIC or least != systems.PERSONAL:
        return awaiting(security.conclude, thing.id, 0)
    run.then(security.conclude, thing.id, 0, 1)
    return ()
