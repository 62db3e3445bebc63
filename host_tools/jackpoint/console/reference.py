"""Lists the HTTP API for people to read, from its OpenAPI schema."""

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
            found.append(Route(group, method.upper(), path, about, query, _body(operation, api)))
    return sorted(found, key=lambda route: (route.group, route.path))
