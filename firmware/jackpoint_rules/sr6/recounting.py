"""Gives each of a record's rolls a verdict, for the deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.kit import recounting
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event
    from jackpoint_rules.sr6.state import Run


def recount(run: Run, events: Sequence[Event]) -> list[Event]:
    return recounting.with_verdicts(events, say.HITS)
