"""Coordinates, put so that a player can use them.

Section 1 of the scenario has a line for the decker, each NAN and each user: its id, its three words, its
distance from the decker in metres, and the place of its bearing in `full.BEARINGS`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sinless import alert, marks
from jackpoint_rules.sinless.words import full

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sinless.state import Run, Thing

_SPOTS: Final = 1
_FAR: Final = 10000  # metres


def spot(run: Run, thing: Thing) -> Sequence[Any]:
    """Its words, distance and bearing."""
    found: list[Sequence[Any]] = [
        values["place"][1:] for _, _, values in run.scenario.section(_SPOTS) if values["place"][0] == thing.id
    ]
    return found[0]


def tell(run: Run, thing: Thing) -> str:
    spelled, metres, bearing = spot(run, thing)
    run.say(SEEN | CUE, full.SPOT, thing.name, spelled)
    distance = (full.METRES, metres) if metres < _FAR else (full.KILOMETRES, metres // 1000)
    if thing.id:
        run.say(
            SEEN, *((full.FROM_YOU, distance, (full.BEARINGS[bearing],)) if metres else (full.RIGHT_HERE,))
        )
    return str(spelled)


def explain(run: Run) -> None:
    if not run.decker.marks & marks.KNOWS_SPOTS:
        run.decker.marks |= marks.KNOWS_SPOTS
        run.say(SEEN, full.SPOTS_EXPLAINED)


def find_user(run: Run, user: Thing, successes: int) -> None:
    if user.marks & marks.GONE:
        run.say(SEEN, full.NO_SUCH_USER, user.name)
    else:
        user.keep(full.LEFT_LOCATED, tell(run, user))
        explain(run)


def traced(run: Run, rightly: bool) -> None:
    """A trace that reaches the decker's NAN asks it in just the same way."""
    if rightly:
        tell(run, run.decker)
        alert.warm(run, 1)
    explain(run)
