"""Influence over a host's NAN, which is how far software reaches into the world around it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sinless import marks
from jackpoint_rules.sinless.words import full
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing


def by_force(run: Run, host: Thing, successes: int) -> None:
    counted = successes - 1 if run.house_bits & marks.FORCE_COUNTS_EXTRA else successes
    by_stealth(run, host, 2 * run.decker.io_slots + 2 * counted)


def by_stealth(run: Run, host: Thing, metres: int) -> None:
    """A success is a metre. An RNID wakes at the first."""
    host.influence += metres
    run.say(SEEN | CUE, full.INFLUENCE_NOW, host.name, host.influence)
    for thing in run.marked(say.ICE):
        asleep = not thing.marks & (marks.RUNNING | marks.SUPPRESSED | marks.GONE)
        if asleep and thing.breed == full.RNID and thing.system == host.id:
            thing.passes_for = 0
            thing.marks |= marks.RUNNING | marks.KNOWN
            run.say(SEEN | ALARM, say.WAKES, thing.name)


def erode(run: Run, rnid: Thing, successes: int) -> None:
    host = run.thing(rnid.system)
    lost = min(host.influence, 2 * successes)
    host.influence -= lost
    run.say(SEEN, full.ERODES, rnid.name, lost)
    if lost:
        run.say(SEEN | CUE, full.INFLUENCE_NOW, host.name, host.influence)
