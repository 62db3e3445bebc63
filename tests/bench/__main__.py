"""`make bench`: prints every budget, and writes build/bench.json. Arguments pick measurements by name."""

import contextlib
import functools
import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

from jackpoint import discovery
from jackpoint.cli.output import print_table
from jackpoint.errors import Problem
from jackpoint.maker import micropython
from tests.bench import baselines, board_times, counts, heaviest_heap
from tests.bench.measure import Measure


def _least_kb(play, folder, size, step):
    """Counts down, since fragmentation can make one size fail where a smaller one happens to work."""
    with contextlib.suppress(Problem):
        while True:
            play(folder / str(size), size - step)
            size -= step
    return size


def smallest_heap(folder):
    from_source = functools.partial(counts.play_sample, files=baselines.from_source())
    theirs = _least_kb(from_source, folder / "source", baselines.SOURCE_HEAP_KB, 5)
    ours = _least_kb(counts.play_sample, folder, 102, 2)
    results = [
        Measure("Heap cap under which the sample run plays", ours, counts.SAMPLE_HEAP_KB, theirs, "KB")
    ]
    for name, full in (("the heaviest scenario", False), ("that scenario at every limit", True)):
        play = functools.partial(heaviest_heap.most_live_kb, full=full)
        least = _least_kb(play, folder / str(full), 104, 2)
        results.append(Measure(f"Heap cap for {name}, Wi-Fi up", least, heaviest_heap.HEAP_KB, None, "KB"))
    return results


results = []
found = [
    each for module in discovery.modules_with("tests.bench", "MEASUREMENTS") for each in module.MEASUREMENTS
]
for measurement in (smallest_heap, *found):
    if measurement.__name__ in sys.argv[1:] or not sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            results += measurement(Path(scratch))

rows = [
    (m.measure, m.value, m.budget, m.baseline or "", m.unit, "MISSED" * (m.value > m.budget)) for m in results
]
print_table(rows, "Measure", "Value", "Budget", "Baseline", "Unit", "")
bits = micropython.most_like_a_board().bits
print(f"{bits}-bit MicroPython{'; heap figures are scaled by 1.4' * (bits == 64)}.", end=" ")
print(f"Modelled times take a board to be {board_times.slowdown():.0f} times slower than this machine.")
Path("build").mkdir(exist_ok=True)
Path("build/bench.json").write_text(json.dumps([asdict(result) for result in results], indent=2) + "\n")
