"""Random presses through all four games on decks that are never restarted. An argument sets how many decks.

They have every optional part, and are sent each scenario while they hold the last. So they are given the
whole of an ESP32's two areas.
"""

import sys
import tempfile
from pathlib import Path

from tests.support import two_areas

RUNS = 12

if __name__ == "__main__":
    results = []
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 6):
        with tempfile.TemporaryDirectory() as folder:
            results.append(two_areas.evening(Path(folder), seed, RUNS, spare=0, board=two_areas.EVERY_PART))
    areas, records = zip(*results, strict=True)
    print(f"{len(results)} decks, {RUNS} runs each, {sum(records)} records: at most {max(areas)} areas.")
    assert max(areas) == 2
