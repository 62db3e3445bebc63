"""Constructs: one icon with a payload of IC. It uses its weapons in turn, and maneuvers after a miss."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import enemy_attacks, maneuvers
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import advanced, combat, fighting, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


_HACKING_POOL: Final = {sheet.BLUE: 0, sheet.GREEN: 1, sheet.ORANGE: 2, sheet.RED: 3}


def weapons(run: Run, owner: Thing) -> list[Thing]:
    return [
        part
        for part in run.marked(marks.IC, marks.CARRIED)
        if part.carrier == owner.id
        and IC[part.type].traits & marks.PROACTIVE
        and not part.marks & (marks.GONE | marks.LOCATING)
    ]


def unfold(run: Run, construct: Thing) -> None:
    """Its reactive parts start to run with it."""
    for part in run.marked(marks.IC, marks.CARRIED):
        if part.carrier == construct.id and not IC[part.type].traits & (marks.PROACTIVE | marks.GUARDS):
            part.marks |= marks.RUNNING


def pool(run: Run, owner: Thing, full: int) -> int:
    """All of a Hacking Pool goes on the first attack of each turn."""
    fresh = owner.tag(sheet.POOL) != run.turn
    owner.set(sheet.POOL, run.turn)
    return full * fresh


def act(run: Run, construct: Thing) -> None:
    armed = weapons(run, construct)
    if construct.tag(fighting.MISSED) or not armed:
        maneuvers.by_foe(run, construct, advanced.POSITION if armed else advanced.PARRY)
    if armed:
        weapon = armed[(construct.add(fighting.NEXT_WEAPON, 1) - 1) % len(armed)]
        run.then(enemy_attacks.strike, weapon.id, pool(run, construct, _HACKING_POOL[run.system.code]))


IC[combat.CONSTRUCT] = Kind(traits=marks.PROACTIVE | marks.CUNNING, act=act)
