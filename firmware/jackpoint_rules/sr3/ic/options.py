"""Cascading. The other options are modifiers to attacks, and a trap is in `combat/suppression.py`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import SECRET
from jackpoint_rules.sr3.core import security
from jackpoint_rules.sr3.words import combat, fighting, settings, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

# The most that it can gain, by Security Code: in quarters of the original rating, and in points.
_QUARTERS: Final = {sheet.BLUE: 0, sheet.GREEN: 1, sheet.ORANGE: 2, sheet.RED: 4}
_POINTS: Final = {sheet.BLUE: 1, sheet.GREEN: 2, sheet.ORANGE: 3, sheet.RED: 4}


def missed(run: Run, ic: Thing) -> None:
    ic.set(fighting.MISSED, 1)
    _cascade(run, ic, fighting.MORE_DICE, security.rating(run.system, sheet.SECURITY))


def resisted(run: Run, number: int) -> None:
    weapon = run.thing(number)
    _cascade(run, run.owner(weapon), fighting.MORE_POWER, weapon.rating)


def _cascade(run: Run, ic: Thing, word: int, original: int) -> None:
    code = run.system.code
    share, flat = max(1, (original * _QUARTERS[code] + 3) // 4), _POINTS[code]
    most = min(share, flat) if run.settings.tag(settings.LOWER_CASCADE) else max(share, flat)
    if ic.tag(combat.CASCADING) and ic.tag(word) < most:
        ic.add(word, 1)
        run.say(SECRET, fighting.CASCADES, run.label(ic, True))
