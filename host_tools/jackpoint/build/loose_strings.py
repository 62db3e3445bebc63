"""Keeps a family's short strings from becoming names, which would stay in the heap when it has gone.

The compiler makes a name of a short string, unless that is in a tuple. So `"boots"` becomes `("boots",)[0]`.
"""

import ast
from collections.abc import Iterator, Mapping, Set

from jackpoint.build import renaming
from jackpoint.build.name_table import LONGEST_STRING
from jackpoint.build.program import bindings


def loosen(trees: Mapping[str, ast.Module], passing: Set[str], nameless: Set[str] = frozenset()) -> None:
    """`passing` are the modules that do not stay. A string that is a name anyway is left as it is."""
    names = {name for tree in trees.values() for name in _identifiers(tree)}
    names.update(name for module in trees.keys() - nameless for name in module.split("."))
    names.update(text for module, tree in trees.items() if module not in passing for text in _strings(tree))
    for module in passing:
        _Loosening(names | {"", " ", "\n"}).visit(trees[module])


def _identifiers(tree: ast.Module) -> Iterator[str]:
    """Those that reach the bytecode, as a local's does not."""
    yield from (name for statement in tree.body for name, _ in bindings(statement))
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            yield from (name for statement in node.body for name, _ in bindings(statement))
        elif isinstance(node, ast.keyword):
            yield node.arg or ""
        elif not isinstance(node, ast.Name):
            yield renaming.name_of(node)


def _strings(tree: ast.AST) -> Iterator[str]:
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif not _is_constant(node):
            yield from _strings(node)


def _is_constant(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) or (
        isinstance(node, ast.Tuple) and all(map(_is_constant, node.elts))
    )


class _Loosening(ast.NodeTransformer):
    def __init__(self, names: Set[str]) -> None:
        self.names = names

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        return node if _is_constant(node) else self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        text = node.value
        if not isinstance(text, str) or len(text.encode()) > LONGEST_STRING or text in self.names:
            return node
        return ast.Subscript(ast.Tuple([node], ast.Load()), ast.Constant(0), ast.Load())
