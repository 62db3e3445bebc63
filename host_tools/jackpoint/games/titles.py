"""Says which game a scenario is for."""

import functools
from collections.abc import Mapping
from typing import Any

from jackpoint.base import catalogue, names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.games.scenario import DEFAULT_RULESET

_TITLES = {"sr3": "Shadowrun 3", "sr6": "Shadowrun 6", "sinless": "Sinless", "savage": "Savage Worlds"}
_REMEMBERED = 2048


def title(ruleset: str) -> str:
    return _TITLES.get(ruleset, ruleset)


def installed() -> list[str]:
    """The default comes first."""
    return sorted(catalogue.rulesets(), key=lambda each: (each != DEFAULT_RULESET, title(each).casefold()))


def named(given: str) -> str:
    """A ruleset, by its name or its title."""
    known = {each: each for each in installed()}
    by_title = {names.key(title(each)): each for each in known}
    return by_title.get(names.key(given)) or names.look_up(given, known, "ruleset")


@functools.lru_cache(_REMEMBERED)
def ruleset_of(source: str) -> str:
    """Even of a scenario that has mistakes, or whose ruleset is no longer installed."""
    try:
        raw = toml_file.parse(source, "scenario") if names.may_mention(source, "ruleset") else {}
    except Problem:
        raw = {}
    return ruleset_in(raw)


def ruleset_in(raw: Mapping[str, Any]) -> str:
    """The same, of one that has been parsed."""
    given = str(next((value for key, value in raw.items() if names.key(key) == "ruleset"), DEFAULT_RULESET))
    if given in _TITLES:
        return given
    return next((known for known in catalogue.rulesets() if names.key(known) == names.key(given)), given)
