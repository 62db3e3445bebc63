"""The top menu: the task, the foes, the files, and then the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import api
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.savage import marks, menus
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Row
    from jackpoint_rules.savage.state import Run, Thing


def _urgency(run: Run, thing: Thing) -> int:
    if thing.marks & (marks.OUT | marks.STOLEN):
        return 3
    return 0 if menus.is_foe(run, thing) else 1 if thing.kind == say.FILE else 2


def top(run: Run, own: list[int]) -> list[Row]:
    """A Shaken hacker's first row ends the turn, so that a hasty press spends no Benny."""
    decker = run.decker
    urgent = [kit.END_TURN, say.UNSHAKE] if decker.marks & marks.SHAKEN else []
    urgent = [word for word in urgent + [say.AS_MYSELF] if word in own]
    task = run.thing(run.task)
    found = rows.verbs(run, decker, urgent)
    if run.task and task.marks & marks.KNOWN:
        found += rows.verbs(run, task, (say.WORK,))
        found.append(api.info_row((full.TASK_STANDS, task.tokens, task.tokens_needed, task.rounds_left)))
        found += [api.info_row((full.COMPLICATION,))] if marks.is_club(decker.card) else []
    things = [thing for thing in run.things if menus.beside(run, thing)]
    found += rows.rows_for(run, sorted(things, key=lambda thing: (_urgency(run, thing), thing.id)))
    rest = rows.verbs(run, decker, [word for word in own if word not in urgent])
    networks = rows.rows_for(run, [each for each in run.marked(say.NETWORK) if each.id != decker.network])
    return found + networks + rest


def basic_top(run: Run, own: list[int]) -> list[Row]:
    """In formats 1 and 2."""
    decker = run.decker
    urgent = [word for word in own if word in (say.UNSHAKE, say.AS_MYSELF)]
    things = [thing for thing in run.things if menus.beside(run, thing)]
    foes = [thing for thing in things if thing.marks & marks.HOSTILE and not thing.marks & marks.OUT]
    networks = rows.rows_for(run, [each for each in run.marked(say.NETWORK) if each.id != decker.network])
    found = rows.verbs(run, decker, urgent)
    found += rows.rows_for(run, foes + [thing for thing in things if thing not in foes])
    rest = rows.verbs(run, decker, [word for word in own if word not in urgent])
    return found + rest + networks if decker.network else found + networks + rest
