"""Finds the names that the build can shorten.

MicroPython keeps every distinct name that it has ever loaded, even after its module is dropped, at about
20 bytes each. So the firmware's own names are replaced from one small set. A name gets the same short one
wherever it is written, and two names share one only if no module or class has them both.

A name is kept if anything but our own code could use it: it is in a string (a step's name, or `__all__`),
is passed by keyword, is a saved field, is used in `board/`, or belongs to a built-in type.
"""

import ast
import builtins
import collections
import hashlib
import io
import itertools
import re
import socket
import types
import zlib
from collections.abc import Iterator, Mapping, Set

_SHORT_NAMES = 40  # a name starts from its own hash, so most keep their short name from build to build
_SAVED_BASE = "Part"
_BUILT_IN_TYPES = (
    *(str, bytes, bytearray, memoryview, int, list, dict, set, OSError, types.GeneratorType),
    *(builtins, collections.deque, io.BytesIO, socket.socket, hashlib.sha256()),
)


def keywords(trees: Mapping[str, ast.Module]) -> set[str]:
    found = set()
    for node in _nodes(trees):
        if isinstance(node, ast.keyword) and node.arg:
            found.add(node.arg)
        elif isinstance(node, ast.arguments):
            found.update(parameter.arg for parameter in node.kwonlyargs)
    return found


def parameters(tree: ast.Module, kept: Set[str]) -> dict[ast.AST, str]:
    """A new name for each parameter of a function or method, and for each use of it."""
    kept = kept | {name for node in ast.walk(tree) for name in _out_of_reach(node)}
    renamed = {}
    for function in _outermost(tree):
        given = [*function.args.args, *filter(None, (function.args.vararg, function.args.kwarg))]
        short = {node.arg: f"_p{index}" for index, node in enumerate(given) if node.arg not in kept}
        inside = [node for statement in function.body for node in ast.walk(statement)]
        for node in [*given, *inside]:
            if name_of(node) in short and not isinstance(node, ast.Attribute):
                renamed[node] = short[name_of(node)]
    return renamed


def members(trees: Mapping[str, ast.Module], public_too: bool) -> dict[str, str]:
    """A new name for the globals, methods and attributes that the modules define."""
    families = _class_families(trees)
    defined = {name for tree in trees.values() for name in _defined(tree)}.union(*families.values())
    defined -= _kept(trees)
    names = {name for name in defined if name[:2] != "__" and (public_too or name[0] == "_")}
    # Every bare name of a module counts, since a local must not come to hide a global.
    bare = [
        [node for node in ast.walk(tree) if not isinstance(node, ast.Attribute)] for tree in trees.values()
    ]
    spaces = [{name_of(node) for node in nodes} for nodes in bare] + list(families.values())
    short: dict[str, str] = {}
    for name in sorted(names):
        taken = {short.get(other) for space in spaces if name in space for other in space}
        start = zlib.crc32(name.encode())
        numbers = itertools.chain(
            ((start + n) % _SHORT_NAMES for n in range(_SHORT_NAMES)), itertools.count()
        )
        short[name] = next(f"_{number}" for number in numbers if f"_{number}" not in taken)
    return short


def name_of(node: ast.AST) -> str:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.arg(arg=name) | ast.alias(name=name):
            return name
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
    return ""


def _nodes(trees: Mapping[str, ast.Module]) -> Iterator[ast.AST]:
    return (node for tree in trees.values() for node in ast.walk(tree))


def _defined(scope: ast.AST) -> Iterator[str]:
    """What a module or class binds in its own body."""
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        else:
            yield from _defined(node)


def _assigned(node: ast.AST) -> set[str]:
    attributes = [inner for inner in ast.walk(node) if isinstance(inner, ast.Attribute)]
    return {inner.attr for inner in attributes if isinstance(inner.ctx, ast.Store)}


def _ancestors(trees: Mapping[str, ast.Module]) -> dict[str, set[str]]:
    """By the name of a class, its own and those of all its bases."""
    found: dict[str, set[str]] = {}
    for node in _nodes(trees):
        if isinstance(node, ast.ClassDef):
            found.setdefault(node.name, {node.name}).update(map(name_of, node.bases))
    for middle, names in itertools.product(found, found.values()):
        if middle in names:
            names |= found[middle]
    return found


def _class_families(trees: Mapping[str, ast.Module]) -> dict[str, set[str]]:
    """By the name of a class, every attribute that one of its instances can have."""
    own: dict[str, set[str]] = collections.defaultdict(set)
    for node in _nodes(trees):
        if isinstance(node, ast.ClassDef):
            own[node.name] |= {*_defined(node), *_assigned(node)}
    return {name: set().union(*(own[base] for base in bases)) for name, bases in _ancestors(trees).items()}


def _kept(trees: Mapping[str, ast.Module]) -> set[str]:
    kept = keywords(trees) | {name for thing in _BUILT_IN_TYPES for name in dir(thing)}
    saved = {name for name, bases in _ancestors(trees).items() if _SAVED_BASE in bases}
    ours = {module.partition(".")[0] for module in trees}
    for module, tree in trees.items():
        kept.update(module.split("."))
        foreign = {name for node in ast.walk(tree) for name in _foreign(node, ours)}
        kept |= foreign
        for node in ast.walk(tree):
            kept.update(_out_of_reach(node))
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                kept.update(re.findall(r"\w+", node.value))
            elif isinstance(node, ast.ClassDef) and node.name in saved:
                methods = {inner.name for inner in node.body if isinstance(inner, ast.FunctionDef)}
                kept |= {node.name, *_defined(node), *_assigned(node)} - methods
            elif ".board." in module and isinstance(node, ast.Attribute | ast.FunctionDef):
                kept.update(name for name in [name_of(node)] if name[0] != "_")
            elif isinstance(node, ast.Attribute) and ast.unparse(node).partition(".")[0] in foreign:
                kept.add(node.attr)
    return kept


def _foreign(node: ast.AST, ours: Set[str]) -> list[str]:
    """The names that a statement imports from outside the firmware."""
    outside = isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] not in ours
    if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and outside):
        return [alias.name for alias in node.names]
    return []


def _out_of_reach(node: ast.AST) -> list[str]:
    """Names that are also written in a place that is not edited."""
    match node:
        case ast.Global(names=names) | ast.Nonlocal(names=names):
            return names
        case ast.JoinedStr():
            return [name_of(inner) for inner in ast.walk(node)]
        case ast.alias(name=name, asname=str(alias)):
            return [name, alias]
        case ast.ExceptHandler(name=str(name)):
            return [name]
    return []


def _outermost(node: ast.AST) -> Iterator[ast.FunctionDef]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield child
        else:
            yield from _outermost(child)
