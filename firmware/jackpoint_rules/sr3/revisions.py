"""Which of the later changes of rule a run has. It keeps those that it began under."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import inline
from jackpoint_rules.sr3.words import settings

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run


@inline
def is_guided(run: Run) -> bool:
    """From revision 5, foes have letters, blows say who hit whom, and there are a map and a pool order."""
    return run.rules >= 5


@inline
def is_brisk(run: Run) -> bool:
    """Such a run of a new scenario asks less: Karma only when it could help, and nothing about defence."""
    return run.rules >= 5 and run.settings.tag(settings.BRISK) > 0
