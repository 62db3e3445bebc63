"""What the deck shows with the kit's menus: an icon for each thing, the foes' letters, and the odds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import scenes, words
from jackpoint_rules.contract import LABEL, OPEN
from jackpoint_rules.kit import words as say
from jackpoint_rules.kit.foes import IS_FIGHTING, LETTER, THING
from jackpoint_rules.kit.paths import SUBJECT, WORD
from jackpoint_rules.rows import info_row, menu_row

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.foes import Foe
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.menu import Menu


def top(menu: Menu, things: list[Any], icons: list[int], foes: Sequence[Foe]) -> None:
    """`things` are the known ones, and each has a word for its icon. The map goes before the deck's page."""
    letters = {foe[THING].id: foe[LETTER] for foe in foes if foe[IS_FIGHTING]}
    rows: list[Any] = menu.rows
    for index, (kind, label, note, path) in enumerate(rows):
        if kind == OPEN and path[WORD] == say.THING and path[SUBJECT]:
            thing = things[path[SUBJECT]]
            if letters.get(thing.id):
                label = say.THING, letters[thing.id] + " " + thing.name
            rows[index] = kind, label, note, path, icons[path[SUBJECT]]
    rows.insert([row[LABEL][0] for row in rows].index(say.MY_DECK), menu_row((say.MAP,), (say.MAP,)))


def note_odds(menu: Menu, percents: list[int | None]) -> None:
    """For commands that roll at once. There is one for each row, or None."""
    for index, percent in enumerate(percents):
        if percent is not None:
            kind, label, note, path = menu.rows[index]
            menu.rows[index] = kind, label, (say.WITH_ODDS, note or label, percent), path


def one_roll(
    menu: Menu, word: int, thing: Any, parts: Pool, way: tuple[int | str, Phrase | None, int | None]
) -> scenes.Scene:
    """Makes a form of a menu whose one command rolls. `parts` is the arithmetic, for a held OK."""
    kind, label, _, path = menu.rows[0]
    menu.rows[:] = [(kind, label, (word,), path)] + [info_row((words.NAME, thing.name))] * bool(thing.id)
    for index, (part, amount) in enumerate(parts):
        if amount:
            menu.rows.append(info_row((part,), (words.SIGNED if index else words.NAME, amount)))
    return scenes.rolls([way])
