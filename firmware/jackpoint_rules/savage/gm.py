"""What the GM can change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.kit import control
from jackpoint_rules.kit import words as kit
from jackpoint_rules.savage import files, logon, marks, menus, tasks, wounds
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.control import Control
    from jackpoint_rules.savage.state import Run, Thing

_MOST_BENNIES: Final = 30  # Luck and Jokers add to the nine that a sheet may have


def controls(run: Run, thing: Thing) -> list[Control]:
    if thing.kind == say.NETWORK:
        return [control.switch(kit.REVEALED, marks.KNOWN), control.switch(say.IS_WIRELESS, marks.WIRELESS)]
    found: list[Control] = [control.number(say.STRENGTH, "rating", 0, 8)]
    if thing.kind == say.FILE:
        return found + [control.switch(kit.REVEALED, marks.KNOWN)]
    if thing.id and thing.id == run.task:
        found += [
            control.number(full.TOKENS, "progress", 0, thing.tokens_needed),
            control.number(full.ROUNDS_LEFT, "left", 0, 10),
        ]
    if run.full and thing.marks & marks.WILD_CARD:
        field = "pool" if thing.id else "size"
        found.append(control.number(say.BENNIES if thing.id else full.GMS_BENNIES, field, 0, _MOST_BENNIES))
    if thing.kind != say.SYSTEM:
        found += [
            control.number(say.INITIATIVE, "initiative", 0, 54),
            control.number(say.WOUNDS, "damage", 0, marks.WOUND_BOXES),
            control.switch(say.SHAKEN, marks.SHAKEN),
            control.switch(say.DISTRACTED, marks.DISTRACTED),
            control.switch(say.VULNERABLE, marks.VULNERABLE),
        ]
    if not thing.id:
        most = _MOST_BENNIES if run.full else 9
        found[:0] = [
            control.number(say.BENNIES, "pool", 0, most),
            control.number(say.ASSIST, "modifier", -4, 4),
        ]
        return found + ([control.action(say.UNPLUG, _unplug)] if thing.network and not run.agenda else [])
    found.append(control.switch(kit.REVEALED, marks.KNOWN))
    if thing.kind == say.SYSTEM:
        found += [control.switch(full.LOCKED_OUT, marks.LOCKED_OUT)] if thing.tokens_needed else []
        noticed = menus.in_sight(run, thing) or thing.marks & (marks.OUT | marks.UNNOTICED) == marks.OUT
        found.append(control.switch(say.BRICKED, marks.OUT if noticed else marks.OUT | marks.UNNOTICED))
    if thing.kind != say.HACKER and menus.beside(run, thing):
        found.append(control.switch(say.CONTROLLED, marks.CAPTURED))
    return found + ([control.switch(say.HOSTILE, marks.HOSTILE)] if thing.kind in say.FOES else [])


def _unplug(run: Run, decker: Thing) -> None:
    logon.leave(run, False)


def settle(run: Run) -> None:
    logon.look_round(run)
    if run.task:
        tasks.review(run)
    if run.full:
        files.uncover(run)
    if not menus.held(run, run.thing(run.decker.acting_through)):
        run.decker.acting_through = 0
    for thing in run.things + [run.decker]:
        if thing.kind in say.CHARACTERS:
            wounds.drop_or_revive(run, thing)
