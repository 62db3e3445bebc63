"""Records the fields and JSON types of the release's answers, which `test_response_types.py` holds.

python -m tests.console.released_answers
"""

import collections
import json
from pathlib import Path

from tests.console import tour
from tests.released import release

LIST = Path(__file__).with_suffix(".json")

_TYPES = {dict: "object", list: "array", str: "string", int: "integer", float: "number", bool: "boolean"}
# What is in these follows the games' own models and forms, and not the route.
_OPAQUE = {
    ("GET /api/schemas/{kind} 200", "$"),
    ("GET /api/scenarios/sheet 200", "$"),
    ("POST /api/scenarios/read 200", "$.sheet"),
    ("GET /api/workshop/forms 200", "$[].fields[].headings"),
}


def _walk(route, value, path):
    yield path, _TYPES.get(type(value), "null")
    if (route, path) in _OPAQUE:
        return
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _walk(route, inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _walk(route, inner, f"{path}[]")


def fields(answers):
    """For each route and status, the path of every field that came, and the JSON types that it had."""
    found = collections.defaultdict(lambda: collections.defaultdict(set))
    for route, answer in answers:
        for path, kind in _walk(route, answer, "$"):
            found[route][path].add(kind)
    return {route: {path: " ".join(sorted(kinds)) for path, kinds in found[route].items()} for route in found}


if __name__ == "__main__":
    with release.unpacked() as tree:
        released = fields(json.loads(release.run(tree, tour.__file__)))
    LIST.write_text(json.dumps(released, indent=1, sort_keys=True) + "\n")
