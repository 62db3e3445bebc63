"""Verbs for the system as a whole: studying it, its accounts and logs, and its calls."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3.core.verbs import Operation, not_offered
from jackpoint_rules.sr3.marks import (
    ADMIN,
    CLOSING,
    COMMS,
    COMPLEX,
    GRID,
    HOST,
    ICONLESS,
    NO_ACTION,
    OUTSIDE,
    SIMPLE,
    SYSTEM,
    VANISHING,
)
from jackpoint_rules.sr3.operations import (
    admin,
    analyze,
    comcalls,
    command_sets,
    decoy,
    fiction,
    locate,
    null,
    scripting,
    users,
)
from jackpoint_rules.sr3.systems import sculpture, shutdown, tricks
from jackpoint_rules.sr3.words import advanced, ops, results, sheet, systems, utilities
from jackpoint_rules.sr3.words.sheet import (
    ACCESS,
    ANALYZE,
    BROWSE,
    CONTROL,
    DECEPTION,
    FILES,
    INDEX,
    READ_WRITE,
)
from jackpoint_rules.sr3.words.systems import PERSONAL, SECURITY_ACCOUNT, SUPERUSER

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing

_UNLESS_TORTOISE: Final = OUTSIDE | ICONLESS

# fmt: off
TABLE = (
    Operation(advanced.ABORT_SHUTDOWN, on=SYSTEM, test=CONTROL, utility=utilities.SWERVE, cost=COMPLEX,
              when=CLOSING, account=SECURITY_ACCOUNT, effect=shutdown.abort),
    Operation(advanced.FREEZE, on=SYSTEM, test=ACCESS, utility=utilities.DOORSTOP, cost=COMPLEX,
              when=VANISHING, effect=tricks.freeze),
    Operation(ops.ANALYZE_SECURITY, on=SYSTEM, test=CONTROL, utility=ANALYZE, cost=SIMPLE, unless=OUTSIDE,
              effect=analyze.security),
    Operation(ops.ANALYZE_HOST, on=SYSTEM, test=CONTROL, utility=ANALYZE, cost=COMPLEX, unless=OUTSIDE,
              account=SECURITY_ACCOUNT, effect=analyze.host),
    Operation(ops.LOCATE_IC, on=SYSTEM, test=INDEX, utility=ANALYZE, cost=COMPLEX, unless=OUTSIDE,
              account=SECURITY_ACCOUNT, effect=locate.ic),
    Operation(advanced.DECOY, on=SYSTEM, test=CONTROL, utility=utilities.MIRRORS, cost=COMPLEX,
              unless=_UNLESS_TORTOISE, effect=decoy.raise_one),
    Operation(advanced.REDIRECT, on=SYSTEM, test=CONTROL, utility=utilities.CAMO, cost=COMPLEX, when=GRID,
              unless=ICONLESS, before=decoy.lay_trail, effect=decoy.redirect),
    Operation(advanced.NULL_OPERATION, on=SYSTEM, test=CONTROL, utility=DECEPTION, cost=COMPLEX,
              unless=_UNLESS_TORTOISE, before=null.how_long, effect=null.loiter),
    Operation(advanced.DEFY, on=SYSTEM, cost=NO_ACTION, effect=sculpture.switch),
    Operation(advanced.CONFORM, on=SYSTEM, cost=NO_ACTION, effect=sculpture.switch),
    Operation(advanced.VALIDATE, on=ADMIN, test=CONTROL, utility=utilities.VALIDATE, cost=COMPLEX,
              unless=OUTSIDE, account=SUPERUSER, before=admin.which, effect=admin.validate),
    Operation(advanced.INVALIDATE_ALL, on=ADMIN, test=CONTROL, utility=utilities.VALIDATE, cost=COMPLEX,
              unless=OUTSIDE, account=SUPERUSER, before=admin.all_of_them, effect=admin.wipe),
    Operation(advanced.DUMP_LOG, on=ADMIN, test=CONTROL, utility=utilities.VALIDATE, cost=COMPLEX, when=HOST,
              account=SUPERUSER, effect=admin.inquire),
    Operation(advanced.NEW_FILE, on=ADMIN, test=FILES, utility=READ_WRITE, cost=SIMPLE, when=HOST,
              account=PERSONAL, effect=fiction.cue),
    Operation(advanced.ALTER_ICON, on=ADMIN, test=CONTROL, utility=utilities.REDECORATE, cost=COMPLEX,
              unless=OUTSIDE, effect=fiction.alter),
    Operation(advanced.CRASH_HOST, on=ADMIN, test=CONTROL, utility=utilities.CRASH, cost=COMPLEX, when=HOST,
              unless=CLOSING, account=SUPERUSER, effect=shutdown.crash),
    Operation(advanced.SCRIPT_ANY, on=ADMIN, cost=COMPLEX, when=HOST, effect=scripting.choose),
    Operation(advanced.FILL_IN, on=ADMIN, cost=NO_ACTION, when=HOST, effect=scripting.choose),
    Operation(advanced.SCRIPT_CRASH, on=ADMIN, cost=COMPLEX, when=HOST, effect=command_sets.compose),
    Operation(advanced.ACTIVATE, on=ADMIN, test=CONTROL, utility=DECEPTION, cost=COMPLEX, when=HOST,
              unless=ICONLESS, before=null.how_long, effect=command_sets.activate),
    Operation(advanced.LOCATE_DECKER, on=COMMS, test=INDEX, utility=utilities.SCANNER, cost=COMPLEX,
              unless=OUTSIDE, account=PERSONAL, effect=users.locate),
    Operation(advanced.LOCATE_FRAME, on=COMMS, test=INDEX, utility=utilities.SCANNER, cost=COMPLEX,
              unless=OUTSIDE, account=PERSONAL, effect=users.locate),
    Operation(advanced.LOCATE_TORTOISE, on=COMMS, test=INDEX, utility=utilities.SCANNER, cost=SIMPLE,
              unless=OUTSIDE, account=PERSONAL, effect=users.tortoises),
    Operation(advanced.MAKE_COMCALL, on=COMMS, test=FILES, utility=utilities.COMMLINK, cost=COMPLEX,
              unless=OUTSIDE, account=PERSONAL, effect=comcalls.connect),
    Operation(advanced.FIND_COMCALL, on=COMMS, test=INDEX, utility=utilities.COMMLINK, cost=COMPLEX,
              unless=OUTSIDE, account=SUPERUSER, effect=fiction.cue),
    Operation(advanced.TRACE_COMCALL, on=COMMS, test=CONTROL, utility=utilities.COMMLINK, cost=COMPLEX,
              unless=OUTSIDE, account=SUPERUSER, effect=fiction.cue),
    Operation(advanced.TAP_COMCALL, on=COMMS, test=FILES, utility=utilities.COMMLINK, cost=COMPLEX,
              unless=OUTSIDE, account=SUPERUSER, effect=comcalls.connect),
    Operation(advanced.TRACE_MXP, on=COMMS, test=INDEX, utility=BROWSE, cost=COMPLEX, when=GRID,
              account=SECURITY_ACCOUNT, effect=admin.inquire),
    Operation(advanced.TRIANGULATE, on=COMMS, test=sheet.SLAVE, utility=utilities.TRIANGULATION,
              cost=COMPLEX, unless=OUTSIDE, effect=admin.inquire),
)
# fmt: on


def obstacle(run: Run, operation: Operation, thing: Thing) -> Phrase | None:
    word = operation.word
    if word in (advanced.DEFY, advanced.CONFORM):
        fits = run.system.tag(systems.SCULPTED) and sculpture.next_move(run) == word
        return None if fits else not_offered()
    if word in (advanced.SCRIPT_ANY, advanced.FILL_IN) and not (
        run.corrected and bool(run.visit.tag(results.COMMAND_SET)) == (word == advanced.FILL_IN)
    ):
        return not_offered()
    if word in (advanced.TRACE_COMCALL, advanced.TAP_COMCALL) and not run.visit.tag(advanced.FIND_COMCALL):
        return results.FIRST, (advanced.FIND_COMCALL,)
    if word == advanced.ACTIVATE and not run.script:
        return results.FIRST, (advanced.SCRIPT_DEVICE,)
    if word == advanced.TRIANGULATE and not run.system.tag(systems.WIRELESS):
        return (results.NOT_WIRELESS,)
    if word == advanced.REDIRECT and run.system.tag(word):
        return (results.ALREADY,)
    adding = run.script and word in (advanced.SCRIPT_CRASH, advanced.SCRIPT_ANY, advanced.FILL_IN)
    return command_sets.full(run) if adding else None
