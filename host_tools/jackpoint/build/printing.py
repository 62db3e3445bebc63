"""Writes a tree out with each statement on its first line in the source, where a traceback should point."""

import ast
import copy

_BLOCKS = ("body", "handlers", "orelse", "finalbody")


def source(tree: ast.Module) -> str:
    lines: list[str] = []
    for statement in tree.body:
        _write(statement, "", lines)
    return "\n".join(lines) + "\n"


def _put(text: str, line: int, lines: list[str]) -> None:
    lines += [""] * (line - 1 - len(lines)) + text.split("\n")


def _write(node: ast.stmt | ast.ExceptHandler, indent: str, lines: list[str], before: str = "") -> None:
    line = getattr(node, "lineno", 0)
    if not hasattr(node, "body"):
        _put(indent + _simple(ast.fix_missing_locations(node)), line, lines)
        return
    heading = _heading(node)
    _put("\n".join(indent + before + text for text in heading), line + 1 - len(heading), lines)
    _block(node.body, indent, lines)
    for handler in getattr(node, "handlers", ()):
        _write(handler, indent, lines)
    otherwise = getattr(node, "orelse", [])
    if isinstance(node, ast.If) and len(otherwise) == 1 and isinstance(otherwise[0], ast.If):
        _write(otherwise[0], indent, lines, "el")
        return
    for keyword, block in (("else", otherwise), ("finally", getattr(node, "finalbody", []))):
        if block:
            _put(f"{indent}{keyword}:", 0, lines)
            _block(block, indent, lines)


def _simple(node: ast.AST) -> str:
    """MicroPython makes no tuple for `a, b = c, d`, unless it has the brackets that `unparse` would add."""
    match node:
        case ast.Assign([ast.Tuple([_, _, *_] as targets)], ast.Tuple([_, _, *_] as values)):
            return " = ".join(ast.unparse(ast.List(side, ast.Load()))[1:-1] for side in (targets, values))
    return ast.unparse(node)


def _block(statements: list[ast.stmt], indent: str, lines: list[str]) -> None:
    for statement in statements or [ast.Pass()]:
        _write(statement, indent + "    ", lines)


def _heading(node: ast.AST) -> list[str]:
    """The line that ends in a colon, after any decorators."""
    bare = copy.copy(node)
    for block in _BLOCKS:
        if hasattr(bare, block):
            setattr(bare, block, [])
    return ast.unparse(ast.fix_missing_locations(bare)).strip().split("\n")
