"""Removes what only readers and type checkers need, and writes in the functions marked `@inline`."""

import ast
from typing import Any

from jackpoint.build.constants import is_final
from jackpoint.build.program import Pass, Program, Symbol

_ABSENT = ("typing", "__future__")


class Erasing(Pass):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module in _ABSENT else node

    def visit_If(self, node: ast.If) -> Any:
        self.generic_visit(node)
        return node.orelse if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING" else node

    def visit_Call(self, node: ast.Call) -> Any:
        is_cast = self.program.meanings.get(node.func) == ("typing", "cast")
        return self.visit(node.args[1]) if is_cast else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        if any(self.program.meanings.get(each) == ("typing", "overload") for each in node.decorator_list):
            return None
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if is_final(node) and node.target in self.program.spelled:
            return node
        return node.value and ast.copy_location(ast.Assign([node.target], self.visit(node.value)), node)


class Expanding(Pass):
    """An `@inline` function is one `return`, which uses each argument once."""

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.inlined: dict[Symbol | None, ast.FunctionDef] = {
            Symbol(module, name): node
            for module, definitions in program.definitions.items()
            for name, node in definitions.items()
            if isinstance(node, ast.FunctionDef) and program.is_decorated(Symbol(module, name), "inline")
        }

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        return None if node in self.inlined.values() else self.generic_visit(node)

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        if self.program.meanings.get(node) in self.inlined:
            raise self.problem(node, f"{ast.unparse(node)} can only be called")
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self.visit_Name(node)

    def visit_Call(self, node: ast.Call) -> Any:
        if self.program.means(node, "awaiting"):
            return self.generic_visit(ast.Tuple(node.args, ast.Load()))
        function = self.inlined.get(self.program.meanings.get(node.func))
        if not function:
            return self.generic_visit(node)
        names = [each.arg for each in function.args.args]
        given = arguments(
            self, node, names, dict(zip(names[::-1], function.args.defaults[::-1], strict=False))
        )
        match function.body:
            case [ast.Return(value=ast.expr() as result)]:
                used = [
                    each.id for each in _in_order(result) if isinstance(each, ast.Name) and each.id in given
                ]
            case _:
                raise self.problem(node, f"{function.name} is @inline, so it must be one return")
        busy = [
            name for name, value in given.items() if any(isinstance(n, ast.Call) for n in ast.walk(value))
        ]
        if busy != [name for name in used if name in busy]:
            raise self.problem(node, f"give {function.name} its {' and '.join(busy)} in the order of its def")
        return self.visit(self._copied(result, given))

    def _copied(self, part: Any, given: dict[str, ast.expr]) -> Any:
        if isinstance(part, list):
            return [self._copied(each, given) for each in part]
        if not isinstance(part, ast.AST):
            return part
        if symbol := self.program.meanings.get(part):
            return self.program.reference(symbol)
        if isinstance(part, ast.Name) and part.id in given:
            return given[part.id]
        return type(part)(**{field: self._copied(value, given) for field, value in ast.iter_fields(part)})


def _in_order(node: ast.AST) -> list[ast.AST]:
    return [node, *(inner for child in ast.iter_child_nodes(node) for inner in _in_order(child))]


def arguments(
    at: Pass, call: ast.Call, names: list[str], defaults: dict[str, ast.expr]
) -> dict[str, ast.expr]:
    """What a call gives for each of these parameters, in the order in which it is written."""
    given = dict(zip(names, call.args, strict=False)) | {each.arg or "": each.value for each in call.keywords}
    counted = len(given) == len(call.args) + len(call.keywords)
    given |= {name: value for name, value in defaults.items() if name not in given}
    if not counted or given.keys() != set(names) or any(isinstance(each, ast.Starred) for each in call.args):
        raise at.problem(call, f"{ast.unparse(call.func)} takes {', '.join(names)}, each written out")
    return given
