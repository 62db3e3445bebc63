"""The Overwatch Score, which only a check or Baby Monitor shows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import SECRET
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.words import news, resonance, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run


_EACH_ROUND: Final = (0, 1, 3)  # by the level of access


def add(run: Run, amount: int) -> None:
    decker = run.decker
    if amount:
        decker.overwatch = max(0, decker.overwatch + amount)
        run.say(SECRET, news.OVERWATCH_RISES, amount, decker.overwatch)


def upkeep(run: Run) -> int:
    """What forced access adds each round."""
    return sum(
        _EACH_ROUND[thing.access]
        for thing in run.things
        if thing.access > thing.admitted
        and not thing.marks & marks.SNEAKED
        and not persona.shift(thing, resonance.STATIC_VEIL)
        and (thing.kind == sheet.HOST or not run.house & marks.UPKEEP_FOR_HOSTS_ONLY)
    )
