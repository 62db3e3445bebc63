"""How much the system has noticed, as the player last knew it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import screens, sheet, systems

if TYPE_CHECKING:
    from jackpoint_rules.menu import View
    from jackpoint_rules.sr3.state import Run

_IN_A_WORD: Final = {
    0: screens.ALERT_UNKNOWN,
    sheet.NO_ALERT: screens.CALM,
    sheet.PASSIVE_ALERT: screens.WARY,
    sheet.ACTIVE_ALERT: screens.HUNTING,
    sheet.SHUTDOWN: screens.CLOSING_DOWN,
}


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


def show(run: Run, view: View) -> None:
    """In the deck's header, with the pool and then the actions that the status ends in."""
    tally, alert = known(run)
    word = screens.TALLY_IS if run.open_numbers or tally is None else screens.TALLY_AT_LEAST
    view.alert, view.gauges = (
        (_IN_A_WORD[alert],),
        ((word, tally), (screens.POOL_LEFT, run.pool), view.status[-1]),
    )
