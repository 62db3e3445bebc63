"""Puts parts of any game's sheets into words."""

from collections.abc import Iterable, Iterator
from typing import Any

from jackpoint.base import names

_LABELS = {"description": "The decker sees", "feed": "The decker sees", "contents": "The decker reads"}


def label(key: str) -> str:
    return _LABELS.get(key, key.replace("_", " ").capitalize())


def in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key.replace('_', ' ')} {in_words(each)}" for key, each in value.items())
    if isinstance(value, list):
        return "; ".join(map(in_words, value))
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def under(line: str, details: list[str]) -> list[str]:
    return [line, *(f"    {part}" for detail in details for part in detail.splitlines())]


def gone(what: str, before: Iterable[str], after: Iterable[str]) -> Iterator[str]:
    """Such as `the files Rota, Mail`, if any name is missing afterwards."""
    kept = set(map(names.key, after))
    if missing := [name for name in before if names.key(name) not in kept]:
        yield f"the {what}{'s' * (len(missing) > 1)} {', '.join(missing)}"


def texts_gone(what: str, field: str, before: Iterable[Any], after: Iterable[Any]) -> Iterator[str]:
    """Of written parts. A text that has only been moved to another name is not lost."""
    kept = [part.get(field) for part in after]
    if missing := [part["name"] for part in before if part.get(field) and part[field] not in kept]:
        yield f"{what} {', '.join(missing)}"
