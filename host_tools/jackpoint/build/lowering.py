"""Turns ordinary typed Python into what MicroPython can load cheaply.

`Final` integers are written in where they are used, because a module of 300 costs 12 KB of heap. Imports
of `typing` and `__future__`, and `if TYPE_CHECKING:` blocks, are blanked. Names that nothing else can see
are shortened. Every line keeps its number, so a traceback from a board points into the real source.
"""

import ast
import functools
from collections.abc import Mapping
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.build import renaming

_ABSENT = ("typing", "__future__")


class Lowering:
    def __init__(self, sources: Mapping[str, str], public_too: bool = False) -> None:
        """`sources` is every module, by its dotted name. With `public_too`, nothing else can import them."""
        self.public_too = public_too
        self.sources = sources
        self.trees = {name: ast.parse(source, name) for name, source in sources.items()}
        self._constants: dict[str, dict[str, int]] = {}

    def constants(self, module: str) -> dict[str, int]:
        """The `Final` integers that a module defines or imports; `alias.NAME` for those of a module."""
        if module not in self._constants:
            found: dict[str, int] = {}
            self._constants[module] = found
            for node in self.trees[module].body if module in self.trees else ():
                if isinstance(node, ast.ImportFrom):
                    found.update(self._imported(node))
                elif isinstance(node, ast.AnnAssign) and node.value and _is_final(node):
                    found[ast.unparse(node.target)] = _evaluate(module, node.value, found)
        return self._constants[module]

    def _imported(self, node: ast.ImportFrom) -> dict[str, int]:
        found: dict[str, int] = {}
        for alias in node.names:
            local, inner = alias.asname or alias.name, f"{node.module}.{alias.name}"
            if inner in self.trees:
                found |= {f"{local}.{name}": value for name, value in self.constants(inner).items()}
            elif alias.name in self.constants(node.module or ""):
                found[local] = self.constants(node.module or "")[alias.name]
        return found

    def is_empty(self, module: str) -> bool:
        """Whether nothing of a module is left to load."""
        return module in self.trees and all(map(_vanishes, self.trees[module].body))

    def lower(self, module: str) -> str:
        return self._lowered[module]

    @functools.cached_property
    def _lowered(self) -> dict[str, str]:
        sources = {}
        for module, source in self.sources.items():
            edits = _Edits(source)
            self._visit(self.trees[module], module, edits)
            sources[module] = edits.result()
        trees = {module: ast.parse(source) for module, source in sources.items()}
        keywords, members = renaming.keywords(trees), renaming.members(trees, self.public_too)
        for module, tree in trees.items():
            edits, parameters = _Edits(sources[module]), renaming.parameters(tree, keywords)
            for node in ast.walk(tree):
                if name := parameters.get(node) or members.get(renaming.name_of(node)):
                    edits.rename(node, name)
            sources[module] = edits.result()
        return sources

    def _visit(self, node: ast.AST, module: str, edits: "_Edits") -> None:
        constants = self.constants(module)
        if isinstance(node, ast.stmt) and _vanishes(node):
            edits.replace(node, "pass")
        elif isinstance(node, ast.ImportFrom):
            kept = [ast.unparse(alias) for alias in node.names if self._is_loaded(node, alias, constants)]
            edits.replace(node, f"from {node.module} import {', '.join(kept)}" if kept else "pass")
        elif isinstance(node, ast.Name | ast.Attribute) and ast.unparse(node) in constants:
            if not isinstance(node.ctx, ast.Load):
                raise Problem(f"{module}, line {node.lineno}: {ast.unparse(node)} is a constant")
            edits.replace(node, f"({constants[ast.unparse(node)]})")
        elif isinstance(node, ast.JoinedStr):
            if any(ast.unparse(inner) in constants for inner in ast.walk(node)):
                raise Problem(f"{module}, line {node.lineno}: a constant in an f-string; use format()")
        else:
            for child in ast.iter_child_nodes(node):
                self._visit(child, module, edits)

    def _is_loaded(self, node: ast.ImportFrom, alias: ast.alias, constants: Mapping[str, int]) -> bool:
        return (alias.asname or alias.name) not in constants and not self.is_empty(
            f"{node.module}.{alias.name}"
        )


def _is_final(node: ast.AST) -> bool:
    return isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "Final"


def _vanishes(node: ast.stmt) -> bool:
    return (
        _is_final(node)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.ImportFrom) and node.module in _ABSENT)
        or (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING")
    )


def _evaluate(module: str, node: ast.expr, known: Mapping[str, int]) -> int:
    class Inline(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            name = ast.unparse(node)
            return ast.Constant(known[name]) if name in known else self.generic_visit(node)

    value = eval(ast.unparse(Inline().visit(ast.parse(ast.unparse(node), mode="eval").body)), {})
    if type(value) is not int:
        raise Problem(f"{module}, line {node.lineno}: in firmware, Final is for integers only")
    return value


class _Edits:
    """Replacements in a source, by the byte columns that `ast` reports."""

    def __init__(self, source: str) -> None:
        self.lines = source.encode().split(b"\n")
        self.pending: list[tuple[int, int, int, int, str]] = []

    def replace(self, node: Any, text: str) -> None:
        self.pending.append(
            (node.lineno - 1, node.col_offset, node.end_lineno - 1, node.end_col_offset, text)
        )

    def rename(self, node: Any, name: str) -> None:
        old, line, start = renaming.name_of(node), node.lineno - 1, node.col_offset
        if isinstance(node, ast.Attribute):
            line, start = (node.end_lineno or 0) - 1, (node.end_col_offset or 0) - len(old)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            start += len("def " if isinstance(node, ast.FunctionDef) else "class ")
        self.pending.append((line, start, line, start + len(old), name))

    def result(self) -> str:
        for first, start, last, end, text in sorted(self.pending, reverse=True):
            joined = self.lines[first][:start] + text.encode() + self.lines[last][end:]
            self.lines[first : last + 1] = [joined] + [b""] * (last - first)
        return b"\n".join(self.lines).decode()
