"""What the deck shows with a menu: an icon for each thing, the foes' letters, and a roll's form."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import scenes, words
from jackpoint_rules.contract import DO, INFO, KIND, LABEL, NOTE
from jackpoint_rules.kit import odds, pictured, rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.foes import IS_FIGHTING, THING
from jackpoint_rules.rows import info_row
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import catalog
from jackpoint_rules.sr6.core.action import NEEDS_NET
from jackpoint_rules.sr6.player import fight
from jackpoint_rules.sr6.words import labels, screens, sheet, software, stats
from jackpoint_rules.story.words import STORY

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.sr6.state import Run

_ICONS: Final = {
    sheet.HOST: kit.HOST_ICON,
    sheet.ICON: kit.FILE_ICON,
    software.IC: kit.FOE_ICON,
    software.SPIDER: kit.USER_ICON,
    software.SPRITE: kit.PROGRAM_ICON,
}
_WILD_HITS: Final = 3


def present(run: Run, path: Path, menu: Menu) -> scenes.Scene | None:
    if not path:
        _top(run, menu)
    note = len(path) == 3 and path[0] != STORY and menu.rows[0][NOTE]
    return _form(run, path[0], menu, note[1]) if note and note[0] == labels.DICE else None


def _top(run: Run, menu: Menu) -> None:
    """A foe's letter goes before its name, so its note is left with the damage."""
    things, foes, usual = rows.targets(run), fight.foes(run), kit.DEVICE_ICON
    harm = {(kit.THING, things.index(foe[THING])): foe[THING].damage for foe in foes if foe[IS_FIGHTING]}
    for index, (kind, label, _, path) in enumerate(menu.rows):
        if label[0] == kit.THING and path in harm:
            menu.rows[index] = kind, label, (screens.HARM_DONE, harm[path]) if harm[path] else None, path
    pictured.top(menu, things, [_ICONS.get(kind, usual) for kind in [thing.kind for thing in things]], foes)


def _form(run: Run, word: int, menu: Menu, dice: int) -> scenes.Scene:
    facts: dict[int, Any] = {row[LABEL][0]: row[NOTE] for row in menu.rows if row[KIND] == INFO}
    against = facts[labels.AGAINST][1] if labels.AGAINST in facts else 0
    margin = facts[labels.THRESHOLD][1] if labels.THRESHOLD in facts else 0
    is_opposed = labels.AGAINST in facts or margin
    margin += bool(catalog.row(run, word).traits & NEEDS_NET)
    under: Phrase = facts.get(labels.TAKES) or (kit.DICE,)
    if stats.FADING in facts:
        under = screens.FADES_BY, facts[stats.FADING][1]
    ways = []
    for index, (kind, label, _, path) in enumerate(menu.rows):
        if kind == DO:
            way = path[-1]
            book = (screens.FORKED_TO, label[1]) if way >= marks.FORKED else label if way else (word,)
            menu.rows[index] = kind, label, book, path
            count = label[1] if way == marks.BOUGHT else dice + 2 * (way == marks.OVERCLOCKED)
            chance = _percent(way, count, margin, against) if labels.ODDS in facts else None
            line = (screens.BOUGHT_HITS,) if way == marks.BOUGHT else under
            ways.append((count, line, chance if is_opposed else scenes.UNOPPOSED))
    if menu.title and menu.title[0] == words.NAME:
        menu.rows.insert(0, info_row(menu.title))
    if labels.UPKEEP in facts:
        menu.rows.append(info_row((screens.OVERWATCH_FIRST, facts[labels.UPKEEP][1])))
    return scenes.rolls(ways)


def _percent(way: int, count: int, margin: int, against: int) -> int:
    """The wild die is three hits on a 5 or 6, and on a 1 cancels the other dice's 5s."""
    if way == marks.BOUGHT:
        return odds.percent(0, marks.HIT, margin - count, against)
    if way != marks.OVERCLOCKED:
        return odds.percent(count, marks.HIT, margin, against)
    sixths = 3 * odds.percent(count - 1, marks.HIT, margin, against)
    sixths += 2 * odds.percent(count - 1, marks.HIT, margin - _WILD_HITS, against)
    return (sixths + odds.percent(count - 1, 6, margin, against, marks.HIT) + 3) // 6
