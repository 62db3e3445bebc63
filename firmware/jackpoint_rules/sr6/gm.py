"""Gives the kit the GM's controls for whichever set of rules the run plays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr6.referee import dials, overruling
from jackpoint_rules.sr6.scanner import gm as scanner

if TYPE_CHECKING:
    from jackpoint_rules.kit.control import Control
    from jackpoint_rules.sr6.state import Run, Thing


def controls(run: Run, thing: Thing) -> list[Control]:
    return dials.controls(run, thing) if run.full else scanner.controls(run, thing)


def settle(run: Run) -> None:
    if run.full:
        overruling.settle(run)
    else:
        scanner.settle(run)
