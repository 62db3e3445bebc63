"""Finds the places in which a sheet or a scenario names a system, by the keys that a game lists."""

import copy
from collections.abc import Callable, Collection, Sequence
from typing import Any

from jackpoint.base import names
from jackpoint.games.story import mentions
from jackpoint_rules.story.marks import PLACE

Becomes = Callable[[str], str | None]
"""Gives a system's new name, or None if it has gone."""


def changed(sheet: dict[str, Any], keys: Sequence[str], becomes: Becomes) -> dict[str, Any]:
    """A copy, whose keys may be spelled in any way. A key that is left with no name goes."""
    return dict(_changed(sheet, set(map(names.key, keys)), becomes))


def _changed(part: Any, keys: Collection[str], becomes: Becomes) -> Any:
    if isinstance(part, list):
        return [_changed(item, keys, becomes) for item in part]
    if not isinstance(part, dict):
        return part
    found = {}
    for key, value in part.items():
        if not (value and names.key(key) in keys):
            found[key] = _changed(value, keys, becomes)
        elif left := _names(value, becomes):
            found[key] = left
    return found


def _names(given: Any, becomes: Becomes) -> Any:
    """One name, a list of them, or a table that has them for its keys."""
    if isinstance(given, list):
        return [new for old in given if (new := _names(old, becomes) if old else old) is not None]
    if isinstance(given, dict):
        return {new: value for old, value in given.items() if (new := becomes(old))}
    return becomes(given) if isinstance(given, str) else given


def with_mentions(scenario: dict[str, Any], keys: Sequence[str], becomes: Becomes) -> dict[str, Any]:
    """The same for a scenario, with its goals and triggers. No name goes."""

    def renamed(name: str) -> str:
        return becomes(name) or name

    story = {key: copy.deepcopy(part) for key, part in scenario.items() if names.key(key) in mentions.KEYS}
    rest = {key: part for key, part in scenario.items() if key not in story}
    found = scenario | changed(rest, keys, renamed) | story
    systems = [each for each in mentions.every(story) if PLACE in each.kinds and each.reaches(each.name)]
    mentions.rewrite(found, [(each, renamed(each.name)) for each in systems])
    return found
