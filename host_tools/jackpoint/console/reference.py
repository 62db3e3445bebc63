"""Lists the HTTP API for people to read, from its OpenAPI schema."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Schema = dict[str, Any]


@dataclass(frozen=True)
class Route:
    group: str
    method: str
    path: str
    about: str
    query: list[str]
    body: list[str]
    """Each is `name: type`, with `?` after the name if it may be left out."""
    answer: str = ""
    """The type of its JSON, if it answers with any."""
    answer_about: str = ""


@dataclass(frozen=True)
class Member:
    name: str
    """With `?` after it if it may be absent."""
    kind: str
    about: str


@dataclass(frozen=True)
class ResponseType:
    about: str
    members: list[Member]


def _resolved(schema: Schema, api: Schema) -> Schema:
    if "$ref" in schema:
        schema = api["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    return schema


def _kind(schema: Schema, api: Schema) -> str:
    schema = _resolved(schema, api)
    if "enum" in schema:
        return " or ".join(map(str, schema["enum"]))
    if "anyOf" in schema:
        return " or ".join(_kind(option, api) for option in schema["anyOf"] if option.get("type") != "null")
    if schema.get("type") == "array":
        return f"[{_kind(schema.get('items', {}), api)}]"
    return str(schema.get("type", "any"))


def _field(name: str, required: bool, schema: Schema, api: Schema) -> str:
    return f"{name}{'' if required else '?'}: {_kind(schema, api)}"


def _body(operation: Schema, api: Schema) -> list[str]:
    for content in operation.get("requestBody", {}).get("content", {}).values():
        schema = _resolved(content.get("schema", {}), api)
        fields, required = schema.get("properties", {}), schema.get("required", ())
        return [_field(name, name in required, fields[name], api) for name in fields] or [_kind(schema, api)]
    return []


def _response_kind(schema: Schema) -> str:
    """As `[Panel]`, `{string: integer}` or `Run or null`."""
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "enum" in schema:
        return " or ".join(f'"{choice}"' for choice in schema["enum"])
    if "anyOf" in schema:
        return " or ".join(map(_response_kind, schema["anyOf"]))
    if schema.get("type") == "array":
        return f"[{', '.join(map(_response_kind, schema.get('prefixItems') or [schema['items']]))}]"
    if isinstance(values := schema.get("additionalProperties"), dict):
        return f"{{string: {_response_kind(values)}}}"
    return str(schema.get("type", "any"))


def _about(schema: Schema) -> str:
    """A list that has no description of its own has that of its items."""
    return " ".join((schema.get("description") or schema.get("items", {}).get("description", "")).split())


def _answer(operation: Schema) -> Schema:
    """The schema of the JSON that a route gives when it succeeds, or an empty one."""
    success = next(reply for status, reply in operation["responses"].items() if status.startswith("2"))
    schema: Schema = success.get("content", {}).get("application/json", {}).get("schema", {})
    return schema


def _named_in(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict) and "$ref" in schema:
        yield _response_kind(schema)
    elif isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from _named_in(part)


def response_types(api: Schema) -> dict[str, ResponseType]:
    """Each type that an answer holds, at any depth, in the order of their names."""
    answers = [_answer(operation) for path in api["paths"].values() for operation in path.values()]
    found: dict[str, ResponseType] = {}
    waiting = set(_named_in(answers))
    while waiting:
        name = waiting.pop()
        schema = api["components"]["schemas"][name]
        required = schema.get("required", ())
        members = [
            Member(key if key in required else f"{key}?", _response_kind(field), _about(field))
            for key, field in schema.get("properties", {}).items()
        ]
        found[name] = ResponseType(_about(schema), members)
        waiting |= set(_named_in(schema)) - found.keys()
    return dict(sorted(found.items()))


def routes(api: Schema) -> list[Route]:
    """Grouped by the first word of the path."""
    found = []
    for path, operations in api["paths"].items():
        group = path.removeprefix("/api").strip("/").partition("/")[0]
        for method, operation in operations.items():
            query = [
                _field(given["name"], given["required"], given["schema"], api)
                for given in operation.get("parameters", ())
                if given["in"] == "query"
            ]
            about = " ".join(operation.get("description", operation["summary"]).split())
            body, answer = _body(operation, api), _answer(operation)
            kind = _response_kind(answer) if answer else ""
            found.append(Route(group, method.upper(), path, about, query, body, kind, _about(answer)))
    return sorted(found, key=lambda route: (route.group, route.path))
