"""The chance that a form's roll succeeds, once the player knows every number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.kit import odds, rows, workings
from jackpoint_rules.kit.paths import SUBJECT
from jackpoint_rules.sinless import attacks, limits, marks, menus
from jackpoint_rules.sinless.words import programs
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path
    from jackpoint_rules.sinless.state import Run, Thing


def percent(run: Run, path: Path) -> int | None:
    """Before any Kismet. An attack succeeds on a net success, and a test that adds up if it finishes now."""
    thing = rows.targets(run)[path[SUBJECT]]
    word, is_known = workings.verb_of(run, thing, path), run.open_numbers or thing.marks & marks.ANALYZED
    if is_known and menus.denies(thing, word):
        return 0
    if run.full:
        return _in_full(run, word, thing, path[-1] + limits.reckon(run, word)[2])
    dice = path[-1] + menus.penalty(run)
    if not thing.id or not (word == say.ATTACK or word in say.RESISTED):
        return odds.percent(dice, marks.SUCCESS, 1)
    if not is_known:
        return None
    if word == say.ATTACK:
        return odds.percent(dice, marks.SUCCESS, 1, thing.security)
    return odds.percent(dice, marks.SUCCESS, thing.security)


def _in_full(run: Run, word: int, thing: Thing, dice: int) -> int | None:
    """Under a shield that the player knows of, the dice are unknown. One that they do not is left out."""
    if word not in marks.ATTACKS:
        needed = limits.needed(run, word, thing)
        return odds.percent(dice, limits.target(run), needed) if needed > 0 else None
    is_read = menus.has_hold(run, programs.ANALYSIS_LOCUS, thing) or (
        menus.seems(thing) == say.PHYSICAL and thing.marks & marks.ANALYZED
    )
    if not (run.open_numbers or is_read):
        return None
    shields = [each for each in attacks.shields(run, thing) if each.marks & marks.KNOWN]
    if not run.open_numbers and any(each.marks & marks.ANALYZED for each in shields):
        return None
    defenders = [thing] + (shields if run.open_numbers else [])
    against = sum([each.ratings[marks.DEFENCE] for each in defenders if each.ratings])
    margin = 1 if word == say.ATTACK else 1 + attacks.hardening(run, thing)
    return odds.percent(dice, limits.target(run), margin, against, marks.SUCCESS)
