"""Matches the names that people type, whatever their case, accents, spaces and punctuation."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from anyascii import anyascii

from jackpoint.base.errors import Problem

T = TypeVar("T")


def key(name: str) -> str:
    return re.sub(r"[\W_]", "", anyascii(name).casefold())


def look_up(name: str, known: Mapping[str, T], what: str) -> T:
    """The value for `name`, or a Problem that suggests the nearest."""
    by_key = {key(spelling): spelling for spelling in known}
    if key(name) in by_key:
        return known[by_key[key(name)]]
    if not known:
        raise Problem(f"unknown {what} '{name}': there are none")
    holding = [spelling for spelling in by_key if key(name) and key(name) in spelling]
    nearest = difflib.get_close_matches(key(name), holding or list(by_key), n=1, cutoff=0)[0]
    raise Problem(
        f"unknown {what} '{name}'. Did you mean '{by_key[nearest]}'? Choose from: {', '.join(known)}"
    )


def replaced(items: Iterable[Any], old: str, new: str | None) -> list[Any]:
    """A list in which the name `old` has become `new`, or has gone."""
    swapped = (new if isinstance(item, str) and key(item) == key(old) else item for item in items)
    return [item for item in swapped if item is not None]
