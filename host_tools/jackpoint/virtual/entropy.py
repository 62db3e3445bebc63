"""Gives random bytes for a simulated deck."""

import os
import random
from collections.abc import Callable

from jackpoint_deck.store.randomness import DICE_BYTES


def source(seed: int | None) -> Callable[[int], bytes]:
    """A seed fixes the dice alone. Names and nonces stay random, as two runs must never share one."""
    dice = random.Random(seed)
    return lambda count: (
        dice.randbytes(count) if seed is not None and count == DICE_BYTES else os.urandom(count)
    )
