"""Gives the base price of paydata, and how a stock of it goes stale."""

from collections.abc import Sequence

from jackpoint.base.game_time import DAY

NUYEN_PER_PAYDATA = 5000


def held(entries: Sequence[tuple[int, int]], now: int) -> int:
    """The stock loses a point for each day that it is held, counted from when it was last empty."""
    stock = since = 0
    for at, amount in [*entries, (now, 0)]:
        days = max(0, at - since) // DAY
        stock = max(0, stock - days)
        since = since + days * DAY if stock else at
        stock = max(0, stock + amount)
    return stock
