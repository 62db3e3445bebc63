"""Verbs for programs and frames, and for the persona itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3.core.verbs import Operation, not_offered
from jackpoint_rules.sr3.cyberdeck import interface, mending, modes
from jackpoint_rules.sr3.frames import commands, danger, orders, overriding, routes, scanning, travel
from jackpoint_rules.sr3.marks import (
    CARGO,
    COMPLEX,
    FRAME,
    FREE,
    HAS_DINAB,
    HOST,
    ICONLESS,
    LOADED,
    MOVING,
    NO_ACTION,
    OFFLINE,
    OUTSIDE,
    PACKED,
    PROGRAM,
    RUINED,
    RUNNING,
    SELF,
    SIMPLE,
    ULTRAVIOLET,
)
from jackpoint_rules.sr3.operations import comcalls, for_others, transfers
from jackpoint_rules.sr3.words import advanced, fighting, gear, ops, utilities
from jackpoint_rules.sr3.words.sheet import ACCESS, DECEPTION, FILES, READ_WRITE
from jackpoint_rules.sr3.words.systems import PERSONAL

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing

_NOT_UTILITY: Final = FRAME | CARGO
_OUT: Final = FRAME | RUNNING

# fmt: off
TABLE = (
    Operation(advanced.UNPACK, on=PROGRAM, cost=COMPLEX, when=PACKED, effect=transfers.unpack),
    Operation(advanced.RUN_DINAB, on=PROGRAM, cost=FREE, when=HAS_DINAB | RUNNING, unless=OUTSIDE,
              effect=orders.give),
    Operation(ops.SWAP_MEMORY, on=PROGRAM, cost=SIMPLE, unless=MOVING | _NOT_UTILITY, effect=transfers.load),
    Operation(advanced.SWAP_PACKED, on=PROGRAM, utility=utilities.COMPRESSOR, cost=SIMPLE, when=LOADED,
              unless=MOVING | OFFLINE | _NOT_UTILITY, effect=transfers.load),
    Operation(ops.UNLOAD, on=PROGRAM, cost=FREE, when=RUNNING, unless=_NOT_UTILITY, effect=transfers.unload),
    Operation(advanced.UPLOAD, on=PROGRAM, test=FILES, utility=READ_WRITE, cost=SIMPLE, when=CARGO | HOST,
              unless=MOVING, account=PERSONAL, effect=transfers.send),
    Operation(advanced.SEND_CARGO, on=PROGRAM, test=FILES, utility=READ_WRITE, cost=SIMPLE, when=CARGO,
              unless=MOVING | OUTSIDE, account=PERSONAL, effect=transfers.send),
    Operation(advanced.LAUNCH, on=PROGRAM, test=FILES, utility=READ_WRITE, cost=SIMPLE, when=FRAME,
              unless=RUNNING | MOVING | OUTSIDE, account=PERSONAL, effect=transfers.send),
    Operation(advanced.LAUNCH_PACKED, on=PROGRAM, test=FILES, utility=READ_WRITE, cost=SIMPLE, when=FRAME,
              unless=RUNNING | MOVING | OUTSIDE, account=PERSONAL, effect=transfers.send),
    Operation(advanced.ORDER, on=PROGRAM, cost=SIMPLE, when=_OUT, effect=orders.give),
    Operation(advanced.OVERRIDE, on=PROGRAM, cost=NO_ACTION, when=_OUT, effect=overriding.choose),
    Operation(advanced.SET_TRIGGER, on=PROGRAM, cost=SIMPLE, when=_OUT, effect=scanning.choose),
    Operation(advanced.FOLLOW, on=PROGRAM, cost=SIMPLE, when=_OUT, effect=routes.follow),
    Operation(advanced.STAY, on=PROGRAM, cost=SIMPLE, when=_OUT, effect=routes.follow),
    Operation(advanced.SEND_AHEAD, on=PROGRAM, cost=SIMPLE, when=_OUT, effect=routes.choose),
    Operation(advanced.LOG_IT_ON, on=PROGRAM, test=ACCESS, utility=DECEPTION, cost=COMPLEX, when=_OUT,
              before=for_others.choose, effect=travel.log_on_for),
    Operation(advanced.RECALL, on=PROGRAM, cost=FREE, when=_OUT, effect=danger.end),
    Operation(advanced.USE_MEDIC, on=SELF, utility=utilities.MEDIC, cost=COMPLEX, when=LOADED,
              effect=mending.medic),
    Operation(advanced.USE_RESTORE, on=SELF, utility=utilities.RESTORE, cost=COMPLEX, when=LOADED,
              effect=mending.restore),
    Operation(advanced.IMPROVISE, on=SELF, test=gear.PROGRAMMING, cost=SIMPLE, unless=OUTSIDE | ICONLESS,
              effect=mending.improvise),
    Operation(advanced.MODE, on=SELF, cost=COMPLEX, unless=ICONLESS, effect=modes.change),
    Operation(advanced.SWITCH_ASIST, on=SELF, cost=COMPLEX, unless=ICONLESS, effect=interface.switch),
    Operation(advanced.SWITCH_DNI, on=SELF, cost=SIMPLE, unless=ICONLESS, effect=interface.switch),
    Operation(advanced.SWITCH_FILTER, on=SELF, cost=COMPLEX, unless=ICONLESS, effect=interface.switch),
    Operation(advanced.TACTICS, on=SELF, test=gear.TACTICS, utility=utilities.BATTLETAC, cost=COMPLEX,
              when=LOADED, unless=OUTSIDE, effect=comcalls.tactics),
)
# fmt: on


def obstacle(run: Run, operation: Operation, thing: Thing) -> Phrase | None:
    word, decker = operation.word, run.decker
    if thing.marks & FRAME:
        why_not = commands.obstacle(run, word, thing)
        if why_not:
            return why_not
    if word == advanced.SWAP_PACKED and not (run.corrected and transfers.compressible(run, thing)):
        return not_offered()
    swapping = word in (ops.SWAP_MEMORY, advanced.SWAP_PACKED)
    if run.marks & ULTRAVIOLET:
        return (gear.NOT_IN_HERE,)
    if thing.marks & RUINED and swapping:
        return (gear.NO_RELOAD,)
    if word == advanced.IMPROVISE and not run.pool:
        return (fighting.NEEDS_POOL,)
    if (word == advanced.USE_MEDIC and not decker.icon) or (
        word == advanced.USE_RESTORE and not decker.tag(gear.CRIPPLED_BY)
    ):
        return (fighting.UNHURT,)
    for verb, fitted in (
        (advanced.SWITCH_ASIST, decker.tag(gear.CAN_RUN_HOT)),
        (advanced.SWITCH_FILTER, decker.tag(gear.HAS_FILTER)),
        (advanced.SWITCH_DNI, not decker.tag(gear.TRODES) and not decker.tag(gear.OTAKU)),
        (advanced.TACTICS, decker.tag(gear.TACTICS)),
    ):
        if word == verb and not fitted:
            return (gear.NOT_FITTED,)
    return transfers.no_room(run, thing) if swapping else None
