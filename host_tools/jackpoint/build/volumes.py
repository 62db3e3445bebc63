"""Keeps the names of the bundled families out of a board's heap, where each would stay for good.

A family is named in two places. A call to it gives its key in the bundle instead. Its bytecode, which
names a file for tracebacks, says that it is a span of lines in a *volume*: one of the short names that the
heap holds anyway. `assets/volumes` lists the spans, and `store/tracebacks.py` turns them back.
"""

import ast
from collections.abc import Mapping, Set
from pathlib import PurePath
from typing import NamedTuple

from jackpoint.build.plans import Plans
from jackpoint.build.program import game_of
from jackpoint_rules import loader

PATH = "assets/volumes"
_LINES = 2048  # bytecode takes two bytes to say that a function begins on any of these


class Span(NamedTuple):
    volume: str
    lines_before: int


def nameless(plans: Plans, packages: Set[str]) -> set[str]:
    """The families of these packages, as a board knows them. A folder's `__init__` is in no bundle."""
    folders = {module.rpartition(".")[0] for module in plans.lazy}
    return {
        plans.on_a_board(module)
        for module, how in plans.lazy.items()
        if how == "family"
        and module not in folders
        and any(module.startswith(f"{package}.") for package in packages)
    }


def call_by_key(trees: Mapping[str, ast.Module], families: Set[str]) -> None:
    for module, tree in trees.items():
        for node in ast.walk(tree):
            match node:
                case ast.Call(ast.Attribute(attr="_call_in"), [ast.Constant(str()) as child, *_]):
                    package = game_of(module)
                case ast.Call(
                    ast.Attribute(attr="family"), [ast.Constant(str(package)), ast.Constant() as child]
                ):
                    pass
                case _:
                    continue
            if (name := f"{package}.{child.value!s}") in families:
                child.value = loader.key_of(name)


def spans(sources: Mapping[str, str]) -> dict[str, Span]:
    """`sources` is each family's lowered text, by its path."""
    found, volume, used = {}, 0, 0
    for name, text in sorted(sources.items()):
        length = len(text.splitlines())
        if used + length > _LINES:
            volume, used = volume + 1, 0
        found[name] = Span(f"_{volume}", used)
        used += length
    return found


def listed(found: Mapping[str, Span]) -> bytes:
    """A line for each family, in order: its volume, the lines before it, and its last name."""
    lines = (f"{volume} {before} {PurePath(path).stem}\n" for path, (volume, before) in found.items())
    return "".join(lines).encode()
