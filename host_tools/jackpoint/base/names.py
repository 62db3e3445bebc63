"""Matches the names that people type, whatever their case, accents, spaces and punctuation."""

import difflib
import functools
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from anyascii import anyascii

from jackpoint.base.errors import Problem

T = TypeVar("T")

_LONGEST = 80  # no real name is longer, and comparing long ones is slow
_MOST_OFFERED = 100
_IGNORED = bytes(code for code in range(128) if not chr(code).isalnum())
_IGNORED_BUT_QUOTES = _IGNORED.replace(b'"', b"")
_ESCAPE = re.compile(rb"\\[^u]")  # of what is no letter
_LOWER = bytes(range(256)).lower()


def key(name: str) -> str:
    return _remembered_key(name) if len(name) <= _LONGEST else _key(name)


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", anyascii(name).casefold())


_remembered_key = functools.lru_cache(8192)(_key)


def look_up(name: str, known: Mapping[str, T], what: str) -> T:
    """The value for `name`, or a Problem that suggests the nearest."""
    if name in known:
        return known[name]
    by_key, wanted = {key(spelling): spelling for spelling in known}, key(name)
    if wanted in by_key:
        return known[by_key[wanted]]
    unknown = f"unknown {what} '{name[:_LONGEST]}'" if name else f"no {what} is chosen"
    if not known:
        raise Problem(f"{unknown}: there are none")
    choices = f" Choose from: {', '.join(known)}" if len(known) <= _MOST_OFFERED else ""
    if not name:
        raise Problem(f"{unknown}.{choices}")
    holding = [spelling for spelling in by_key if wanted and wanted in spelling]
    nearest = difflib.get_close_matches(wanted[:_LONGEST], holding or list(by_key), n=1, cutoff=0)[0]
    raise Problem(f"{unknown}. Did you mean '{by_key[nearest]}'?{choices}")


def replaced(items: Iterable[Any], old: str, new: str | None) -> list[Any]:
    """A list in which the name `old` has become `new`, or has gone."""
    swapped = (new if isinstance(item, str) and key(item) == key(old) else item for item in items)
    return [item for item in swapped if item is not None]


def may_mention(json_text: str, name: str) -> bool:
    """False only if no string in the JSON is this name. It takes a tenth of the time that parsing would."""
    return "\\u" in json_text or key(name).encode() in json_text.encode().translate(_LOWER, _IGNORED)


def may_hold(json_text: str, name: str) -> bool:
    """As `may_mention`, but as a rule it is not misled by a longer string that has the name in it."""
    plain = _ESCAPE.sub(b"", json_text.encode())
    return b"\\" in plain or f'"{key(name)}"'.encode() in plain.translate(_LOWER, _IGNORED_BUT_QUOTES)
