"""Verbs for files and slaves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3.core import turns
from jackpoint_rules.sr3.core.verbs import Operation, not_offered
from jackpoint_rules.sr3.ic import scramble
from jackpoint_rules.sr3.marks import (
    CALL,
    COMPLEX,
    COPIED,
    EDITED,
    FILE,
    FREE,
    HELD_BY_A_PROGRAM,
    LOADED,
    LOCKED,
    MOVING,
    NO_ACTION,
    RUNNING,
    SIMPLE,
    SLAVE,
    SUSPENDED,
)
from jackpoint_rules.sr3.operations import (
    analyze,
    command_sets,
    fiction,
    files,
    slaves,
    suspending,
    transfers,
)
from jackpoint_rules.sr3.words import advanced, ops, sheet, utilities
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.sr3.words.sheet import ANALYZE, CONTROL, DECRYPT, FILES, READ_WRITE, SPOOF
from jackpoint_rules.sr3.words.systems import PERSONAL, SECURITY_ACCOUNT

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing

_SHUT: Final = LOCKED | CALL | SUSPENDED
_BUSY: Final = LOCKED | MOVING

# fmt: off
TABLE = (
    Operation(ops.DECRYPT_FILE, on=FILE, test=FILES, utility=DECRYPT, cost=SIMPLE, when=LOCKED,
              account=PERSONAL, effect=scramble.decrypt),
    Operation(ops.DOWNLOAD, on=FILE, test=FILES, utility=READ_WRITE, cost=SIMPLE, unless=_BUSY | COPIED,
              account=PERSONAL, effect=transfers.download),
    Operation(advanced.ANALYZE_FILE, on=FILE, test=CONTROL, utility=ANALYZE, cost=FREE, account=PERSONAL,
              before=analyze.sense, effect=analyze.icon),
    Operation(advanced.FORGE, on=FILE, test=CONTROL, utility=READ_WRITE, cost=SIMPLE, when=EDITED,
              effect=files.forge),
    Operation(ops.EDIT_FILE, on=FILE, test=FILES, utility=READ_WRITE, cost=SIMPLE, unless=_BUSY,
              account=PERSONAL, effect=files.edit),
    Operation(advanced.ERASE_FILE, on=FILE, test=FILES, utility=READ_WRITE, cost=SIMPLE, unless=_BUSY,
              account=PERSONAL, effect=files.erase),
    Operation(advanced.SEND_FILE, on=FILE, test=FILES, utility=READ_WRITE, cost=SIMPLE, unless=_BUSY,
              account=PERSONAL, effect=transfers.send),
    Operation(advanced.ENCRYPT_FILE, on=FILE, test=FILES, utility=utilities.ENCRYPT, cost=SIMPLE,
              when=LOADED, unless=_BUSY, account=SECURITY_ACCOUNT, effect=files.encrypt),
    Operation(advanced.SCRIPT_FILE, on=FILE, cost=COMPLEX, unless=LOCKED, effect=command_sets.compose),
    Operation(ops.DECRYPT_SLAVE, on=SLAVE, test=sheet.SLAVE, utility=DECRYPT, cost=SIMPLE, when=LOCKED,
              effect=scramble.decrypt),
    Operation(ops.EDIT_SLAVE, on=SLAVE, test=sheet.SLAVE, utility=SPOOF, cost=COMPLEX, unless=_SHUT,
              account=PERSONAL, effect=slaves.edit),
    Operation(ops.CONTROL_SLAVE, on=SLAVE, test=sheet.SLAVE, utility=SPOOF, cost=COMPLEX, unless=_SHUT,
              account=PERSONAL, effect=slaves.control),
    Operation(ops.MONITOR_SLAVE, on=SLAVE, test=sheet.SLAVE, utility=SPOOF, cost=SIMPLE, unless=_SHUT,
              account=PERSONAL, effect=slaves.monitor),
    Operation(ops.RELEASE_SLAVE, on=SLAVE, cost=NO_ACTION, when=RUNNING, effect=slaves.release),
    Operation(advanced.ANALYZE_DEVICE, on=SLAVE, test=CONTROL, utility=ANALYZE, cost=FREE, unless=CALL,
              account=PERSONAL, before=analyze.sense, effect=analyze.icon),
    Operation(advanced.REMOTE_CONTROL, on=SLAVE, utility=utilities.REMOTE_CONTROL, cost=SIMPLE,
              when=LOADED | RUNNING, unless=CALL, effect=fiction.order),
    Operation(advanced.CRASH_DEVICE, on=SLAVE, test=sheet.SLAVE, utility=utilities.CRASH, cost=SIMPLE,
              unless=_SHUT | RUNNING, account=SECURITY_ACCOUNT, effect=fiction.end),
    Operation(advanced.SUSPEND_DEVICE, on=SLAVE, test=sheet.SLAVE, utility=utilities.CRASH, cost=SIMPLE,
              unless=_SHUT | RUNNING, account=SECURITY_ACCOUNT, effect=suspending.suspend),
    Operation(advanced.UNFREEZE_DEVICE, on=SLAVE, test=CONTROL, cost=SIMPLE, when=SUSPENDED,
              effect=suspending.unfreeze),
    Operation(advanced.ENCRYPT_SLAVE, on=SLAVE, test=sheet.SLAVE, utility=utilities.ENCRYPT, cost=SIMPLE,
              when=LOADED, unless=_SHUT, account=SECURITY_ACCOUNT, effect=files.encrypt),
    Operation(advanced.SCRIPT_DEVICE, on=SLAVE, cost=COMPLEX, unless=_SHUT, effect=command_sets.compose),
)
# fmt: on


def obstacle(run: Run, operation: Operation, thing: Thing) -> Phrase | None:
    word, why_not = operation.word, None
    if word == advanced.SUSPEND_DEVICE and not run.corrected:
        why_not = not_offered()
    elif word == ops.DOWNLOAD:
        why_not = transfers.no_room(run, thing)
    elif run.script and word in (advanced.SCRIPT_FILE, advanced.SCRIPT_DEVICE):
        why_not = command_sets.full(run)
    elif (
        operation.utility == SPOOF
        and thing.marks & (RUNNING | HELD_BY_A_PROGRAM) != RUNNING
        and turns.fresh_actions(run)[1] < COMPLEX
    ):
        why_not = (say.HANDS_FULL,)  # a third monitored operation would leave no action to play with
    return why_not
