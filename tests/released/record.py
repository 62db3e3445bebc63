"""Writes the share of the soak that `test_same_play.py` plays, with the digests that the release gives.

    .venv/bin/uv pip install --python .venv/bin/python coverage
    python -m tests.released.record

It prints how much of the release's rules the soak reaches, and keeps a few runs that between them take every
branch that the soak does. Run it after any change to the player.
"""

import json

from tests.released import playing, release
from tests.soak import same_play

COST_OF_STARTING = 10  # in commands


def covering(costs, taken):
    """The numbers of some jobs that take every branch, picked for the most new branches per command."""
    left, picked = dict(enumerate(map(set, taken))), []
    while left:
        best = max(left, key=lambda number: len(left[number]) / (costs[number] + COST_OF_STARTING))
        picked.append(best)
        done = left.pop(best)
        left = {number: rest for number, branches in left.items() if (rest := branches - done)}
    return sorted(picked)


def main():
    with release.unpacked() as tree:
        jobs = [job for batch in same_play.batches(tree, same_play.RUNS) for job in batch]
        (tree / "jobs").write_text("".join(json.dumps(job) + "\n" for job in jobs))
        reach = json.loads(release.run(tree, playing.ON_RELEASE / "reach.py", "jobs"))
    picked = covering(reach["costs"], reach["taken"])
    playing.save(playing.SHARE, [jobs[number] for number in picked])
    commands = sum(reach["costs"][number] for number in picked)
    print(f"{reach['report']}Kept {len(picked)} of {len(jobs)} runs, with {commands} commands.")


if __name__ == "__main__":
    main()
