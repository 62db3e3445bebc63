"""A round of the full rules: cards are dealt while there is a fight or a task, and the highest goes first."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.kit import noticing
from jackpoint_rules.savage import cards, files, holding, marks, menus, security, tasks, turns
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.savage.state import Run, Thing

_FOR_ONE_ROUND: Final = marks.HAS_GONE | marks.HAS_CALCULATED


@saved_step
def settle(run: Run) -> None:
    """Once the decker's actions are spent, play on to their next turn."""
    decker = run.decker
    if run.task:
        tasks.review(run)
    if run.marked(say.FILE):
        files.uncover(run)
    if run.actions_left > 0:
        return
    noticing.look(run)
    decker.acting_through = decker.assist_bonus = 0
    if not decker.marks & marks.HOLDING:
        turns.finish(run, 0)
        decker.marks |= marks.HAS_GONE
    run.then(go_on, 0)


def _next(run: Run) -> Thing | None:
    """A foe that joins in waits for the next deal. Whatever else has something to shake off goes last."""
    for thing in turns.order(run):
        if thing.marks & (marks.HAS_GONE | marks.HOLDING | marks.OUT):
            continue
        if not thing.id or (thing.card if menus.is_foe(run, thing) else thing.marks & marks.HAS_A_TURN):
            return thing
    return None


@saved_step
def go_on(run: Run, after_a_foe: int) -> None:
    """The order is worked out afresh at each step, so the GM can change a card at any time."""
    for foe in run.things:
        if foe.marks & marks.AT_ONCE:
            foe.marks = foe.marks ^ marks.AT_ONCE | marks.HAS_GONE
            if menus.beside(run, foe):
                security.take_action(run, foe)
            run.then(turns.finish, foe.id)
            run.then(go_on, 1)
            return
    thing = _next(run)
    if not (run.decker.marks & marks.HOLDING and holding.steps_in(run, thing, after_a_foe)):
        let_go(run, thing.id if thing else -1)


def let_go(run: Run, number: int) -> None:
    """Gives the turn to this thing. With -1, nobody is left to take one."""
    if number < 0:
        run.then(advance)
        return
    run.then(turns.begin, number)
    if number:
        thing = run.thing(number)
        thing.marks |= marks.HAS_GONE
        run.then(go_on, int(menus.is_foe(run, thing)))


@saved_step
def advance(run: Run) -> None:
    if run.task:
        tasks.count_down(run)
    run.turn += 1
    for thing in run.things + [run.decker]:
        if thing.marks & _FOR_ONE_ROUND:
            thing.marks &= ~_FOR_ONE_ROUND
    foes = [thing for thing in run.things if menus.is_foe(run, thing)]
    if run.dealt or run.decker.card or foes or run.task:
        cards.gather_up(run)
    if foes or run.task:
        cards.deal(run, foes)
    run.then(go_on, 0)
