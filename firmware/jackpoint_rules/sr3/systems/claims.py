"""Who sells a file's paydata, once the download that came first has been undone.

A decker who holds a worthless copy regains its worth, and tells the others so. Several may do that at once,
so each gives a rank that the companion chose. The lowest keeps it, and a fresh download beats them all.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import RELAY, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import ops, shared

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, System, Thing


def release(run: Run, host: System, file: Thing, rank: str) -> None:
    file.marks &= ~marks.TAKEN
    points = file.paydata * min(file.size, file.transferred) // file.size if file.marks & marks.COPIED else 0
    if points and _revalue(run, ops.TOOK_FILE, (ops.TOOK_PAYDATA, file.name, points)):
        run.regained = list(run.regained) + [(host.name, file.name, rank)]
        run.say(SEEN, shared.SELLS_AFTER_ALL, file.name)
        run.say(RELAY, shared.TAKEN, host.name, file.name, rank)


def contest(run: Run, host: str, name: str, rank: str = "") -> None:
    lost = [claim for claim in run.regained if (claim[0], claim[1]) == (host, name) and rank < claim[2]]
    if lost:
        run.regained = [claim for claim in run.regained if claim not in lost]
        _revalue(run, ops.TOOK_PAYDATA, (ops.TOOK_FILE, name))
        run.say(SEEN, shared.WILL_NOT_SELL, name)


def _revalue(run: Run, was: int, now: Phrase) -> bool:
    """Change the latest entry of the haul that has this word and the same file."""
    for place in range(len(run.haul) - 1, -1, -1):
        if run.haul[place][0] == was and run.haul[place][1] == now[1]:
            run.haul[place] = now
            return True
    return False
