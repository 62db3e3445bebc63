"""A hack as a Dramatic Task: so many tokens within so many rounds, for control of a system."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.savage import cards, logon, marks, menus, modifiers, rolls
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.savage.modifiers import Modifiers
    from jackpoint_rules.savage.state import Run, Thing


def begin(run: Run, system: Thing) -> None:
    """The present round is its first."""
    run.task, system.tokens, system.rounds_left = system.id, 0, system.task_rounds
    run.again = ()
    run.say(SEEN | CUE, full.TASK_BEGUN, system.name, system.tokens_needed, system.task_rounds)
    if not run.decker.card:
        cards.deal_to_the_player(run)


def attempt(run: Run, actor: Thing, system: Thing, added: Modifiers) -> None:
    added = added + modifiers.against(say.WORK, system)
    rolls.roll(run, say.WORK, actor, say.HACKING, marks.TARGET, added, earn, system.id)


@saved_step
def earn(run: Run, number: int, total: int) -> None:
    system = run.thing(number)
    if run.task != number:  # the GM has ended it while the player thought about a Benny
        return
    earned = -1 if total == marks.CRITICAL else max(0, total // marks.RAISE)
    system.tokens = max(0, min(system.tokens_needed, system.tokens + earned))
    run.say(SEEN, full.TOKENS_NOW, system.tokens, system.tokens_needed)
    if total < marks.TARGET and marks.is_club(run.decker.card):
        _fail(run, system)


def review(run: Run) -> None:
    """Once it has been beaten, an Override is enough to win it back."""
    system = run.thing(run.task)
    if system.tokens >= system.tokens_needed and menus.beside(run, system):
        run.task = system.tokens_needed = 0
        system.marks = system.marks & ~marks.SHAKEN | marks.CAPTURED
        run.say(SEEN | CUE, say.CAPTURED, system.name)
    elif system.marks & marks.OUT or menus.held(run, system):
        run.task = 0
    elif not (menus.beside(run, system) and system.rounds_left):
        _fail(run, system)


def count_down(run: Run) -> None:
    run.thing(run.task).rounds_left -= 1
    review(run)


def _fail(run: Run, system: Thing) -> None:
    run.task = 0
    system.marks |= marks.LOCKED_OUT
    run.say(SEEN | ALARM | CUE, full.TASK_FAILED, system.name)
    logon.alert(run, run.thing(system.network))
