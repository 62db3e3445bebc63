"""Pools of six-sided dice that count hits. A pool is given as its parts, each `(word, dice)`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, overload

from jackpoint_rules import api
from jackpoint_rules.contract import OPEN_TARGET, OWN_SCORE, PLAYER, SECRET, SEEN
from jackpoint_rules.kit import marks
from jackpoint_rules.kit import words as say

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.parts import Run
    from jackpoint_rules.state import Arguments

    Pool = list[tuple[int, int]]


def size(pool: Pool) -> int:
    return max(0, sum(amount for _, amount in pool))


def roll(run: Run, label: Phrase, pool: Pool, target: int, flags: int = SECRET) -> int:
    faces = [run.dice.roll() for _ in range(size(pool))]
    hits = sum(face >= target for face in faces)
    shown = pool[:1] + [part for part in pool[1:] if part[1]]
    run.events.append(api.roll_event(flags, label, faces, target, hits, shown))
    return hits


@overload
def decker_roll(
    run: Run,
    label: Phrase,
    pool: Pool,
    target: int,
    step: Callable[[Any, *Arguments, int], None],
    /,
    *arguments: *Arguments,
) -> None: ...
@overload
def decker_roll(run: Run, label: Phrase, pool: Pool, target: int, step: str, /, *arguments: Any) -> None: ...
def decker_roll(run: Run, label: Phrase, pool: Pool, target: int, *step: Any) -> None:  # type: ignore[misc]
    """A roll of the player's, by the deck or at the table. Its hits become the last argument of `step`."""
    dice = size(pool)
    if run.decker.marks & marks.REAL_DICE or not dice:
        run.ask(PLAYER, (say.ROLL_POOL, label, dice, target), dice, dice * (7 - target) // 6, *step)
    else:
        run.then(*(step + (roll(run, label, pool, target, SEEN | OPEN_TARGET | OWN_SCORE),)))
