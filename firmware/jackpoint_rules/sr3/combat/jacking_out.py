"""Jacking out, or going cold, against black IC or an ultraviolet host."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import enemy_attacks, wounds
from jackpoint_rules.sr3.core import ending, rolls, security
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import fighting, gear, sheet, systems

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_rules.sr3.state import Run, Thing


def _black(run: Run) -> list[Thing]:
    """The black weapons of everything that is attacking, the strongest last."""
    black = [ic for ic in run.things if ic.kind == marks.IC and IC[ic.type].traits & marks.BLACK]
    found = [
        (ic.rating, ic.id)
        for ic in black
        if run.owner(ic).marks & marks.RUNNING and not ic.marks & marks.GONE
    ]
    return [run.thing(number) for _, number in sorted(found)]


def unhook(run: Run) -> None:
    if not _black(run):
        run.marks &= ~marks.HOOKED
        run.then(wounds.check)


def tear_free(run: Run, thing: Thing, amount: int) -> None:
    struggle(run, ending.jack_out)


def struggle(run: Run, step: Callable[[Run], None]) -> None:
    black = _black(run)[-1:] if run.marks & marks.HOOKED else []
    modifiers = [(sheet.RATING, ic.rating) for ic in black]
    if not black and run.marks & marks.ULTRAVIOLET:
        modifiers = [(sheet.SECURITY, security.rating(run.system, sheet.SECURITY)), (systems.ULTRAVIOLET, 4)]
    if not modifiers:
        run.then(step)
        return
    modifiers += [(gear.ICCM, -2 * run.decker.tag(gear.ICCM)), rolls.wounds(run)]
    rolls.decker_roll(run, (gear.WILLPOWER,), run.decker.willpower, modifiers, 0, freed, step)


@saved_step
def freed(run: Run, step: Callable[[Run], None], successes: int) -> None:
    if not successes:
        run.say(SEEN, fighting.HELD_FAST)
        return
    for ic in _black(run)[-1:] if run.marks & marks.HOOKED else ():
        run.then(enemy_attacks.strike, ic.id, 0)
    run.then(step)
