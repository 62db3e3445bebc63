"""Makes the page of help that holding OK opens. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_deck import canvas, words
from jackpoint_deck.ui.page import Page
from jackpoint_deck.ui.text import wrap

if TYPE_CHECKING:
    from jackpoint_deck.ui.text import Text
    from jackpoint_rules.contract import Phrase


def explain(text: Text, screen: Page, phrases: list[Phrase]) -> Page:
    """It starts with the lines that the screen had no room for."""
    lines = list(screen.beyond)
    for about in [text.help(phrase) for phrase in phrases]:
        lines += ([""] if lines and about else []) + wrap(about, canvas.COLUMNS)
    lines = lines or wrap(text.render((words.NO_HELP,)), canvas.COLUMNS)
    return Page(text.render(phrases[0]), lines)
