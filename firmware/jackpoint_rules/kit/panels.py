"""Panels for the console, which alone loads this."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import hooks, words
from jackpoint_rules.kit import words as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.parts import Run

    Entry = tuple[Phrase, Phrase | None, bool]
    Panel = tuple[Phrase, list[Entry]]


def facts(run: Run, thing: Any) -> Panel:
    """All there is to know of one thing."""
    entries: list[Entry] = [
        ((word,), value if isinstance(value, tuple) else (words.NAME, value), False)
        for word, value in hooks.facts(run, thing, True)
        if word != words.NAME
    ]
    return (words.NAME, thing.name), entries


def entry(thing: Any, notes: list[Any], hot: object) -> Entry:
    """The thing's name, and those of the phrases that are not false."""
    joined = None
    for note in notes:
        if note:
            joined = (say.LIST, joined, note) if joined else note
    return (words.NAME, thing.name), joined, bool(hot)
