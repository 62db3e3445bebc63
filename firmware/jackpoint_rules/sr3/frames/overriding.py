"""Overriding a frame: the decker uses a utility that it carries, with the decker's own skill and pool."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, turns, verbs
from jackpoint_rules.sr3.frames import orders, payload, rolling, work
from jackpoint_rules.sr3.player import reckoning
from jackpoint_rules.sr3.words import frames, ops, results

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr3.state import Run, Thing


_MOST_ANSWERS: Final = 12


def choose(run: Run, frame: Thing, amount: int) -> None:
    hands = turns.fresh_actions(run)[1]
    tasks = [
        word
        for word in orders.abilities(run, frame)
        if frame.tag(verbs.find(word).utility)
        and verbs.find(word).cost <= hands
        and orders.targets(run, frame, word)
    ][:_MOST_ANSWERS]
    if tasks:
        run.ask(PLAYER, (frames.OVERRIDE_WITH,), [(word,) for word in tasks], 0, point, frame.id, tasks)
    else:
        run.say(SEEN, frames.NOTHING_TO_DO)


@saved_step
def point(run: Run, number: int, tasks: Sequence[int], answer: int) -> None:
    orders.pick(run, orders.targets(run, run.thing(number), tasks[answer]), how_hard, number, tasks[answer])


def _dice(run: Run, frame: Thing, word: int) -> int:
    operation = verbs.find(word)
    return run.decker.computer if operation.test else payload.rating(run, frame, operation.utility)


@saved_step
def how_hard(run: Run, number: int, word: int, targets: Sequence[int], answer: int) -> None:
    if not turns.affords(run, verbs.find(word).cost):
        run.then(turns.advance)
    run.then(ask, number, word, targets[answer])


@saved_step
def ask(run: Run, number: int, word: int, target: int) -> None:
    most = min(run.pool, _dice(run, run.thing(number), word))
    usual = reckoning.usual_pool(run, most, None)
    run.ask(PLAYER, (results.HOW_MUCH_POOL, (word,)), most, usual, roll, number, word, target)


@saved_step
def roll(run: Run, number: int, word: int, target: int, pool: int) -> None:
    frame, thing, pool = run.thing(number), run.thing(target), min(pool, run.pool)
    if not (
        frame.marks & marks.RUNNING and thing.id in [each.id for each in orders.targets(run, frame, word)]
    ):
        run.say(SEEN, ops.TOO_LATE, (word,))
        return
    turns.spend(run, verbs.find(word).cost)
    run.pool -= pool
    run.every_turn(work.tick)
    if work.begin(run, frame, word):
        modifiers = rolling.modifiers(run, frame, thing, rolling.personas(run))
        rolls.decker_roll(run, (word,), _dice(run, frame, word) + pool, modifiers, 0, settle, number, target)


@saved_step
def settle(run: Run, number: int, target: int, successes: int) -> None:
    frame, thing, word = run.thing(number), run.thing(target), run.doing
    rolling.outcome(run, frame, thing, rolling.personas(run), successes)
    work.end(run, frame, word, thing)
