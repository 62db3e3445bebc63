"""Logon to RTG, LTG and Host."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr3.systems import arrival, sections, visits

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def logon(run: Run, link: Thing, net: int) -> None:
    system = sections.peek(run, link.to)
    if not system.tags or arrival.admits(run, system):
        visits.enter(run, link.to)
