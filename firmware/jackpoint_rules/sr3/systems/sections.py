"""Reads a system from its section of the scenario, with what has changed there since."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr3.places import LEFT_ALERT, LEFT_FIRED, LEFT_SEEN, LEFT_SEEN_TALLY, LEFT_TAGS
from jackpoint_rules.sr3.state import System
from jackpoint_rules.state import revive

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_rules.contract import Line
    from jackpoint_rules.sr3.state import Run


def lines(run: Run, section: int, most: int = 0) -> Iterator[Line]:
    """The scenario's lines for a system, and then those that the GM has added."""
    if section < run.sections:
        yield from run.scenario.section(section, most)
    for number, line in run.added:
        if number == section and (not most or line[0] == "system"):
            yield line


def peek(run: Run, section: int) -> System:
    """A system as it stands now, without its things."""
    system: System = revive(run, list(lines(run, section, 1))[-1])
    recall(run, system)
    return system


def recall(run: Run, system: System) -> None:
    left = run.left[system.id]
    if left:
        system.alert, system.fired, system.tags = left[LEFT_ALERT], left[LEFT_FIRED], left[LEFT_TAGS]
        system.seen, system.seen_tally = left[LEFT_SEEN], left[LEFT_SEEN_TALLY]
