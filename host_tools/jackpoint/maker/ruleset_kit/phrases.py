"""Checks that a deck can put into words all that a ruleset gives it."""

from collections.abc import Iterable, Iterator
from typing import Any

from jackpoint.base.catalogue import Catalogue
from jackpoint.maker.ruleset_kit.findings import Finding, Place
from jackpoint.maker.ruleset_kit.reading import Word
from jackpoint.maker.ruleset_kit.watching import Watcher
from jackpoint_rules.contract import BARRED, FLAGS, MODIFIERS, PHRASE, ROLL


def of_menu(menu: Any) -> Iterator[Any]:
    if menu.title is not None:
        yield menu.title
    for kind, label, note, path in menu.rows:
        yield from (label, *[note] * (note is not None), *[path] * (kind == BARRED))
    if menu.dial:
        label, _, _, default = menu.dial
        yield (*label, default) if isinstance(label, list | tuple) else label


def of_view(view: Any) -> Iterator[Any]:
    yield from (view.place, view.clock, view.status)
    yield from (heading for heading, _ in view.panels)
    for label, value, _ in (*view.board, *(entry for _, entries in view.panels for entry in entries)):
        yield from (label, *[value] * (value is not None))
    if view.track:
        yield from (view.track[0], *(phrase for _, phrase in view.track[2]))


def of_event(event: Any) -> Iterator[Any]:
    yield event[PHRASE]
    if event[FLAGS] & ROLL:
        yield from ((word,) for word, _ in event[MODIFIERS])


class Phrases:
    def __init__(self, watcher: Watcher, words: Iterable[Word]) -> None:
        self.watcher, self.text = watcher, Catalogue(watcher.copy.name)
        self._textless = {word.number for word in words if not word.has_text}  # reported from the source

    def check(self, phrases: Iterable[Any], lines: list[Place]) -> Iterator[Finding]:
        """`lines` are those that ran to make them."""
        for phrase in phrases:
            for name, message in self._faults(phrase):
                place = self.watcher.last_with(name, lines) or lines[-1]
                yield Finding("missing word", message, *place)

    def label(self, phrase: Any) -> str:
        return "?" if any(self._faults(phrase)) else self.text.render(phrase)

    def _faults(self, phrase: Any) -> Iterator[tuple[str, str]]:
        """Each with what to look for in the maker's lines."""
        if not isinstance(phrase, list | tuple):
            known = self.text.words.get(phrase) if isinstance(phrase, int) else None
            name = known.name if known else str(phrase)
            yield name, f"{name} is not a phrase, which is a tuple of a word and its arguments: (WORD,)"
            return
        number, *arguments = phrase or [None]
        if not (word := self.text.words.get(number) if isinstance(number, int) else None):
            if not (isinstance(number, int) and number in self._textless):
                yield str(number), f"{number!r} is not a word. Declare one with its text in rules/words/"
            return
        inner = [
            fault for each in arguments if isinstance(each, list | tuple) for fault in self._faults(each)
        ]
        yield from inner
        if odd := [each for each in arguments if not isinstance(each, int | str | list | tuple | None)]:
            yield word.name, f"{word.name} is given a {type(odd[0]).__name__}, which a deck cannot show"
        elif not inner:
            try:
                for part in word.text.split("\n", 1):  # its line and its help each get all of them
                    part.format(*map(self.text.argument, arguments))
            except (IndexError, KeyError, ValueError):
                yield (
                    word.name,
                    f"{word.name} is given {len(arguments)} arguments, which do not fill {word.text!r}",
                )
