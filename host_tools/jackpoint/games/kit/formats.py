"""Marks the keys that only some formats of scenario take, and finds those that a file has in vain."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from jackpoint.base.model import Mistake


@dataclass(frozen=True)
class Only:
    """In a field's annotation."""

    full_rules: bool
    advice: str


FULL = Only(True, "this belongs to the full rules, so begin the file with format = 3")


def misplaced(value: Any, full_rules: bool, *place: str | int) -> Iterator[Mistake]:
    """A key that has its default does no harm, and an editor may well have written it."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from misplaced(item, full_rules, *place, index)
    elif isinstance(value, BaseModel):
        for key, field in type(value).model_fields.items():
            given = getattr(value, key)
            only = next((each for each in field.metadata if isinstance(each, Only)), None)
            if not only or only.full_rules == full_rules:
                yield from misplaced(given, full_rules, *place, key)
            elif given != field.default:
                yield Mistake(only.advice, *place, key)
