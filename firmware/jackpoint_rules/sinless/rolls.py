"""The decker's rolls: successes, mishaps and Kismet.

A *test* is `[word, wanted, step]`, plain data that can wait at a question. `wanted` is the successes that it
needs, as `limits.needed` gives them, or 0. Its successes become the last argument of its step.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, FACES, OPEN_TARGET, OWN_SCORE, PLAYER, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.sinless import limits, marks
from jackpoint_rules.sinless.words import full

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sinless.state import Run
    from jackpoint_rules.state import Arguments


def roll(
    run: Run,
    word: int,
    pool: Pool,
    wanted: int,
    step: Callable[[Run, *Arguments, int], None],
    *arguments: *Arguments,
) -> None:
    test, dice = [word, wanted, (step,) + arguments], pools.size(pool)
    if dice and run.decker.marks & marks.REAL_DICE:
        pools.decker_roll(run, (word,), pool, limits.target(run), entered, test)
    elif dice:
        successes = pools.roll(run, (word,), pool, limits.target(run), SEEN | OPEN_TARGET | OWN_SCORE)
        run.then(review, test, successes, int(max(run.events[-1][FACES]) == 1))
    else:
        run.then(review, test, 0, 0)


@saved_step
def entered(run: Run, test: list[Any], successes: int) -> None:
    answers: list[Phrase] = [] if successes else [(words.NO,), (words.YES,)]
    run.ask(PLAYER, (full.ALL_ONES,), answers, 0, review, test, successes)


@saved_step
def review(run: Run, test: list[Any], successes: int, mishap: int) -> None:
    """Kismet is offered if it could make up the difference, as far as the player knows what that is."""
    word, wanted, _ = test
    short, kismet = abs(wanted) - successes, run.decker.kismet
    if mishap:
        run.say(SEEN | ALARM | CUE, full.MISHAP)
    if mishap or short <= 0 or kismet < (short if wanted > 0 else 1):
        finish(run, test, successes, 0)
    else:
        question = (full.ADD_KISMET, (word,), short) if wanted > 0 else (full.TRY_KISMET, (word,))
        run.ask(PLAYER, question, kismet, 0, add_kismet, test, successes)


@saved_step
def add_kismet(run: Run, test: list[Any], successes: int, dice: int) -> None:
    dice = min(dice, run.decker.kismet)
    run.decker.kismet -= dice
    pools.decker_roll(run, (full.KISMET,), [(full.KISMET, dice)], limits.target(run), finish, test, successes)


@saved_step
def finish(run: Run, test: list[Any], successes: int, more: int) -> None:
    run.then(*(list(test[-1]) + [successes + more]))
