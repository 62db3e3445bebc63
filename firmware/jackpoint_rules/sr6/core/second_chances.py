"""Edge after a roll. It is offered only when enough of one kind of boost could turn a failure."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import OPEN_TARGET, OWN_SCORE, PLAYER, SEEN, SUCCESSES
from jackpoint_rules.kit import pools
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.words import labels, news, sheet, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr6.state import Run


_PRICES: Final = {
    verbs.REROLL_THEIRS: 1,
    verbs.REROLL_ONE: 1,
    verbs.RAISE_A_FOUR: 2,
    verbs.BUY_A_HIT: 3,
    verbs.REROLL_MISSES: 4,
}


def _helpful(run: Run) -> list[int]:
    decker, test = run.decker, run.test
    short, misses = test.against + test.margin - test.hits, max(0, test.size - test.hits)
    can_turn = {
        verbs.REROLL_THEIRS: test.against * test.is_rolled,
        verbs.REROLL_ONE: misses,
        verbs.RAISE_A_FOUR: min(test.fours, misses),
        verbs.BUY_A_HIT: short,
        verbs.REROLL_MISSES: 0 if test.glitch else misses,
    }
    return [
        kind
        for kind, price in _PRICES.items()
        if 0 < short <= can_turn[kind]
        and test.boost in (0, kind)
        and price * (1 if kind == verbs.REROLL_MISSES else short) <= decker.edge + test.lent
    ]


@saved_step
def offer(run: Run) -> None:
    """A search has no failure to turn, so Browse's point goes on a miss unasked."""
    decker, test = run.decker, run.test
    if test.verb == verbs.SEARCH and test.lent and test.hits < test.size and not test.boost:
        _buy(run, verbs.REROLL_ONE)
        return
    kinds = [] if decker.options & marks.NO_OFFERS else _helpful(run)
    if kinds:
        question = labels.SHORT_BY, test.against + test.margin - test.hits, decker.edge + test.lent
        answers: list[Phrase] = [(verbs.KEEP_EDGE,)]
        run.ask(PLAYER, question, answers + [(kind, _PRICES[kind]) for kind in kinds], 0, spend, kinds)


@saved_step
def spend(run: Run, kinds: list[int], answer: int) -> None:
    """The GM may have taken the Edge away meanwhile."""
    if answer and kinds[answer - 1] in _helpful(run):
        _buy(run, kinds[answer - 1])
        run.then(offer)


def _buy(run: Run, kind: int) -> None:
    test = run.test
    run.decker.edge -= _PRICES[kind] - test.lent
    test.boost, test.lent = kind, 0
    if kind == verbs.REROLL_THEIRS:
        flags = SEEN | OPEN_TARGET | OWN_SCORE
        test.against += pools.roll(run, (news.THEIR_DIE,), [(stats.EDGE, 1)], marks.HIT, flags) - 1
        run.say(SEEN, news.STILL_A_HIT if run.events[-1][SUCCESSES] else news.NOW_A_MISS)
    elif kind in (verbs.REROLL_ONE, verbs.REROLL_MISSES):
        dice = 1 if kind == verbs.REROLL_ONE else test.size - test.hits
        pools.decker_roll(run, (news.REROLL,), [(stats.EDGE, dice)], marks.HIT, more_hits)
    else:
        test.fours -= kind == verbs.RAISE_A_FOUR
        run.then(more_hits, 1)


@saved_step
def more_hits(run: Run, hits: int) -> None:
    run.test.hits += hits
    run.say(SEEN, sheet.HITS, run.test.hits)
