"""Carries out a command that the menus have allowed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import security, system_test, turns, verbs
from jackpoint_rules.sr3.cyberdeck import programs
from jackpoint_rules.sr3.player import menus, pages
from jackpoint_rules.sr3.words import combat, ops

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path
    from jackpoint_rules.sr3.state import Run


def perform(run: Run, who: int, path: Path) -> None:
    """An operation's path is its word, its target's place in `menus.targets`, and the pool dice."""
    operation = verbs.look_up(path[0])
    if not operation:
        pages.perform(run, path)
        return
    thing = menus.targets(run, operation.on)[path[1]]
    if not turns.affords(run, operation.cost):
        run.then(turns.advance)
    run.then(act, operation.word, thing.id, path[2])
    run.then(security.check_sheaf)
    run.then(turns.settle)


@saved_step
def act(run: Run, word: int, number: int, pool: int) -> None:
    operation, thing = verbs.find(word), run.thing(number)
    # An action that waited for the next pass may find its target gone.
    if not verbs.allows(run, operation, thing) or (number > 0 and not menus.in_sight(thing)):
        run.say(SEEN, ops.TOO_LATE, (word,))
        return
    turns.spend(run, operation.cost)
    if operation.utility:
        run.again = (word, number, pool)
    pool = min(pool, run.pool)
    run.pool -= pool
    program = run.program(operation.utility)
    run.doing, run.using = word, program.id
    if program.id and (program.tags or run.ic_with(marks.TAR) or run.decker.tag(combat.CRASHWORM)):
        run.then(programs.use, program.id, number, pool)
    else:
        go(run, number, pool)


@saved_step
def go(run: Run, number: int, pool: int) -> None:
    operation, thing = verbs.find(run.doing), run.thing(number)
    if operation.before:
        operation.before(run, thing, pool)
    elif verbs.tested(operation, thing):
        system_test.make(run, thing, pool, [])
    else:
        operation.effect(run, thing, pool)
