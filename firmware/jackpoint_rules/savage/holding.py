"""Hold: a turn that is put off, and taken between two foes or by interrupting one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, PLAYER, SEEN
from jackpoint_rules.savage import marks, menus, rolls, rounds, turns
from jackpoint_rules.savage.words import full

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.savage.state import Run, Thing


def hold(run: Run) -> None:
    run.decker.marks |= marks.HOLDING
    run.actions_left = 0
    run.say(SEEN, full.ON_HOLD)


def steps_in(run: Run, thing: Thing | None, after_a_foe: int) -> bool:
    """Asks the player before `thing` acts, or with None before the round ends. False if it has not asked."""
    decker = run.decker
    if decker.marks & marks.SHAKEN:
        decker.marks = decker.marks ^ marks.HOLDING | marks.HAS_GONE
        run.say(SEEN | ALARM, full.HOLD_LOST)
        return False
    if thing and not (menus.is_foe(run, thing) and menus.in_sight(run, thing)):
        return False
    free = not thing or after_a_foe or decker.card >= marks.JOKER
    answers: list[Phrase] = [(full.WAIT,), (full.ACT_NOW if free else full.INTERRUPT,)]
    question = (full.ABOUT_TO_ACT, thing.name) if thing else (full.ROUND_ENDING,)
    run.ask(PLAYER, question, answers, int(not thing), decide, thing.id if thing else -1, int(bool(free)))
    return True


@saved_step
def decide(run: Run, number: int, free: int, acts: int) -> None:
    """The foe rolls first, so that the player knows what a Benny must beat."""
    if not acts:
        rounds.let_go(run, number)
    elif free:
        _take_the_turn(run)
    else:
        foe = run.thing(number)
        rolls.roll(run, full.INTERRUPT, foe, run.interrupts_with, marks.TARGET, [], answer, number)


@saved_step
def answer(run: Run, number: int, theirs: int) -> None:
    rolls.roll(run, full.INTERRUPT, run.decker, run.interrupts_with, theirs + 1, [], compare, number, theirs)


@saved_step
def compare(run: Run, number: int, theirs: int, total: int) -> None:
    """On a tie the foe acts straight afterwards, whatever has been done to it."""
    foe = run.thing(number)
    if total < theirs:
        run.say(SEEN, full.THEY_FIRST, foe.name)
        foe.marks |= marks.HAS_GONE
        run.then(turns.begin, number)
        run.then(follow)
        return
    tied = total == theirs and not foe.marks & marks.SHAKEN
    foe.marks |= marks.AT_ONCE if tied else 0
    run.say(SEEN, full.TOGETHER if tied else full.YOU_FIRST, foe.name)
    _take_the_turn(run)


@saved_step
def follow(run: Run) -> None:
    """The loser acts next, unless that is too late."""
    if run.decker.marks & marks.SHAKEN:
        rounds.go_on(run, 1)
    else:
        _take_the_turn(run)


def _take_the_turn(run: Run) -> None:
    run.decker.marks &= ~marks.HOLDING
    turns.act(run, 0, 0)
