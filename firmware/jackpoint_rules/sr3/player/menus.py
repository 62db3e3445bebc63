"""The player's menus: pick a thing, then a verb that is legal for it, then the pool dice.

They use only what the player knows. A path names a thing by its place among the known ones, because
its id would tell how many are hidden.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import api, words
from jackpoint_rules.contract import GM
from jackpoint_rules.menu import Menu, View
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import turns, verbs
from jackpoint_rules.sr3.gm import menus as gm_menus
from jackpoint_rules.sr3.places import EVASION
from jackpoint_rules.sr3.player import forms, home, pages, status
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.sr3.words import sheet

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.sr3.core.verbs import Operation
    from jackpoint_rules.sr3.state import Run


def header(run: Run) -> View:
    decker = run.decker
    clock: Phrase = (say.CLOCK, run.turn, run.passes + 1)
    actions = say.ACTIONS_LEFT[max(0, min(marks.COMPLEX, run.simple))]
    state: Phrase = (say.STATUS, run.pool, decker.full_pool, (actions,))
    if run.system.realm == marks.OFFLINE:
        clock, state = home.offline_header(run)
    return View((words.NAME, run.system.name), clock, state, (decker.icon, marks.BOXES))


def menu(run: Run, who: int, path: Path) -> Menu:
    """A path starts with the word of its page, or of an operation."""
    if not path:
        return gm_menus.menu(run, who, path) if who == GM else home.menu(run)
    page = path[0]
    if page in (say.THIS_SYSTEM, say.MY_DECK, say.PROGRAMS):
        return status.menu(run, who, path)
    return pages.menu(run, who, path) if page in pages.PAGES else forms.menu(run, who, path)


def in_sight(thing: Thing) -> bool:
    return thing.marks & (marks.KNOWN | marks.GONE) == marks.KNOWN


def targets(run: Run, aim: int) -> list[Thing]:
    if aim == marks.PROGRAM:
        return run.programs
    if aim == marks.SUBSYSTEM:
        return [run.thing(word) for word in sheet.SUBSYSTEMS]
    if aim not in marks.IN_A_SYSTEM:
        return [Thing()]
    return [thing for thing in run.things if thing.kind == aim and in_sight(thing)]


def opener(word: int) -> Row:
    return api.menu_row((word,), (word,))


def verb_rows(run: Run, aim: int, place: int, thing: Thing) -> list[Row]:
    rows: list[Row] = []
    operation: Operation
    for operation in verbs.table_for(aim).TABLE:
        if operation.on == aim and verbs.allows(run, operation, thing):
            word, why_not = operation.word, obstacle(run, operation, thing)
            if why_not == verbs.not_offered():
                continue
            if why_not:
                rows.append(api.barred_row((word,), why_not))
            elif operation.utility or operation.test or aim == marks.WAY_OUT:
                rows.append(api.menu_row((word,), (word, place)))
            else:
                rows.append(api.command_row((word,), (word, place, 0)))
    return rows


def obstacle(run: Run, operation: Operation, thing: Thing) -> Phrase | None:
    """Why a verb that fits its target still cannot be used."""
    why_not = verbs.table_for(operation.on).obstacle(run, operation, thing)
    if operation.cost > turns.fresh_actions(run)[1] and why_not != verbs.not_offered():
        return (say.HANDS_FULL,)
    return why_not


def dice(run: Run, operation: Operation) -> int:
    """The base dice of a verb's test, which are also the most pool dice that it can take."""
    rolled = operation.test
    if rolled == sheet.EVASION:
        return run.decker.persona[EVASION]
    if rolled:
        return run.decker.tag(rolled) or run.decker.computer
    return 0 if operation.on == marks.PROGRAM else run.utility(operation.utility)
