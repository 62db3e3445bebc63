"""The heap, on an interpreter whose heap grows as a board's does. `two_areas` has the budget."""

import itertools

from jackpoint.base.errors import Problem
from tests.bench import baselines, counts
from tests.bench.measure import Measure
from tests.support import two_areas

_STEP = 2048
_BUDGET = two_areas.AREAS - two_areas.SPARE


def _least(fits, sizes, before):
    """Counts down, since fragmentation can make one size fail where a smaller one happens to work."""
    for size in sizes:
        try:
            if not fits(size):
                break
        except (Problem, AssertionError):
            break
        before = size
    return before


def heap_needed(folder):
    """How little of the two areas will do, to play and to resume from every record with Wi-Fi up."""
    results = []
    for name in two_areas.SCENARIOS:

        def fits(size, name=name):
            return not two_areas.overflows(folder / f"{name} {size}", name, two_areas.AREAS - size)

        needed = _least(fits, itertools.count(_BUDGET, -_STEP), two_areas.AREAS)
        results.append(Measure(f"Heap needed: {name}", needed, _BUDGET, None, "bytes"))
    return results


def live_heap(folder):
    """The most that is in use after a press, once collected. That includes families kept for later."""
    results = []
    for name, scenario in two_areas.SCENARIOS.items():
        (seed, play), live = scenario(), []
        with two_areas.deck(folder / name, seed, 0) as rig:
            two_areas.played(rig, folder / name, play, lambda live=live: live.append(rig.heap()))
        results.append(Measure(f"Live heap: {name}", max(live), _BUDGET, None, "bytes"))
    return results


def smallest_area(folder):
    def least_kb(start, step, files=None):
        def fits(size):
            return counts.play_sample(folder / f"{start} {size}", size, files=files)

        return _least(fits, itertools.count(start - step, -step), start)

    theirs = least_kb(baselines.SOURCE_HEAP_KB, 5, baselines.from_source())
    return [
        Measure(
            "One area in which the sample plays over USB",
            least_kb(102, 2),
            counts.SAMPLE_HEAP_KB,
            theirs,
            "KB",
        )
    ]


MEASUREMENTS = (heap_needed, live_heap, smallest_area)
