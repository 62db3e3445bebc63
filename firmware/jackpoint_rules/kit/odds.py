"""The chance that a pool of six-sided dice succeeds, in whole numbers, since the rules have no floats."""

from __future__ import annotations

from typing import Final

WHOLE: Final = 1 << 14  # certainty. The square of this is still a small integer
_FINER: Final = 12  # more bits, for as long as no two chances are multiplied


def _spread(dice: int, face: int) -> list[int]:
    """The chance of each number of hits."""
    chances = [WHOLE << _FINER] + [0] * dice
    for rolled in range(1, dice + 1):
        for hits in range(rolled, -1, -1):
            chances[hits] = (
                (face - 1) * chances[hits] + (7 - face) * (chances[hits - 1] if hits else 0)
            ) // 6
    return [chance + (1 << _FINER - 1) >> _FINER for chance in chances]


def percent(dice: int, face: int, margin: int, against: int = 0, their_face: int = 0) -> int:
    """That `dice` get at least `margin` more hits than `against` do. What can go either way is 1 to 99."""
    ours, theirs = _spread(max(0, dice), face), _spread(against, their_face or face)
    total = sum([chance * sum(ours[max(0, hits + margin) :]) for hits, chance in enumerate(theirs)])
    nearest = (total // WHOLE * 100 + WHOLE // 2) // WHOLE
    return max(int(dice >= margin), min(nearest, 100 - (against + margin > 0)))
