"""Shows a text on a virtual deck, which draws it as it would in play, and keeps each page."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from anyascii import anyascii

from jackpoint.base import short_names
from jackpoint.base.model import LONGEST_ON_A_DECK
from jackpoint.console.writing import drafts
from jackpoint.games import scenario
from jackpoint.games.story.compiling import for_the_display
from jackpoint.games.story.sheets import Goal
from jackpoint.virtual import started
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.screen import Screen
from jackpoint_deck.buttons import OK
from jackpoint_deck.ui import reader
from jackpoint_deck.ui.page import CLOSE
from jackpoint_rules.story import words

_SPOKEN = {"Briefing": (words.BRIEFING,), "Debrief": (words.DEBRIEF,)}


class _Passage:
    """Stands in for a compiled scenario, of which a reader wants only the text."""

    def __init__(self, text: str) -> None:
        self.text = text

    def passage(self, start: int, size: int) -> str:
        return self.text[start : start + size]


def _deck(folder: str, ruleset: str, goals: Sequence[Goal] = ()) -> VirtualDeck:
    """It plays a new scenario of that game, whose status is then in the header."""
    sheet = drafts.starter(ruleset) | {
        "goals": [{"text": goal.text, "optional": goal.optional} for goal in goals]
    }
    compiled = scenario.compile_for_deck(scenario.check(sheet, "The preview")) if "decker" in sheet else None
    return started.playing(Path(folder) / "deck", compiled, seed=0)


def _turned(virtual: VirtualDeck) -> list[Screen]:
    """Each page of what the deck shows."""
    canvas, navigator, found = virtual.deck.canvas, virtual.deck.navigator, []
    while True:
        navigator.draw(True)
        while canvas.dirty:
            canvas.flush_one()
        found.append(virtual.screen)
        if navigator.screen.press(OK) == (CLOSE, None):
            return found


def heading(name: str) -> str:
    return anyascii(short_names.cut(name, LONGEST_ON_A_DECK))


def of_text(ruleset: str, title: str, text: str, job: str = "") -> list[Screen]:
    """`job` is the scenario's name, which heads what the fixer says."""
    shown = for_the_display(text)
    with tempfile.TemporaryDirectory() as folder:
        virtual = _deck(folder, ruleset)
        navigator, name = virtual.deck.navigator, _SPOKEN.get(title, title)
        if job and navigator.store.game:
            navigator.store.game.scenario.name = job
        passages = [(words.PASSAGE, name, 0, len(shown))]
        navigator.show(reader.Reader(navigator.text.plain(name), cast(Any, _Passage(shown)), passages))
        return _turned(virtual)


def of_goals(ruleset: str, goals: Sequence[Goal]) -> list[Screen]:
    """A run that has no briefing opens with its checklist."""
    with tempfile.TemporaryDirectory() as folder:
        return _turned(_deck(folder, ruleset, goals))


def page_at(text: str, caret: int, title: str = "") -> int:
    """The page that has the character before the caret, from 0."""
    rest, left, page = for_the_display(text), len(for_the_display(text[:caret])), 0
    name, size = _SPOKEN.get(title, title), len(rest)
    while (used := reader.page_of(rest, reader.widths_for(name, size, page))[1]) < left and used:
        rest, left, page = rest[used:], left - used, page + 1
    return page
