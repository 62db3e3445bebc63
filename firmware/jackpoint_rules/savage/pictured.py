"""What the deck shows with a menu: an icon for each thing, the foes' letters, the map and the odds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.contract import DO, KIND, OPEN, PATH
from jackpoint_rules.kit import chart as drawing
from jackpoint_rules.kit import pictured, rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.paths import AMOUNT, SUBJECT, WORD
from jackpoint_rules.rows import info_row
from jackpoint_rules.savage import chart, fight, marks, menus, odds
from jackpoint_rules.savage.words import full, screens
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.savage.state import Run, Thing
    from jackpoint_rules.scenes import Scene

_ICONS: Final = {
    say.NETWORK: say.CONNECT,
    say.SYSTEM: kit.DEVICE_ICON,
    say.UTILITY: kit.PROGRAM_ICON,
    say.SECURITY: kit.FOE_ICON,
    say.FILE: kit.FILE_ICON,
    say.HACKER: kit.USER_ICON,
}


def present(run: Run, path: Path, menu: Menu) -> Scene | None:
    if run.agenda or run.over:
        return None
    if tuple(path) == (kit.MAP,):
        return drawing.scene(chart.known(run))
    things = rows.targets(run)
    if (
        path
        and path[WORD] in say.ALL_ACTIONS
        and not menu.rows[1:]
        and menus.is_rolled(path[WORD], things[path[SUBJECT]])
    ):
        return _form(run, menu, path[WORD], things[path[SUBJECT]])
    pictured.note_odds(
        menu, [_percent(run, things, row[PATH]) if row[KIND] == DO else None for row in menu.rows]
    )
    if not path:
        for index, (kind, label, _, to) in enumerate(menu.rows):
            if kind == OPEN and to[WORD] == kit.THING and to[SUBJECT]:
                menu.rows[index] = kind, label, note(run, things[to[SUBJECT]]), to
        pictured.top(menu, things, [_ICONS[each.kind] for each in things], fight.foes(run))
    return None


def _percent(run: Run, things: list[Thing], path: Path) -> int | None:
    if path[WORD] in say.ALL_ACTIONS and menus.is_rolled(path[WORD], things[path[SUBJECT]]):
        return odds.percent(run, path[WORD], things[path[SUBJECT]], path[AMOUNT])
    return None


def _form(run: Run, menu: Menu, word: int, thing: Thing) -> Scene:
    parts = odds.parts(run, word, thing)
    added = sum([amount for _, amount in parts[1:]])
    way = (
        "d{}".format(parts[0][1]),
        (words.SIGNED, added) if added else None,
        odds.percent(run, word, thing, 0),
    )
    scene = pictured.one_roll(menu, word, thing, parts, way)
    if word == say.WORK and marks.is_club(run.decker.card):
        menu.rows.append(info_row((full.COMPLICATION,)))
    return scene


def note(run: Run, thing: Thing) -> Phrase | None:
    """In a word, where the menus have initials."""
    usual = menus.note(run, thing)
    if not usual or usual[0] != words.NAME or menus.held(run, thing):
        return usual
    if thing.firewall and not thing.marks & marks.SHAKEN:
        return screens.WALL, thing.firewall
    return menus.condition(thing)
