"""What lies within sight of where the decker is, under either set of rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sr6.state import Run, Thing


def perception(run: Run) -> Pool:
    """The scanner's dice, which its header shows."""
    decker = run.decker
    return [
        (say.ELECTRONICS, decker.electronics),
        (say.INTUITION, decker.intuition),
        (say.BONUS, decker.bonus_dice),
    ]


def beside(run: Run, thing: Thing) -> bool:
    """In the same host as the decker, or like them in none, and in the same area."""
    return thing.system == run.decker.system and thing.place in (0, run.decker.place)


def in_sight(run: Run, thing: Thing) -> bool:
    """Whether it could be seen from here. A host shows the outside only its broadcast and its hardware."""
    if thing.marks & marks.OFF or thing.kind == say.TOPIC:
        return False
    if beside(run, thing) or (thing.options & marks.WIRED and not run.decker.system):
        return True
    host = run.thing(thing.system)
    shown = thing.system and thing.marks & (marks.PHYSICAL | marks.BROADCAST)
    return bool(shown and host.marks & marks.KNOWN and beside(run, host) and not host.marks & marks.OFF)
