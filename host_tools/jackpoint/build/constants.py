"""Writes each `Final` in where it is used, because a module of 300 would cost 12 KB of heap.

A constant is an integer, a *group* (a tuple of them), or a *lookup* (a dict from integers to integers,
groups or a game's functions). A lookup becomes tuples, which are smaller than a dict and keep their order.
"""

import ast
from typing import Any

from jackpoint.build.program import Packed, Pass, Program, Symbol

_READS_KEYS = ("list", "max", "min", "sorted", "tuple", "enumerate")


def is_final(node: ast.AST | None) -> bool:
    annotation = node.annotation if isinstance(node, ast.AnnAssign) and node.value else None
    plain = annotation.value if isinstance(annotation, ast.Subscript) else annotation
    return isinstance(plain, ast.Name) and plain.id == "Final"


class Constants:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.values: dict[Symbol, Any] = {}
        for module, definitions in program.definitions.items():
            for name, node in definitions.items():
                if is_final(node):
                    self._value(Symbol(module, name))

    def _value(self, symbol: Symbol) -> Any:
        node = self.program.definition(symbol)
        if isinstance(node, ast.FunctionDef):
            return symbol
        if symbol not in self.values:
            if not (isinstance(node, ast.AnnAssign) and node.value and is_final(node)):
                raise NameError(f"{symbol.name} is not one")
            self.values[symbol] = self.evaluate(symbol.module, node.value)
        return self.values[symbol]

    def evaluate(self, module: str, node: ast.expr) -> Any:
        scope: dict[str, Any] = {}

        def filled_in(part: Any) -> Any:
            if isinstance(part, list):
                return [filled_in(each) for each in part]
            if not isinstance(part, ast.AST):
                return part
            if symbol := self.program.meanings.get(part):
                scope[name := f"_{len(scope)}_{symbol.name}"] = self._value(symbol)
                return ast.Name(name, ast.Load())
            return type(part)(**{field: filled_in(value) for field, value in ast.iter_fields(part)})

        try:
            expression = ast.fix_missing_locations(ast.Expression(filled_in(node)))
            value = eval(compile(expression, module, "eval"), scope)
        except NameError as error:
            raise self.program.problem(module, node, f"a constant is made of constants: {error}") from None
        if value is ...:
            raise self.program.problem(
                module, node, "this word has no number yet. Run `jackpoint rulesets number`"
            )
        parts = [*value, *value.values()] if isinstance(value, dict) else [value]
        if not all(map(_is_plain, parts)):
            complaint = "in firmware, Final is for integers only, alone or in a tuple or a dict"
            raise self.program.problem(module, node, complaint)
        return value


def _is_plain(value: Any) -> bool:
    return type(value) in (int, Symbol) or (type(value) is tuple and all(map(_is_plain, value)))


def literal(value: Any) -> ast.expr:
    if isinstance(value, Symbol):
        return Packed(value)
    return ast.Tuple([*map(literal, value)], ast.Load()) if isinstance(value, tuple) else ast.Constant(value)


def _method(owner: ast.expr, name: str, argument: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(owner, name, ast.Load()), [argument], [])


def _place(group: tuple[int, ...], member: ast.expr) -> ast.expr:
    if isinstance(member, ast.Constant):
        return ast.Constant(group.index(member.value))
    if group and type(group[0]) is int and group == tuple(range(group[0], group[0] + len(group))):
        return ast.BinOp(member, ast.Sub(), ast.Constant(group[0]))
    return _method(literal(group), "index", member)


class Inlining(Pass):
    def __init__(self, program: Program, constants: Constants) -> None:
        super().__init__(program)
        self.values = constants.values

    def _held(self, node: ast.AST) -> Any:
        symbol = self.program.meanings.get(node)
        return self.values.get(symbol) if symbol else None

    def _keys(self, node: ast.expr) -> ast.expr:
        held = self._held(node)
        return literal(tuple(held)) if isinstance(held, dict) else node

    def visit_Module(self, node: ast.Module) -> ast.AST:
        node.body = [statement for statement in node.body if not is_final(statement)]
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        held = self._held(node)
        if not isinstance(node.ctx, ast.Load):
            hidden = isinstance(node, ast.Name) and self.program.followed(Symbol(self.module, node.id))
            if held is not None or hidden in self.values:
                raise self.problem(node, f"{ast.unparse(node)} is a constant")
        if isinstance(held, dict):
            raise self.problem(
                node, "a lookup takes only [], in, for, len, items(), values() and get(name, name)"
            )
        return self.generic_visit(node) if held is None else literal(held)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self.visit_Name(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if isinstance(node.ops[-1], ast.In | ast.NotIn):
            node.comparators[-1] = self._keys(node.comparators[-1])
        return self.generic_visit(node)

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        node.iter = self._keys(node.iter)
        return self.generic_visit(node)

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        return self.visit_For(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        held = self._held(node.value)
        if held is None or not isinstance(node.ctx, ast.Load):
            return self.generic_visit(node)
        index = self.visit(node.slice)
        if isinstance(index, ast.Constant):
            return literal(held[index.value])
        if isinstance(held, dict):
            held, index = tuple(held.values()), _place(tuple(held), index)
        return ast.Subscript(literal(held), index, ast.Load())

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node.func, node.args:
            case ast.Subscript(value=lookup), _ if isinstance(self._held(lookup), dict):
                self.generic_visit(node)
                return self.through_the_run(node.func, node)
            case ast.Attribute(value=group, attr="index"), [member] if isinstance(self._held(group), tuple):
                return _place(self._held(group), self.visit(member))
            case ast.Attribute(value=lookup, attr="items" | "values" as view), [] if self._held(lookup):
                return literal(tuple(getattr(self._held(lookup), view)()))
            case ast.Attribute(value=lookup, attr="get"), [
                ast.Name() as key,
                ast.Name() | ast.Constant() as default,
            ] if self._held(lookup):
                known = ast.Compare(self.program.twin(key), [ast.In()], [lookup])
                return self.generic_visit(ast.IfExp(known, ast.Subscript(lookup, key, ast.Load()), default))
            case ast.Name(id="len"), [group] if self._held(group) is not None:
                return ast.Constant(len(self._held(group)))
            case ast.Name(id=name), [lookup] if name in _READS_KEYS:
                node.args = [self._keys(lookup)]
        return self.generic_visit(node)
