"""Finds in TOML's text what no library tells: the line of each value, and what is too costly to read."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from jackpoint.base import limits, names

MOST_KEY_PARTS = 64  # the memory that `tomllib` takes grows with the square of this
LONGEST_WORD = 200  # of a number, or of a key without quotes

# A string may lack its end, and nothing backtracks, so that even a broken file is passed over only once.
_STRING = (
    r'"""(?:[^"\\]++|\\[\s\S]?|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.?)*+"?'
    r"|'[^'\n]*+'?"
)
_COMMENT = r"#[^\n]*+"
_WORD = r"""[^\s\[\]{}=,.#"']"""
_OPAQUE = re.compile(f"{_STRING}|{_COMMENT}")
_TOKEN = re.compile(rf"{_STRING}|{_COMMENT}|{_WORD}++|\S|\n")
_BRACKET = re.compile(r"[\[\]{}]")
# Whole lines, which no excess goes beyond. Other threads wait while a search lasts, so each is kept short.
_STRETCH = re.compile(r"(?s:.{1,50000}+)[^\n]*+")
_EXCESSES = {
    re.compile(rf"(?:\.[^.\n\[\]{{}}=,]*+){{{MOST_KEY_PARTS}}}"): (
        f"a key is nested too deeply; the limit is {MOST_KEY_PARTS} parts"
    ),
    re.compile(rf"(?<!{_WORD}){_WORD}{{{LONGEST_WORD + 1}}}"): (
        f"a key or a number is too long; the limit is {LONGEST_WORD} characters"
    ),
}


def excess(source: str) -> tuple[int, str] | None:
    """The line on which any text breaks a limit, and how."""
    bare = _OPAQUE.sub(lambda found: '"' + "\n" * found[0].count("\n"), source)
    for pattern, message in _EXCESSES.items():
        for stretch in _STRETCH.finditer(bare):
            if found := pattern.search(bare, *stretch.span()):
                return bare.count("\n", 0, found.start()) + 1, message
    depth = 0
    for found in _BRACKET.finditer(bare):
        depth += 1 if found[0] in "[{" else -1
        if depth > limits.DEEPEST:
            return bare.count("\n", 0, found.start()) + 1, f"a value is {limits.TOO_DEEP}"
    return None


@dataclass(slots=True)
class _Value:
    line: int
    parts: dict[str | int, "_Value"] = field(default_factory=dict)

    def part(self, key: str | int, line: int) -> "_Value":
        return self.parts.setdefault(key, _Value(line))


def _tokens(source: str) -> Iterator[tuple[str, int]]:
    line = 1
    for found in _TOKEN.finditer(source):
        if found[0][0] != "#":
            yield found[0], line
        line += found[0].count("\n")


class Lines:
    """Where each value of a valid document begins."""

    def __init__(self, source: str) -> None:
        self._top = table = _Value(1)
        self._rest = _tokens(source)
        self._token, self._line = "\n", 1
        while self._skip("\n"):
            if self._token == "[":
                table = self._heading()
            else:
                self._pair(table)

    def of(self, place: Sequence[str | int]) -> int:
        """Keys match as a model's do. What is absent has the line of the table that lacks it."""
        value = self._top
        for step in place:
            if not (part := value.parts.get(step if isinstance(step, int) else names.key(step))):
                break
            value = part
        return value.line

    def _take(self) -> str:
        taken = self._token
        self._token, self._line = next(self._rest, ("", self._line))
        return taken

    def _skip(self, *tokens: str) -> str:
        while self._token in tokens:
            self._take()
        return self._token

    def _key(self, value: _Value) -> _Value:
        while True:
            line, key = self._line, self._take()
            value = value.part(names.key(next(iter(tomllib.loads(f"{key}=0"))) if "\\" in key else key), line)
            if self._token != ".":
                return value
            self._take()
            value = value.parts.get(len(value.parts) - 1, value)  # of an array of tables, the latest

    def _heading(self) -> _Value:
        self._take()
        in_array = self._token == "[" and self._take()
        table = self._key(self._top)
        if in_array:
            table = table.part(len(table.parts), self._line)
        self._skip("]")
        return table

    def _pair(self, table: _Value) -> None:
        value = self._key(table)
        self._take()
        self._value(value)

    def _value(self, value: _Value) -> None:
        opening = self._take()
        if opening not in ("[", "{"):
            while self._token not in (",", "]", "}", "\n", ""):
                self._take()
            return
        while self._skip(",", "\n") not in ("]", "}", ""):
            if opening == "[":
                self._value(value.part(len(value.parts), self._line))
            else:
                self._pair(value)
        self._take()
