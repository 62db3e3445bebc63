"""Deletes the two attributes that each class and module is given, so that its own can have their slots."""

import ast
from collections.abc import Mapping

from jackpoint.build import renaming

_GIVEN = {"__module__", "__qualname__"}


def strip_classes(trees: Mapping[str, ast.Module]) -> None:
    """They stay if any module might read them."""
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    if not _GIVEN & renaming.in_strings(trees).union(map(renaming.name_of, nodes)):
        for node in (each for each in nodes if isinstance(each, ast.ClassDef)):
            deletion = ast.Delete([ast.Name(name, ast.Del()) for name in sorted(_GIVEN)])
            node.body.insert(_first_free_line(node), deletion)


def strip_modules(trees: Mapping[str, ast.Module]) -> None:
    """`__name__` and `__file__` stay in a package, whose name `import` reads, and where they are spelled."""
    packages = {module.rpartition(".")[0] for module in trees}
    for module, tree in trees.items():
        spelled = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        if tree.body and module not in packages and not spelled & {"__name__", "__file__"}:
            tree.body.insert(0, ast.Expr(ast.parse("globals().clear()", mode="eval").body))


def _first_free_line(node: ast.ClassDef) -> int:
    """The place in its body where one more statement moves no other off its line."""
    line = node.lineno
    for place, statement in enumerate(node.body):
        if min(each.lineno for each in (statement, *getattr(statement, "decorator_list", ()))) > line + 1:
            return place
        line = statement.end_lineno or statement.lineno
    return len(node.body)
