"""20,000 presses on one deck in the rig, over Wi-Fi, while its clock wraps. An argument sets how many.

It plays the sample again and again without a restart, within the memory budget.
"""

import sys
import tempfile
from pathlib import Path

from jackpoint.base.errors import Problem
from jackpoint.campaign.store import Campaign
from jackpoint.rig.rig import Crash
from tests.support import radio, sample, two_areas

WRAP_MS = 120_000
_SLACK = 512  # bytes: what the finished run and its last screen hold differs from run to run


def one_run(hands):
    """With these dice the script may lose its file or its icon, and the decker then leaves."""
    try:
        sample.play(hands)
    except Problem as problem:
        if isinstance(problem.__cause__, Crash):
            raise
        two_areas.leave(hands)
    sample.play(hands, "read, wait 2000")


def main(actions=20_000):
    at_rest = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Campaign.create(Path(folder, "campaign"), "Soak") as campaign,
        two_areas.deck(Path(folder), sample.SEED, wrap_ms=WRAP_MS) as rig,
        radio.plugged_in(rig, campaign) as hands,
    ):
        while hands.presses < actions:
            one_run(hands)
            at_rest.append(rig.heap())
        records = sum(run.length for run in campaign.journals.latest(len(at_rest)))
        assert (rig.now > 1000 * WRAP_MS, hands.seat.channel.connections, rig.most_areas) == (True, 1, 2)
    first, last = max(at_rest[: len(at_rest) // 2]), max(at_rest[len(at_rest) // 2 :])
    print(f"{hands.presses} presses, {records} records, {len(at_rest)} runs.")
    print(f"Most heap in use between runs: {first} bytes in the first half, {last} in the second.")
    assert last <= first + _SLACK


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
