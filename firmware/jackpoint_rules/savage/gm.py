"""What the GM can change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.building import saved_step
from jackpoint_rules.kit import words as kit
from jackpoint_rules.savage import logon, marks, menus, wounds
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.savage.state import Run, Thing


def controls(run: Run, thing: Thing) -> list[Sequence[Any]]:
    if thing.kind == say.NETWORK:
        return [(kit.REVEALED, marks.KNOWN), (say.IS_WIRELESS, marks.WIRELESS)]
    found: list[Sequence[Any]] = [(say.STRENGTH, "rating", 0, 8)]
    if thing.kind != say.SYSTEM:
        found += [
            (say.INITIATIVE, "initiative", 0, 54),
            (say.WOUNDS, "damage", 0, marks.MOST_WOUNDS + 1),
            (say.SHAKEN, marks.SHAKEN),
            (say.DISTRACTED, marks.DISTRACTED),
            (say.VULNERABLE, marks.VULNERABLE),
        ]
    if not thing.id:
        found[:0] = [(say.BENNIES, "pool", 0, 9), (say.ASSIST, "modifier", -4, 4)]
        return found + ([(say.UNPLUG, remove)] if thing.system and not run.agenda else [])
    found.append((kit.REVEALED, marks.KNOWN))
    if thing.kind == say.SYSTEM:
        found.append((say.BRICKED, marks.OUT))
    if thing.kind != say.HACKER and menus.beside(run, thing):
        found.append((say.CONTROLLED, marks.CAPTURED))
    return found + ([(say.HOSTILE, marks.HOSTILE)] if thing.kind >= say.SECURITY else [])


@saved_step
def remove(run: Run, decker: Thing) -> None:
    logon.leave(run, False)


def settle(run: Run) -> None:
    if not menus.held(run, run.thing(run.decker.to)):
        run.decker.to = 0
    for thing in run.things + [run.decker]:
        if thing.kind > say.SYSTEM:
            wounds.settle(run, thing)
