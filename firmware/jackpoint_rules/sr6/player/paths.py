"""Finds the menu at a path, and makes the row that leads to a verb.

A path is a page or a verb, and a thing's place among the known ones. An id is not used, since it would tell
how many things are hidden. A verb's form has its option next, and a command then the way that it is rolled.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.contract import EXIT
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.rows import barred_row, command_row, info_row, menu_row
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import catalog, ending
from jackpoint_rules.sr6.core.action import AIMED, PICKS
from jackpoint_rules.sr6.player import briefs, home, living_offers, obstacles, offers, options, pages
from jackpoint_rules.sr6.words import labels, verbs

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.sr6.core.action import Action
    from jackpoint_rules.sr6.state import Run, Thing


_OWN_PAGES: Final = (0, EXIT, kit.THING, labels.MORE, labels.SPEND_EDGE)


def menu(run: Run, path: Path) -> Menu:
    if not path:
        return home.menu(run)
    if tuple(path) == (EXIT,):
        return pages.of_the_decker(run, EXIT)
    known = rows.targets(run)
    if len(path) in (2, 3) and 0 <= path[1] < len(known):
        word, thing = path[0], known[path[1]]
        if len(path) == 2 and word in (kit.THING, labels.MORE, labels.USE_RESONANCE):
            return pages.of_a_thing(run, word, thing) if thing.id else pages.of_the_decker(run, word)
        if tuple(path) == (labels.SPEND_EDGE, 0):
            return pages.of_the_decker(run, word)
        if _is_offered(run, word, thing):
            return _of_a_verb(run, catalog.row(run, word), thing, path)
    raise Refused((words.NOT_NOW,))


def _is_offered(run: Run, word: int, thing: Thing) -> bool:
    if run.decker.options & marks.TECHNOMANCER and word in living_offers.for_thing(run, thing):
        return True
    if thing.id:
        return any(word in each for each in offers.for_thing(run, thing))
    return any(word in offers.for_the_decker(run, page) for page in _OWN_PAGES)


def _of_a_verb(run: Run, action: Action, thing: Thing, path: Path) -> Menu:
    word, picks = action.named, action.traits & (PICKS | AIMED)
    listed: list[tuple[int, Phrase]] = options.listed(run, action, thing) if picks else [(0, (word,))]
    why_not = obstacles.to(run, action, thing)
    if len(path) == 2 and picks and not why_not:
        found = [row(run, word, thing, option, label) for option, label in listed]
        return Menu((word,), found or [info_row((labels.NOTHING_TO_PICK,))])
    for option, label in listed if len(path) == 3 and not why_not else ():
        if option == path[2]:
            why_not = obstacles.to_option(run, word, thing, option)
            if not why_not:
                return briefs.form(run, action, thing, label, path)
    raise Refused(why_not or (words.NOT_NOW,))


def row(run: Run, word: int, thing: Thing, option: int = -1, label: Phrase | None = None) -> Row:
    """What needs no roll is done at once, and so is a scan."""
    action, label = catalog.row(run, word), label or (word,)
    path, note = (word, rows.targets(run).index(thing)), _note(run, action, option)
    why_not = obstacles.to(run, action, thing) or (
        option >= 0 and obstacles.to_option(run, word, thing, option)
    )
    if why_not:
        return barred_row(label, why_not)
    if option < 0 and action.traits & (PICKS | AIMED):
        return menu_row(label, path, note)
    if word != verbs.SCAN and catalog.needs_roll(run, action, thing):
        return menu_row(label, path + (max(0, option),), note)
    return command_row(label, path + (max(0, option), 0), note)


def _note(run: Run, action: Action, option: int) -> Phrase | None:
    decker, word = run.decker, action.named
    if word in verbs.BOOSTS:
        return words.NAME, action.price
    if word == verbs.SWITCH_MODE and option < 0:
        return (decker.mode,)
    if word == verbs.PROGRAMS and option >= 0:
        return (labels.ON,) if decker.programs >> option & 1 else None
    if word == verbs.JACK_OUT:
        return (labels.SHOCK,) if ending.would_shock(run) else None
    is_on = {
        kit.REAL_DICE: decker.marks & marks.REAL_DICE,
        verbs.RUN_SILENT: decker.marks & marks.SILENT,
        verbs.AUTO_END: ~decker.options & marks.BY_HAND,
        verbs.OFFER_EDGE: ~decker.options & marks.NO_OFFERS,
    }
    return (words.YES if is_on[word] else words.NO,) if word in is_on else None
