"""Works out shares and spreads, each with its 95% interval."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

_Z = statistics.NormalDist().inv_cdf(0.975)
_BINS = 16


@dataclass(frozen=True)
class Share:
    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Spread:
    mean: float
    error: float
    median: int
    low: int
    high: int
    """Nine runs in ten lie from `low` to this."""
    width: int
    bins: list[Share]
    """Each `width` wide, from 0. The last also holds all that lies beyond it."""


def share(hits: int, runs: int) -> Share:
    """Wilson's interval, which still has a width when nothing or everything hits."""
    centre = (hits + _Z**2 / 2) / (runs + _Z**2)
    half = _Z * math.sqrt(hits * (runs - hits) / runs + _Z**2 / 4) / (runs + _Z**2)
    return Share(hits / runs, round(max(0, centre - half), 4), round(min(1, centre + half), 4))


def spread(values: Sequence[int]) -> Spread:
    ordered, runs = sorted(values), len(values)
    low, median, high, top = (ordered[math.ceil(part * runs) - 1] for part in (0.05, 0.5, 0.95, 0.99))
    width = top // _BINS + 1
    counts = Counter(min(value, top) // width for value in values)
    bins = [share(counts[place], runs) for place in range(top // width + 1)]
    error = _Z * statistics.stdev(values) / math.sqrt(runs)
    return Spread(round(statistics.fmean(values), 2), round(error, 2), median, low, high, width, bins)
