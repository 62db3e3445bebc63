"""Plays jobs under coverage.py, and says which branches each took. It runs on the release alone.

reach.py JOBS
"""

import json
import runpy
import sys
from pathlib import Path

import coverage

RULES = Path("firmware/jackpoint_rules").resolve()


def main(jobs):
    measure = coverage.Coverage(data_file=None, branch=True, source=[str(RULES)], config_file=False)
    measure.start()
    play = runpy.run_path(str(Path(__file__).parents[1] / "player.py"))["play"]
    costs, crashes = [], []
    with open(jobs) as lines:
        for number, line in enumerate(lines):
            measure.switch_context(str(number))
            job = json.loads(line)
            answer = play(job)
            costs.append(answer["commands"])
            crashes += [f"{job['game']}, seed {job['seed']}: {answer['crash']}"] if "crash" in answer else []
    measure.stop()
    with open("reach.txt", "w") as report:
        measure.report(show_missing=True, skip_covered=True, precision=2, file=report)
    data, branches, taken = measure.get_data(), {}, []
    for number in range(len(costs)):
        data.set_query_context(str(number))
        arcs = (
            (file, arc) for file in sorted(data.measured_files()) for arc in sorted(data.arcs(file) or ())
        )
        taken.append([branches.setdefault(arc, len(branches)) for arc in arcs])
    report = Path("reach.txt").read_text() + "".join(f"The release crashes in {each}\n" for each in crashes)
    print(json.dumps({"costs": costs, "taken": taken, "report": report}))


if __name__ == "__main__":
    main(sys.argv[1])
