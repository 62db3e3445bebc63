"""Everything that saved data depends on, as `saved_names.txt` lists it. `make numbers` adds what is new.

Each line is a kind, a game, a name, and after the equals sign what must never change.
"""

import ast
import importlib
import inspect
import json
import sys
from pathlib import Path

from jackpoint.base import catalogue
from jackpoint.games import scenario
from jackpoint_rules import state
from jackpoint_rules.building import Step

LIST = Path(__file__).with_suffix(".txt")
_HEADING = "# Saved data depends on each of these. `make numbers` adds lines; never change or remove one.\n"
_STORED_NUMBERS = ("words", "marks", "places", "contract")
GAMES = sorted(path.parent.name for path in catalogue.RULES.glob("*/state.py"))


def _numbers():
    """Words, and the marks, flags and places that are stored beside them."""
    for root in (catalogue.RULES, catalogue.DECK):
        for path in root.rglob("*.py"):
            parts = path.relative_to(root).with_suffix("").parts
            if not set(parts) & set(_STORED_NUMBERS):
                continue
            module = importlib.import_module(".".join((root.name, *parts)).removesuffix(".__init__"))
            owner = "deck" if root == catalogue.DECK else parts[0] if len(parts) > 1 else "shared"
            for node in ast.parse(path.read_text("utf-8")).body:
                name = ast.unparse(node.target) if isinstance(node, ast.AnnAssign) else "_"
                if name[0] != "_" and type(value := getattr(module, name)) is int:
                    yield f"{'word' if 'words' in parts else 'number'} {owner} {parts[-1]}.{name}", value


def _steps(game):
    for name, module in list(sys.modules.items()):
        for held in vars(module).values() if name.startswith(f"jackpoint_rules.{game}.") else ():
            if isinstance(held, Step):
                yield f"step {game} {held}", ", ".join(list(inspect.signature(held.function).parameters)[1:])


def _fields(game):
    """A snapshot leaves out a field that has its default, so the default is saved data too."""
    module = importlib.import_module(f"jackpoint_rules.{game}.state")
    for name, kind in vars(module).items():
        if isinstance(kind, type) and issubclass(kind, state.Part) and kind.__module__ == module.__name__:
            fresh = kind()
            for field in dir(fresh):
                value, declared = getattr(fresh, field), getattr(kind, field, None)
                plain = not (callable(value) or inspect.ismodule(value) or isinstance(declared, property))
                if plain and field[0] != "_":
                    shown = type(value).__name__ if isinstance(value, state.Part) else json.dumps(value)
                    yield f"field {game} {name}.{field}", shown


def _keys(game):
    """The keys of a scenario file, and the values that its models spell out."""
    schema = scenario.model_of(game).model_json_schema()

    def within(node, path, seen):
        if (reference := node.get("$ref", "").rpartition("/")[2]) and reference not in seen:
            yield from within(schema["$defs"][reference], path, {*seen, reference})
        for key, inner in node.get("properties", {}).items():
            yield f"key {game} {path}{key}", ""
            yield from within(inner, f"{path}{key}.", seen)
        for value in node.get("enum", [node["const"]] if "const" in node else []):
            yield f"keyword {game} {path.rstrip('.')} {json.dumps(value)}", ""
        inside = (node.get("items"), node.get("additionalProperties"), node.get("propertyNames"))
        for inner in (*node.get("anyOf", ()), *node.get("oneOf", ()), *inside):
            if isinstance(inner, dict):
                yield from within(inner, path, seen)

    return (
        entry for entry in within(schema, "", set()) if not entry[0].startswith(f"keyword {game} ruleset ")
    )


def _keywords(game):
    """Each word that a scenario can name, with the number that it stands for."""
    module = importlib.import_module(f"jackpoint.games.{game}.vocabulary")
    for name, held in vars(module).items():
        own = callable(held) and getattr(held, "__module__", "") == module.__name__
        found = held() if own and not inspect.signature(held).parameters else held
        if name[0] != "_" and isinstance(found, dict):
            for keyword, value in found.items():
                if isinstance(keyword, str):
                    yield f"keyword {game} {name.lower()} {json.dumps(keyword)}", json.dumps(value)


def current():
    entries = dict(_numbers())
    for game in GAMES:
        importlib.import_module(f"jackpoint_rules.{game}")
        for kind in (_steps, _fields, _keys, _keywords):
            entries.update(kind(game))
    return {name: str(value) for name, value in entries.items()}


def listed():
    lines = [line.partition(" = ") for line in LIST.read_text("utf-8").splitlines() if line[0] != "#"]
    return {name: value for name, _, value in lines}


def broken(before, now):
    """A line for each entry that has changed or gone."""
    return [
        f"{name} was '{value}', and is now '{now[name]}'" if name in now else f"{name} has gone"
        for name, value in before.items()
        if now.get(name) != value
    ]


if __name__ == "__main__":
    entries = current()
    if faults := broken(listed() if LIST.exists() else {}, entries):
        sys.exit("\n".join(["Saved runs and scenarios would no longer open:", *faults]))
    lines = [f"{name} = {value}" if value else name for name, value in sorted(entries.items())]
    LIST.write_text(_HEADING + "\n".join(lines) + "\n", "utf-8")
