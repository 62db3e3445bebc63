"""What the kit asks of `Run.menus`. It is all that the scanner's rules keep in a board's memory."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr6.scanner import menus

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.menu import Menu, View
    from jackpoint_rules.sr6.state import Run, Thing


def header(run: Run) -> View:
    return menus.header(run)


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
