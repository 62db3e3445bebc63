"""Prints the commands, routes and names of whichever version it runs on, as JSON.

    surface.py          all that is public: `record_surface.py` runs this on the release
    surface.py LIST     its commands and routes, and what it has under each name in that list

It knows the code only by the release's import paths, as a ruleset or a script of that time does.
"""

import importlib
import inspect
import json
import pkgutil
import sys
import tempfile
from pathlib import Path

import typer
from fastapi.routing import iter_route_contexts
from pydantic import TypeAdapter

GAMES = ("sr3", "sr6", "sinless", "savage")
FOUR_FUNCTIONS = ("start", "choices", "apply", "view")
OF_THE_DECK = ("deck", "buttons", "canvas", "oled", "storage")


def _named(dotted):
    """What holds it, its last name, and itself."""
    module, _, path = dotted.partition(":")
    found = importlib.import_module(module)
    for name in filter(None, path.split(".")):
        owner, found = found, getattr(found, name)
    return (owner, name, found) if path else (None, module, found)


def _input(parameter):
    """An argument or a flag."""
    default = parameter.default
    return {
        "required": parameter.required,
        "values": 0 if getattr(parameter, "is_flag", False) else parameter.nargs,
        "repeats": parameter.multiple,
        "default": default if isinstance(default, bool | int | float | str) else None,
    }


def commands(command, path="jackpoint"):
    inputs, place = {}, 0
    for parameter in command.params:
        if parameter.param_type_name == "argument":
            place += 1
            inputs[f"argument {place}"] = _input(parameter)
        else:
            inputs |= dict.fromkeys(parameter.opts + parameter.secondary_opts, _input(parameter))
    found = {path: inputs}
    for name, below in getattr(command, "commands", {}).items():
        found |= commands(below, f"{path} {name}")
    return found


def _fields(schema, definitions, path, found, required, within=()):
    """Each field of a body under its dotted path, with the types and the choices that it takes."""
    if "$ref" in schema:
        name = schema["$ref"].rsplit("/", 1)[1]
        if name not in within:
            _fields(definitions[name], definitions, path, found, required, (*within, name))
        return
    entry = found.setdefault(path, {"required": required, "types": [], "choices": []})
    alternatives = schema.get("anyOf", []) + schema.get("oneOf", [])
    for alternative in alternatives:
        _fields(alternative, definitions, path, found, required, within)
    if not alternatives:
        entry["types"] = sorted({*entry["types"], schema.get("type", "any")})
        entry["choices"] += schema.get("enum", [schema["const"]] if "const" in schema else [])
    for name, field in schema.get("properties", {}).items():
        _fields(field, definitions, f"{path}.{name}", found, name in schema.get("required", ()), within)
    for inner in (schema.get("items"), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            _fields(inner, definitions, f"{path}.*", found, False, within)


def _describe(field, path, found):
    schema = TypeAdapter(field.field_info.annotation).json_schema()
    _fields(schema, schema.get("$defs", {}), path, found, field.field_info.is_required())


def _parameters(dependant, found):
    for place in ("path", "query", "header", "cookie"):
        for field in getattr(dependant, f"{place}_params"):
            _describe(field, f"{place} {field.alias}", found)
    for below in dependant.dependencies:
        _parameters(below, found)


def routes():
    server = importlib.import_module("jackpoint.console.server")
    campaigns = importlib.import_module("jackpoint.campaign.store").Campaign
    with tempfile.TemporaryDirectory() as folder, campaigns.create(Path(folder) / "made", "Test") as campaign:
        app = server.application(campaign, server.Options())
    found = {}
    for route in iter_route_contexts(app.routes):
        inputs, kind = {}, type(route.original_route).__name__
        if getattr(route, "dependant", None):
            _parameters(route.dependant, inputs)
        if getattr(route, "body_field", None):
            _describe(route.body_field, "body", inputs)
        for method in sorted(
            getattr(route, "methods", None) or ["FILES" if kind == "Mount" else "WEBSOCKET"]
        ):
            found[f"{method} {route.path}"] = inputs
    return found


def _signature(function, bound=False):
    """As it is written, with `=` for any default."""
    try:
        signature = inspect.signature(function)
    except ValueError:  # an exception's
        return "(*args)"
    plain = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in list(signature.parameters.values())[bound:]
    ]
    return str(inspect.Signature(plain)).replace("=Ellipsis", "=")


def shape(dotted):
    """What sort of thing has this name, and how it is called."""
    owner, name, found = _named(dotted)
    if inspect.ismodule(found):
        return "module"
    if inspect.isclass(found):
        return "class" + ("" if getattr(found, "_is_protocol", False) else _signature(found))
    if not callable(found):
        return "attribute"
    static = isinstance(inspect.getattr_static(owner, name, None), staticmethod | classmethod)
    method = inspect.isclass(owner) and not static
    sort = "async " * inspect.iscoroutinefunction(found) + ("method" if method else "function")
    return sort + _signature(found, bound=method)


def _modules(package, deep=True):
    """Folders with no `__init__.py` are passed over: their code runs on MicroPython alone."""
    yield package
    for found in pkgutil.iter_modules(importlib.import_module(package).__path__, package + "."):
        if found.ispkg and deep:
            yield from _modules(found.name)
        elif not found.ispkg and not found.name.rsplit(".", 1)[1].startswith("_"):
            yield found.name


def _methods(cls):
    for base in cls.__mro__:
        for name, value in vars(base).items() if base.__module__.startswith("jackpoint") else ():
            if not name.startswith("_") and (inspect.isroutine(value) or isinstance(value, property)):
                yield name


def public_names():
    modules = [*_modules("jackpoint"), *_modules("jackpoint_link"), *_modules("jackpoint_rules.kit")]
    modules += _modules("jackpoint_rules", deep=False)
    modules += [f"jackpoint_rules.{game}.state" for game in GAMES]
    modules += [f"jackpoint_deck.{name}" for name in OF_THE_DECK]
    yield from (f"jackpoint_rules.{game}:{name}" for game in GAMES for name in FOUR_FUNCTIONS)
    for module in modules:
        yield module
        for name, value in vars(importlib.import_module(module)).items():
            defined = getattr(value, "__module__", None) == module and getattr(value, "__name__", "") == name
            if defined and callable(value) and not name.startswith("_"):
                yield f"{module}:{name}"
                if inspect.isclass(value):
                    yield from (f"{module}:{name}.{method}" for method in _methods(value))


def _shape_or_why_not(dotted):
    try:
        return shape(dotted)
    except (ImportError, AttributeError) as error:
        return f"missing: {error}"


def main(listed=None):
    offered = {"commands": commands(typer.main.get_command(importlib.import_module("jackpoint.cli").app))}
    offered["routes"] = routes()
    if listed:
        offered["names"] = {
            name: _shape_or_why_not(name) for name in json.loads(Path(listed).read_text())["names"]
        }
    else:
        offered["names"] = {name: shape(name) for name in public_names()}
    print(json.dumps(offered))


if __name__ == "__main__":
    main(*sys.argv[1:])
