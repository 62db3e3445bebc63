"""What the kit asks of `Run.menus`. But for the header, it only leads to the scanner's families."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.kit import pools
from jackpoint_rules.menu import View
from jackpoint_rules.sr6 import sight
from jackpoint_rules.sr6.scanner import menus
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.sr6.state import Run, Thing


def header(run: Run) -> View:
    """It is drawn over a result, when the heap may have no room to load a family."""
    decker, minutes = run.decker, run.seconds // 60
    place = run.thing(decker.place or decker.system).name
    clock = (say.CLOCK, minutes // 60, minutes % 60, run.seconds % 60)
    dice = pools.size(sight.perception(run))
    status = (say.STATUS, dice, (say.CAUGHT if decker.watched_until else say.UNSEEN,))
    return View((words.NAME, place), clock, status, (0, 0))


def top(run: Run) -> list[Row]:
    return menus.top(run)


def verbs(run: Run, thing: Thing | None) -> list[int]:
    return menus.verbs(run, thing)


def obstacle(run: Run, word: int, thing: Thing) -> Phrase | None:
    return menus.obstacle(run, word, thing)


def form(run: Run, word: int, thing: Thing, path: Path) -> Menu | None:
    return menus.form(run, word, thing, path)


def note(run: Run, thing: Thing) -> Phrase | None:
    return menus.note(run, thing)
