"""Makes the page that holding OK opens: the arithmetic and the book's words, and then help. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_deck import canvas, words
from jackpoint_deck.store import last_events
from jackpoint_deck.ui import help_text, paging
from jackpoint_rules.contract import (
    FACES,
    FLAGS,
    INFO,
    KIND,
    LABEL,
    NOTE,
    OPEN_TARGET,
    PHRASE,
    ROLL,
    SEEN,
    SUCCESSES,
    TARGET,
)
from jackpoint_rules.scenes import ASIDE
from jackpoint_rules.story.words import PASSAGE

if TYPE_CHECKING:
    from collections.abc import Iterable

    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_deck.ui.page import Page
    from jackpoint_deck.ui.text import Text
    from jackpoint_rules.contract import Event, Phrase


def explain(navigator: Navigator, phrases: list[Any] | None) -> Page:
    """With no phrases it is about the last result, to which it then leads back."""
    text, game, choice = navigator.text, navigator.store.game, navigator.choice
    if phrases is None:
        assert game
        page = paging.notice(
            text.render((words.DETAILS,)), _in_detail(text, last_events.one_by_one(game.journal))
        )
        page.after, page.aside = [navigator.screen] + list(navigator.screen.after), True
        return page
    phrases = [phrase for phrase in phrases if phrase]
    lines = []
    if choice and choice.rows is not choice.menu.rows:  # a form, a question, or a list with asides
        for row in [row for row in choice.menu.rows if row[KIND] in (INFO, ASIDE)]:
            lines.append(_fact(text, row[LABEL], row[NOTE]))
            phrases.append(row[LABEL])
    for phrase in phrases:
        if about := help_text.help_on(text, phrase):
            lines += ["", about]
    return paging.notice(text.render(phrases[0]), lines or [text.render((words.NO_HELP,))])


def _fact(text: Text, label: Phrase, value: Phrase | None) -> str:
    line = text.render(label)
    return canvas.spread(line, text.render(value), max(canvas.COLUMNS, len(line) + 6)) if value else line


def _in_detail(text: Text, events: Iterable[Event]) -> list[str]:
    lines = []
    for event in events:
        if event[FLAGS] & SEEN and event[PHRASE][0] != PASSAGE:
            lines.append(text.render(event[PHRASE]))
            if event[FLAGS] & ROLL:
                lines.append(" ".join([str(face) for face in sorted(event[FACES], reverse=True)]))
                if event[FLAGS] & OPEN_TARGET:
                    lines.append(text.render((words.HITS, event[SUCCESSES], event[TARGET])))
    return lines
