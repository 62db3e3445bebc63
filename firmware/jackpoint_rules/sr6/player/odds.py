"""The chance of a test, in whole numbers, since the rules have no floats."""

from __future__ import annotations

from typing import Final

_WHOLE: Final = 1 << 14  # the square of this is still a small integer
_FINER: Final = 12  # more bits, for as long as nothing is multiplied


def _spread(dice: int) -> list[int]:
    """The chance of each number of hits."""
    chances = [_WHOLE << _FINER] + [0] * dice
    for rolled in range(1, dice + 1):
        for hits in range(rolled, -1, -1):
            chances[hits] = (2 * chances[hits] + (chances[hits - 1] if hits else 0)) // 3
    return [chance + (1 << _FINER - 1) >> _FINER for chance in chances]


def percent(dice: int, against: int, margin: int) -> int:
    """That `dice` get at least `margin` more hits than `against` do. What can go either way is 1 to 99."""
    ours = _spread(dice)
    total = sum(chance * sum(ours[hits + margin :]) for hits, chance in enumerate(_spread(against)))
    nearest = (total // _WHOLE * 100 + _WHOLE // 2) // _WHOLE
    return max(int(dice >= margin), min(nearest, 100 - bool(against or margin)))
