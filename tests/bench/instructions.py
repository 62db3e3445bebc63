"""Counts the instructions that the firmware of two commits takes to play the same presses. It needs valgrind.

python -m tests.bench.instructions [COMMIT]

Unlike a time, a count is the same on a busy machine, so it can show a change of 1%.
"""

import json
import re
import signal
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from jackpoint.build import firmware
from jackpoint.cli.output import print_table
from tests.released import release
from tests.support import two_areas

_IMAGE = """import json; from jackpoint.maker import build  # its path in the release, which still works
print(json.dumps({name: contents.hex() for name, contents in build.image().items()}))"""


class Counted(two_areas.Loaded):
    def _command(self, *arguments):
        counter = ["valgrind", "-q", "--tool=cachegrind", "--cache-sim=no"]
        return [*counter, f"--cachegrind-out-file={self.folder / 'count'}", *super()._command(*arguments)]

    def power_off(self):
        if self.process:
            self.process.send_signal(signal.SIGTERM)  # valgrind writes its count first
            self.process.wait()
        super().power_off()


def count(name, files):
    """From power-on to the end of the scenario, over Wi-Fi, on a plain ESP32's heap."""
    seed, play = two_areas.SCENARIOS[name]()
    with tempfile.TemporaryDirectory() as scratch:
        with two_areas.deck(Path(scratch), seed, 0, kind=Counted, files=files) as rig:
            two_areas.played(rig, Path(scratch), play)
        return int(re.search(r"summary: (\d+)", (rig.folder / "count").read_text())[1])


def image_of(commit):
    with release.unpacked(commit) as tree:
        files = json.loads(release.run(tree, "-c", _IMAGE))
    return {name: bytes.fromhex(contents) for name, contents in files.items()}


if __name__ == "__main__":
    commit = sys.argv[1] if sys.argv[1:] else release.COMMIT
    names = [name for name in two_areas.SCENARIOS if "every limit" not in name]
    with ProcessPoolExecutor() as pool:
        counts = [
            pool.map(count, names, [files] * len(names)) for files in (image_of(commit), firmware.image())
        ]
        rows = [
            (name, was, now, f"{now / was - 1:+.1%}") for name, was, now in zip(names, *counts, strict=True)
        ]
    print_table(rows, "Scenario", commit, "Now", "Change")
