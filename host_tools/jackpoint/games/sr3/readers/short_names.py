"""Shortens names so that they fit, and can still be told apart."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Sequence

from anyascii import anyascii

from jackpoint.base import names

_GAP = ".."


def tidy(name: str) -> str:
    shown = (letter if letter.isprintable() else " " for letter in unicodedata.normalize("NFC", name))
    return " ".join("".join(shown).split())


def cut(name: str, room: int) -> str:
    short = " ".join(name.split())[:room]
    while len(anyascii(short)) > room:
        short = short[:-1]
    return short.strip()


def _in_common(name: str, other: str) -> int:
    same = (one.lower() == two.lower() for one, two in zip(name, other, strict=False))
    return sum(itertools.takewhile(bool, same))


def _with_its_difference(name: str, others: list[str], room: int) -> str:
    """Its start, and then the word in which it first differs from the name that is most like it."""
    shared = max(_in_common(name, other) for other in others)
    word = re.search(r"[^\W_]*$", name[:shared])
    start = max(word.start() if word else shared, shared - room // 4)
    end = cut(name[start:], room // 2)
    return cut(name, room - len(_GAP) - len(anyascii(end))) + _GAP + end if end else cut(name, room)


def distinct(whole: Sequence[str], room: int, taken: Iterable[str] = ()) -> list[str]:
    """A name for each, none of them `taken`. One that fits as it is has the first claim to itself."""
    alike: dict[str, set[str]] = {}
    for name in whole:
        alike.setdefault(names.key(cut(name, room)), set()).add(name)
    used, found = set(map(names.key, taken)), list(whole)
    for index, name in sorted(enumerate(whole), key=lambda each: cut(each[1], room) != each[1]):
        short, copies = cut(name, room), 1
        if short != name and (others := list(alike[names.key(short)] - {name})):
            short = _with_its_difference(name, others, room)
        found[index] = short
        while names.key(found[index]) in used:
            copies += 1
            found[index] = f"{cut(short, room - 4)} {copies}"
        used.add(names.key(found[index]))
    return found
