"""Verbs for the five subsystems, and for other users who are not hostile."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3.core.verbs import Operation, not_offered
from jackpoint_rules.sr3.ic import worms
from jackpoint_rules.sr3.marks import (
    COMPLEX,
    FREE,
    HOST,
    ITS,
    LOADED,
    OUTSIDE,
    SIMPLE,
    SUBSYSTEM,
    SUSPENDED,
    TORTOISE,
    USER,
)
from jackpoint_rules.sr3.operations import (
    analyze,
    fiction,
    files,
    for_others,
    personas,
    sniffer,
    suspending,
    users,
)
from jackpoint_rules.sr3.words import advanced, combat, results, sheet, utilities
from jackpoint_rules.sr3.words.sheet import (
    ACCESS,
    ANALYZE,
    BROWSE,
    CONTROL,
    DECEPTION,
    FILES,
    INDEX,
    READ_WRITE,
    SPOOF,
)
from jackpoint_rules.sr3.words.systems import PERSONAL, SECURITY_ACCOUNT, SUPERUSER

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing


_ADDED: Final = (advanced.UPLOAD_SNIFFER, advanced.SUSPEND_APPLICATION, advanced.SUSPEND_SESSION)

# fmt: off
TABLE = (
    Operation(advanced.ANALYZE_SUBSYSTEM, on=SUBSYSTEM, test=ITS, utility=ANALYZE, cost=SIMPLE,
              unless=OUTSIDE, account=SECURITY_ACCOUNT, effect=analyze.subsystem),
    Operation(advanced.UPLOAD_SNIFFER, on=SUBSYSTEM, test=FILES, utility=READ_WRITE, cost=SIMPLE, when=HOST,
              account=PERSONAL, effect=sniffer.upload),
    Operation(advanced.INTERCEPT, on=SUBSYSTEM, test=ITS, utility=utilities.SNIFFER, cost=COMPLEX,
              when=LOADED | HOST, account=SUPERUSER, effect=sniffer.intercept),
    Operation(advanced.DISGUISE, on=SUBSYSTEM, test=CONTROL, utility=utilities.SNIFFER, cost=SIMPLE,
              when=LOADED | HOST, effect=sniffer.disguised),
    Operation(advanced.ENCRYPT_SUBSYSTEM, on=SUBSYSTEM, test=ITS, utility=utilities.ENCRYPT, cost=SIMPLE,
              when=LOADED, unless=OUTSIDE, account=SECURITY_ACCOUNT, effect=files.encrypt),
    Operation(advanced.CRASH_APPLICATION, on=SUBSYSTEM, test=ITS, utility=utilities.CRASH, cost=SIMPLE,
              when=HOST, account=SECURITY_ACCOUNT, effect=fiction.cue),
    Operation(advanced.SUSPEND_APPLICATION, on=SUBSYSTEM, test=ITS, utility=utilities.CRASH, cost=SIMPLE,
              when=HOST, account=SECURITY_ACCOUNT, effect=suspending.suspend),
    Operation(advanced.UNFREEZE_APPLICATION, on=SUBSYSTEM, test=CONTROL, cost=SIMPLE, when=HOST,
              effect=suspending.unfreeze),
    Operation(advanced.INFECT, on=SUBSYSTEM, test=ITS, cost=COMPLEX, unless=OUTSIDE, before=worms.prepare,
              effect=worms.seed),
    Operation(advanced.ANALYZE_USER, on=USER, test=CONTROL, utility=ANALYZE, cost=FREE, account=PERSONAL,
              before=analyze.sense, effect=users.identify),
    Operation(advanced.SCAN_USER, on=USER, test=sheet.COMPUTER, utility=utilities.SCANNER, cost=SIMPLE,
              unless=TORTOISE, effect=personas.scan),
    Operation(advanced.SEND_TO_USER, on=USER, test=FILES, utility=READ_WRITE, cost=SIMPLE, account=PERSONAL,
              effect=fiction.cue),
    Operation(advanced.INVALIDATE_USER, on=USER, test=CONTROL, utility=utilities.VALIDATE, cost=COMPLEX,
              account=SUPERUSER, effect=fiction.cue),
    Operation(advanced.DUMP_TORTOISE, on=USER, test=ACCESS, utility=utilities.CRASH, cost=SIMPLE,
              when=TORTOISE, account=SECURITY_ACCOUNT, effect=fiction.end),
    Operation(advanced.SUSPEND_SESSION, on=USER, test=ACCESS, utility=utilities.CRASH, cost=SIMPLE,
              when=TORTOISE, unless=SUSPENDED, account=SECURITY_ACCOUNT, effect=suspending.suspend),
    Operation(advanced.UNFREEZE_SESSION, on=USER, test=CONTROL, cost=SIMPLE, when=SUSPENDED,
              effect=suspending.unfreeze),
    Operation(advanced.LOGON_FOR, on=USER, test=ACCESS, utility=DECEPTION, cost=COMPLEX,
              unless=SUSPENDED, before=for_others.choose, effect=for_others.done),
    Operation(advanced.LOCATE_FOR, on=USER, test=INDEX, utility=BROWSE, cost=COMPLEX,
              unless=SUSPENDED, before=for_others.choose, effect=for_others.done),
    Operation(advanced.EDIT_FOR, on=USER, test=FILES, utility=READ_WRITE, cost=SIMPLE, when=HOST,
              unless=SUSPENDED, before=for_others.choose, effect=for_others.done),
    Operation(advanced.CONTROL_FOR, on=USER, test=sheet.SLAVE, utility=SPOOF, cost=COMPLEX, when=HOST,
              unless=SUSPENDED, before=for_others.choose, effect=for_others.done),
)
# fmt: on


def obstacle(run: Run, operation: Operation, thing: Thing) -> Phrase | None:
    word = operation.word
    if not run.corrected:
        if word in _ADDED:
            return not_offered()
    elif word in (advanced.UPLOAD_SNIFFER, advanced.INTERCEPT):
        return sniffer.obstacle(run, word)
    elif operation.before == for_others.choose:
        return for_others.obstacle(run, word)
    elif word == advanced.ENCRYPT_SUBSYSTEM and thing.id in (CONTROL, INDEX):
        return not_offered()
    if word == advanced.UNFREEZE_APPLICATION and not run.system.tag(thing.id):
        return not_offered()
    if word == advanced.DISGUISE and run.visit.tag(advanced.INTERCEPT) != thing.id:
        return results.FIRST, (advanced.INTERCEPT,)
    if word == advanced.INFECT and not any(map(run.utility, combat.WORMS)):
        return (results.NO_WORM,)
    return None
