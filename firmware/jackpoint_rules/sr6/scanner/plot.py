"""What the story asks of the scanner's rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.kit import marks as kit
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.scanner import security
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


def survey(run: Run, things: list[Thing]) -> list[int]:
    """A device obeys until the decker leaves its host, or for one outside, goes into any."""
    found = []
    for thing in things:
        here = thing.system == run.decker.system and not thing.marks & marks.OFF
        seen = here if thing.kind == say.AREA else thing.marks & marks.KNOWN and sight.in_sight(run, thing)
        found.append((kit.IN_VIEW if seen else 0) | (kit.HELD if here else 0))
    return found


def raise_alert(run: Run, place: int, level: int) -> bool:
    """Outside every host there is nothing to alarm."""
    for host in run.marked(say.HOST):
        if host.story_entry == place if place else host.id == run.decker.system:
            if level == marks.SIGHTED:
                security.spot(run, host, 0)
            else:
                security.raise_alert(run, host)
    return True
