"""What the deck shows with a menu: an icon for each thing, and a roll's dice and odds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import DO, KIND, PATH
from jackpoint_rules.kit import odds, pictured, pools, rows, workings
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.paths import AMOUNT, SUBJECT, WORD
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.scanner import menus
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.scenes import Scene
    from jackpoint_rules.sr6.state import Run

_ICONS: Final = {say.HOST: kit.HOST_ICON, say.ICON: kit.FILE_ICON}


def present(run: Run, path: Path, menu: Menu) -> Scene | None:
    things = rows.targets(run)
    if path and path[WORD] in marks.AIMED_TESTS:
        thing = things[path[SUBJECT]]
        word = workings.verb_of(run, thing, path)
        pool = menus.pool(run, word, thing)
        return pictured.one_roll(
            menu, word, thing, pool, (pools.size(pool), (kit.DICE,), _percent(run, path))
        )
    pictured.note_odds(menu, [_percent(run, row[PATH]) if row[KIND] == DO else None for row in menu.rows])
    if not path:
        kinds, usual = [thing.kind for thing in things], kit.DEVICE_ICON
        icons = [_ICONS.get(kind, usual) for kind in kinds]
        pictured.top(menu, things, icons, ())
    return None


def _percent(run: Run, path: Path) -> int | None:
    """A defence or a threshold is never shown exactly, unless numbers are open."""
    if not run.open_numbers or path[WORD] not in (say.HIDE, say.SEARCH) + marks.AIMED_TESTS:
        return None
    thing = rows.targets(run)[path[SUBJECT]]
    word = workings.verb_of(run, thing, path)
    if word == say.HIDE:
        patrol = 2 * run.thing(run.decker.system).rating
        return odds.percent(pools.size(menus.defence(thing)), marks.HIT, 1, patrol)
    dice = pools.size(menus.pool(run, word, thing))
    if word == say.SEARCH:
        return odds.percent(dice, marks.HIT, menus.listed(run, word)[path[AMOUNT]].hits_needed)
    return None if word == say.STUDY else odds.percent(dice, marks.HIT, 0, menus.defence_against(word, thing))
