"""Crash Application as a way to suspend a device, a program or a tortoise user, and unfreezing one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.operations import fiction, for_others
from jackpoint_rules.sr3.words import results

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def suspend(run: Run, thing: Thing, net: int) -> None:
    """The system counts the programs that are frozen in each subsystem, under that subsystem's word."""
    if thing.kind == marks.SUBSYSTEM:
        run.system.add(thing.id, 1)
        fiction.cue(run, thing, net)
        return
    thing.marks |= marks.SUSPENDED
    run.say(SEEN | CUE, results.IS_FROZEN, thing.name)
    for_others.let_go(run, thing)


def unfreeze(run: Run, thing: Thing, net: int) -> None:
    if thing.kind == marks.SUBSYSTEM:
        run.system.add(thing.id, -1)
        fiction.cue(run, thing, net)
        return
    thing.marks &= ~marks.SUSPENDED
    run.say(SEEN | CUE, results.UNFROZEN, thing.name)
