"""Finds what a mistyped word was meant to be, and writes the fixes that the GM accepts into the notes."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from jackpoint.base import names
from jackpoint.base.errors import Stale

_SHORTEST = 4  # letters; a shorter word is near too many others
_MOST = 500  # offered at once; the next are offered once these are accepted
_LOOKALIKES = str.maketrans("OolI", "0011")


class Fix(NamedTuple):
    line: int
    words: str
    replacement: str


def nearest(words: str, spellings: Mapping[str, str]) -> str | None:
    """The spelling whose key is nearly that of the `words`."""
    key = names.key(words)
    letters = set(key)  # a spelling that lacks many of them cannot reach the cutoff, and is quick to rule out
    likely = [each for each in spellings if 5 * len(letters.difference(each)) <= len(key) + len(each)]
    near = difflib.get_close_matches(key, likely, n=1, cutoff=0.8) if len(key) >= _SHORTEST else []
    return spellings[near[0]] if near else None


def in_digits(number: str) -> str | None:
    """What a number such as "1O" was meant to be."""
    meant = number.translate(_LOOKALIKES)
    return meant if meant != number and meant.isdecimal() else None


def _whole(words: str) -> re.Pattern[str]:
    """A rating may touch a word, as in "Kiler6", but not another number."""
    part = r"[^\W_]" if re.search(r"\d", words) else r"[^\W\d_]"
    return re.compile(rf"(?<!{part}){re.escape(words)}(?!{part})")


def placed(source: str, fixes: Iterable[Fix]) -> list[Fix]:
    """A step or a cell may run over several lines, so each fix moves down to the one with its words."""
    lines, found = source.splitlines(), []
    for fix in sorted(set(fixes))[:_MOST]:
        pattern = _whole(fix.words)
        holding = (n for n in range(fix.line, len(lines) + 1) if pattern.search(lines[n - 1]))
        if line := next(holding, None):
            found.append(fix._replace(line=line))
    return sorted(set(found))


def apply(source: str, accepted: Iterable[Fix]) -> str:
    """The notes with these fixes made, and all else as it was."""
    lines = source.splitlines(keepends=True)
    for line, words, replacement in dict.fromkeys(accepted):
        parts = _whole(words).split(lines[line - 1]) if words and 0 < line <= len(lines) else []
        if len(parts) < 2:
            raise Stale(f"line {line} no longer has '{words}'; read the notes again")
        lines[line - 1] = replacement.join(parts)
    return "".join(lines)
