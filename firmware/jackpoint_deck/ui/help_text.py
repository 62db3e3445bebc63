"""Finds the help on a phrase. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jackpoint_deck.ui.text import Text
    from jackpoint_rules.contract import Phrase


def help_on(text: Text, phrase: Phrase) -> str:
    """The phrase's own help, or else that of the first phrase inside it that has some."""
    found = text.fill_in(" ".join(text.entry(phrase[0]).split("\n")[1:]), phrase)
    for value in phrase[1:]:
        if not found and isinstance(value, (list, tuple)):
            found = help_on(text, value)
    return found
