"""Reads which sheets a scenario's source names, and puts those sheets in their places.

In place of a decker's or a system's sheet, a scenario may give the name of one of the campaign's.
"""

import functools
import pickle
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.campaign.sheets import DECKERS, SYSTEMS
from jackpoint.games import campaign_rules, titles
from jackpoint.games.campaign_rules import Json
from jackpoint.games.sheet_rules import SheetRules

Role = tuple[str, str]
"""The table of a sheet, and its name."""

ORIGIN = "The scenario"
_REMEMBERED = 2048


class Outline(NamedTuple):
    ruleset: str
    named: tuple[Role, ...]
    """The campaign's sheets that it uses."""
    own: tuple[Role, ...]
    """The sheets that it holds itself."""


def rules_for(raw: Json) -> SheetRules | None:
    """In a game that keeps no sheets, `decker` and `systems` mean whatever that game says."""
    return campaign_rules.of(titles.ruleset_in(raw)).sheets


def tidied(raw: Json) -> Json:
    """With the keys that are read here spelled in the one way."""
    rules = rules_for(raw)
    known = {names.key(key): key for key in ("decker", rules.key)} if rules else {}
    return {known.get(names.key(key), key): value for key, value in raw.items()}


def check_format(raw: Json) -> None:
    """Refuses a scenario whose sheets are of an older kind than the campaign's."""
    rules, given = rules_for(raw), next((raw[key] for key in raw if names.key(key) == "format"), 1)
    if rules and isinstance(given, int) and 0 < given < rules.oldest_format:
        raise Problem(
            f"a scenario of format {given} keeps its own sheets; "
            f"the campaign's are for format {rules.oldest_format} and later"
        )


def name_of(part: Any) -> str:
    """Of a sheet that has not been checked yet, or that is given by its name."""
    if isinstance(part, dict):
        part = next((value for key, value in part.items() if names.key(key) == "name"), "")
    return str(part)


def with_parts(raw: Json, becomes: Callable[[str, Any], Any]) -> Json:
    """A scenario in which the decker and each system, as a sheet or a name, has been exchanged."""
    if not (rules := rules_for(raw)):
        return raw
    data = tidied(raw)
    if "decker" in data:
        data["decker"] = becomes(DECKERS, data["decker"])
    if isinstance(data.get(rules.key), list):
        data[rules.key] = [becomes(SYSTEMS, system) for system in data[rules.key]]
    return data


def parts(raw: Json) -> list[tuple[str, Any]]:
    found: list[tuple[str, Any]] = []
    with_parts(raw, lambda kind, part: found.append((kind, part)))
    return found


def parsed(source: str) -> Json:
    """A fresh copy each time. Reading the TOML takes ten times as long."""
    copy: Json = pickle.loads(_pickled(source))
    return copy


@functools.lru_cache(_REMEMBERED)
def _pickled(source: str) -> bytes:
    return pickle.dumps(toml_file.parse(source, ORIGIN))


@functools.lru_cache(_REMEMBERED)
def of(source: str) -> Outline:
    try:
        found = parts(parsed(source))
    except Problem:
        found = []
    named = tuple((kind, part) for kind, part in found if isinstance(part, str))
    own = tuple((kind, name_of(part)) for kind, part in found if isinstance(part, dict))
    return Outline(titles.ruleset_of(source), named, own)


def filled(raw: Json, sheet: Callable[[str, str], Json]) -> Json:
    """With a sheet for each name. A system leaves behind its ways to those that the scenario lacks."""
    rules, given = rules_for(raw), parts(raw)
    named = [kind for kind, part in given if isinstance(part, str)]
    if not (rules and named):
        return tidied(raw)
    check_format(raw)
    present = {names.key(name_of(part)) for kind, part in given if kind == SYSTEMS}

    def fill(kind: str, part: Any) -> Any:
        if not isinstance(part, str):
            return part
        found = sheet(kind, part)
        if kind == DECKERS:
            return found
        return rules.with_ways(found, lambda other: other if names.key(other) in present else None)

    data = with_parts(raw, fill)
    return data | {"decker": rules.fitted(data["decker"], data)} if DECKERS in named else data


def renamed(raw: Json, now: Mapping[Role, str]) -> Json:
    """With the present name of each sheet that has been renamed, wherever the scenario mentions it."""
    if not (now and (rules := rules_for(raw))):
        return raw
    by_key = {(kind, names.key(old)): new for (kind, old), new in now.items()}

    def present(kind: str, part: Any) -> Any:
        return by_key.get((kind, names.key(part)), part) if isinstance(part, str) else part

    return rules.with_mentions(with_parts(raw, present), lambda name: present(SYSTEMS, name))
