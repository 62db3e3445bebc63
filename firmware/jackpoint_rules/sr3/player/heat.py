"""How much the system has noticed, as the player last knew it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import sheet, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run


def known(run: Run) -> tuple[int | None, int]:
    """The tally or None, and the word for the alert or 0. Both may have risen since, unless numbers are open.

    An active alert is as plain when it ends as when it starts, but what is left of it is a secret.
    """
    system = run.system
    if not system.ratings:
        return None, 0
    tally, alert = system.seen_tally, system.tag(systems.SEEN_ALERT)
    if run.open_numbers:
        tally, alert = run.tallies[system.tally_place], system.alert
    elif alert == sheet.ACTIVE_ALERT != system.alert:
        alert = 0
    return tally, sheet.SHUTDOWN if run.marks & marks.CLOSING else alert
