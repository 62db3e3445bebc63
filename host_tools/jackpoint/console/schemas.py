"""Gives the JSON schemas that forms are drawn from, with a decker's main dice marked so as never to fold."""

from collections.abc import Iterator
from typing import Any

from jackpoint.games import campaign_rules, scenario, titles

Json = dict[str, Any]


def of(kind: str, ruleset: str) -> Json:
    """`kind` is `decker` or `host`, or else the ruleset of a scenario."""
    if kind == "host":
        return dict(campaign_rules.sheets_of(ruleset).system_model.model_json_schema())
    if kind == "decker":
        root: Json = campaign_rules.sheets_of(ruleset).decker_model.model_json_schema()
        decker = root
    else:
        ruleset = titles.named(kind)
        root = scenario.model_of(ruleset).model_json_schema()
        decker = root["properties"].get("decker", {})
    rules = campaign_rules.of(ruleset).sheets
    for key, field in _fields(decker, root, depth=2):
        is_a_figure = any(each.get("type") == "integer" or "enum" in each for each in _kinds(field, root))
        if key in rules.main if rules and rules.main is not None else is_a_figure:
            field["x-main"] = True
    return root


def _kinds(schema: Json, root: Json) -> Iterator[Json]:
    if "$ref" in schema:
        yield root["$defs"][schema["$ref"].rpartition("/")[2]]
    elif inner := schema.get("anyOf") or schema.get("allOf"):
        yield from (kind for each in inner for kind in _kinds(each, root))
    else:
        yield schema


def _fields(schema: Json, root: Json, depth: int) -> Iterator[tuple[str, Json]]:
    """Its own, and those of its tables, such as a deck."""
    for kind in _kinds(schema, root) if depth else ():
        for key, field in kind.get("properties", {}).items():
            yield key, field
            yield from _fields(field, root, depth - 1)
