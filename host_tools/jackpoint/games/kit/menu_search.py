"""Finds the command that a hint means, by looking for its words and names along the menus."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from jackpoint_rules import words
from jackpoint_rules.contract import DEFAULT, DO, OPEN
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu
from jackpoint_rules.story.words import STORY

Token = int | str
Path = tuple[Any, ...]
_JOINING = (words.NAME, kit.SETS, kit.THING, kit.VERB)
_DEEPEST = 5


def tokens(phrase: Sequence[Any]) -> Iterator[Token]:
    """Its words and its names, but not its numbers, or the words that only join others."""
    word, *arguments = phrase
    if word not in _JOINING:
        yield word
    for each in arguments:
        if isinstance(each, str):
            yield each
        elif isinstance(each, list | tuple) and each:
            yield from tokens(each)


class Search:
    def __init__(self, menu: Callable[[Path], Menu], pick: Callable[[Menu], Sequence[Any]]) -> None:
        """`pick` gives one row of a form that the hint says nothing about."""
        self._menu, self._pick, self._menus = menu, pick, dict[Path, Menu]()

    def find(self, wanted: frozenset[Token], start: Path = ()) -> Path | None:
        """Only if no straight way has them all does it look behind a row that has none of them."""
        return self._under(start, wanted, 0, _DEEPEST) or self._under(start, wanted, 1, _DEEPEST)

    def _under(self, path: Path, wanted: frozenset[Token], detours: int, depth: int) -> Path | None:
        if path not in self._menus:
            self._menus[path] = self._menu(path)
        menu = self._menus[path]
        if menu.dial:
            return None if wanted else (*path, menu.dial[DEFAULT])
        rows = [row for row in menu.rows if row[0] in (OPEN, DO) and row[1][0] != kit.AGAIN]
        if not wanted and rows:
            rows = [self._pick(Menu(menu.title, rows))]  # type: ignore[list-item]
        for kind, label, _, to in rows if depth else ():
            left = wanted.difference(tokens(label))
            if kind == DO and not left:
                return tuple(to)
            spare = detours - (bool(wanted) and left == wanted)
            may_open = kind == OPEN and spare >= 0 and to[0] != STORY
            if may_open and (found := self._under(tuple(to), left, spare, depth - 1)):
                return found
        return None
