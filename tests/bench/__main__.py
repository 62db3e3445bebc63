"""`make bench`: prints every budget, and writes build/bench.json. Arguments pick measurements by name."""

import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

from jackpoint.base import discovery
from jackpoint.cli.output import print_table

results = []
found = [
    each for module in discovery.modules_with("tests.bench", "MEASUREMENTS") for each in module.MEASUREMENTS
]
for measurement in found:
    if measurement.__name__ in sys.argv[1:] or not sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            results += measurement(Path(scratch))

rows = [
    (m.measure, m.value, m.budget, m.baseline or "", m.unit, "MISSED" * (m.value > m.budget)) for m in results
]
print_table(rows, "Measure", "Value", "Budget", "Baseline", "Unit", "")
Path("build").mkdir(exist_ok=True)
Path("build/bench.json").write_text(json.dumps([asdict(result) for result in results], indent=2) + "\n")
