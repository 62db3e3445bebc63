"""Packs rows with named fields into tuples, and gives each `alias` of a field the name that is stored.

Both are read as attributes, and only within the game that declares them. The build changes an attribute only
if nothing else there has its name, or if an annotation says what it is read from. Otherwise it refuses.
"""

import ast
import collections
from typing import Any

from jackpoint.build.erasing import arguments
from jackpoint.build.program import Packed, Pass, Program, Symbol, bindings, game_of

_BUILT_IN = {name for kind in (str, bytes, bytearray, int, list, tuple, dict, set) for name in dir(kind)}

ABSENT = "absent"
"""The `kind` of the None that stands for a function which a row lacks."""


class Packing(Pass):
    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.rows: dict[Symbol | None, dict[str, ast.AnnAssign]] = {}
        self.aliases: dict[tuple[str, str], str] = {}
        self.members: dict[str, set[str]] = collections.defaultdict(set)
        self.functions: list[ast.FunctionDef] = []
        for self.module, definitions in program.definitions.items():
            for name, node in definitions.items():
                if isinstance(node, ast.ClassDef):
                    self._note(Symbol(self.module, name), node)
        self.fields = {
            (game_of(row.module), name): row for row in self.rows if row for name in self.rows[row]
        }
        for game, name in self.aliases:
            if self._is_taken(game, name) or (game, name) in self.fields:
                raise program.problem(game, ast.Pass(), f"the alias {name} is also the name of an attribute")

    def _note(self, symbol: Symbol, node: ast.ClassDef) -> None:
        game = game_of(symbol.module)
        if any(self.program.meanings.get(base) == ("typing", "NamedTuple") for base in node.bases):
            fields = {ast.unparse(each.target): each for each in node.body if isinstance(each, ast.AnnAssign)}
            others = {
                name
                for row, held in self.rows.items()
                if row and game_of(row.module) == game
                for name in held
            }
            if others & fields.keys() or any(isinstance(each, ast.FunctionDef) for each in node.body):
                raise self.problem(
                    node, "a row has no methods, and no field that another row of its game has"
                )
            self.rows[symbol] = fields
            return
        for statement in node.body:
            value = getattr(statement, "value", None)
            for name, _ in bindings(statement):
                if not (isinstance(value, ast.Call) and self.program.means(value, "alias")):
                    self.members[game].add(name)
                elif (
                    self.aliases.setdefault((game, name), stored := ast.literal_eval(value.args[0])) != stored
                ):
                    raise self.problem(statement, f"{name} is already an alias of another field")
        stores = [each for each in ast.walk(node) if isinstance(each, ast.Attribute)]
        assigned = {each.attr for each in stores if isinstance(each.ctx, ast.Store)}
        self.members[game] |= {name for name in assigned if (game, name) not in self.aliases}

    def _is_taken(self, game: str, name: str) -> bool:
        """By a class of the game, or one that it can meet: the engine's, the kit's or Python's."""
        top = game.partition(".")[0]
        shared = [
            held
            for held in self.members
            if held.startswith(top) and f"{held}.state" not in self.program.trees
        ]
        return name in _BUILT_IN or any(name in self.members[held] for held in (game, *shared))

    def _annotated(self, annotation: ast.expr | None) -> Symbol | None:
        if isinstance(annotation, ast.BinOp):
            return self._annotated(annotation.left)
        symbol = self.program.meanings.get(annotation) if annotation else None
        return symbol if isinstance(self.program.definition(symbol), ast.ClassDef) else None

    def _class_of(self, node: ast.expr) -> Symbol | None:
        """What the annotations say, if they do. `self` is of a class that is no row."""
        if isinstance(node, ast.Call):
            function = self.program.definition(self.program.meanings.get(node.func))
            return self._annotated(function.returns) if isinstance(function, ast.FunctionDef) else None
        if not isinstance(node, ast.Name) or not self.functions:
            return None
        if node.id == "self":
            return Symbol(self.module, "self")
        declared: dict[int, Symbol | None] = {}
        assigned: dict[ast.AST, Symbol | None] = {}
        for each in ast.walk(self.functions[0]):
            if (isinstance(each, ast.arg) and each.arg == node.id) or (
                isinstance(each, ast.AnnAssign) and ast.unparse(each.target) == node.id
            ):
                declared[each.lineno] = self._annotated(each.annotation)
            elif isinstance(each, ast.Name) and each.id == node.id and isinstance(each.ctx, ast.Store):
                assigned.setdefault(each, None)
            for target, value in _assignments(each):
                if isinstance(target, ast.Name) and target.id == node.id and isinstance(value, ast.Call):
                    assigned[target] = self._class_of(value)
        found = set(declared.values() or assigned.values())
        return found.pop() if len(found) == 1 else None

    def _field(self, node: ast.AST) -> tuple[int, ast.AnnAssign] | None:
        game = game_of(self.module)
        if not isinstance(node, ast.Attribute) or node in self.program.spelled:
            return None
        row = self.fields.get((game, node.attr))
        if row and self._is_taken(game, node.attr):
            known = self._class_of(node.value)
            if not known:
                raise self.problem(node, f"is {ast.unparse(node.value)} a {row.name}? Annotate it")
            row = known if known == row else None
        return (list(self.rows[row]).index(node.attr), self.rows[row][node.attr]) if row else None

    def _pack(self, node: ast.expr) -> Any:
        symbol = self.program.meanings.get(node)
        if self.program.means(node, "absent"):
            return ast.Constant(None, ABSENT)
        if symbol and isinstance(self.program.definition(symbol), ast.FunctionDef):
            return ast.copy_location(Packed(symbol), node)
        return self.program.reference(symbol) if symbol else self.visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.functions.append(node)
        self.generic_visit(node)
        self.functions.pop()
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | None:
        if Symbol(self.module, node.name) in self.rows:
            return None
        node.body = [
            each for each in node.body if not self.program.means(getattr(each, "value", None), "alias")
        ]
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if field := self._field(node):
            return ast.Subscript(self.visit(node.value), ast.Constant(field[0]), node.ctx)
        if node not in self.program.spelled:
            node.attr = self.aliases.get((game_of(self.module), node.attr), node.attr)
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if self._field(node.left):
            node.comparators = [self._pack(each) for each in node.comparators]
            if isinstance(node.ops[0], ast.Is | ast.IsNot) and isinstance(node.comparators[0], Packed):
                raise self.problem(node, "compare a row's function with ==")
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        called = self.program.meanings.get(node.func)
        if fields := self.rows.get(called):
            defaults = {name: field.value for name, field in fields.items() if field.value}
            given = arguments(self, node, list(fields), defaults)
            return ast.Tuple([self._pack(given[name]) for name in fields], ast.Load())
        if isinstance(self.program.definition(called), ast.ClassDef):
            for keyword in node.keywords:
                keyword.arg = self.aliases.get((game_of(self.module), keyword.arg or ""), keyword.arg)
        through_a_row = self._field(node.func)
        self.generic_visit(node)
        return self.through_the_run(node.func, node) if through_a_row else node


def _assignments(node: ast.AST) -> list[tuple[ast.expr, ast.expr]]:
    match node:
        case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
            return list(zip(targets, values, strict=False))
        case ast.Assign(targets=[target], value=value):
            return [(target, value)]
    return []
