"""Analyze: what a thing really is, and its security."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import SEEN
from jackpoint_rules.kit import rows
from jackpoint_rules.sinless import marks, status
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing


def analyze(run: Run, thing: Thing, successes: int) -> None:
    thing.marks |= marks.ANALYZED
    for word, value in status.facts(run, thing, False):
        run.say(SEEN, *rows.sentence(word, value))
    if thing.kind == say.HOST and run.decker.trace_left:
        run.decker.marks |= marks.WARNED
        run.say(SEEN, say.TRACE_LEFT, run.decker.trace_left)


def unmask(run: Run, thing: Thing) -> None:
    """A macro meant for what it passes for is wasted, but gives it away."""
    thing.passes_for = 0
    run.say(SEEN, say.UNMASKED, thing.name, (thing.kind,))
