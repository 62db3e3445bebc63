"""The chance that a form's roll succeeds, once the player knows every number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.kit import odds, rows, workings
from jackpoint_rules.kit.paths import SUBJECT
from jackpoint_rules.sinless import marks, menus
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path
    from jackpoint_rules.sinless.state import Run


def percent(run: Run, path: Path) -> int | None:
    """An attack succeeds if it does any damage."""
    thing = rows.targets(run)[path[SUBJECT]]
    word = workings.verb_of(run, thing, path)
    dice, is_known = path[-1] + menus.penalty(run), run.open_numbers or thing.marks & marks.ANALYZED
    if is_known and menus.denies(thing, word):
        return 0
    if not thing.id or not (word == say.ATTACK or word in menus.RESISTED):
        return odds.percent(dice, marks.SUCCESS, 1)
    if not is_known:
        return None
    if word == say.ATTACK:
        return odds.percent(dice, marks.SUCCESS, 1, thing.security)
    return odds.percent(dice, marks.SUCCESS, thing.security)
