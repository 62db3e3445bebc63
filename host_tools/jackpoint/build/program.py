"""The firmware's modules as syntax trees, with what each name in them refers to."""

import ast
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from jackpoint.base.errors import Problem

BUILDING = "jackpoint_rules.building"
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Symbol(NamedTuple):
    """A name at the top of a module, or with no name the module itself."""

    module: str
    name: str = ""

    def __str__(self) -> str:
        return f"{self.module}.{self.name}".rstrip(".")


class Packed(ast.expr):
    """A game's function, stored as the dotted name by which `State.call` finds it, or as one part of that."""

    _fields = ()

    def __init__(self, symbol: Symbol, part: Literal["whole", "family", "function"] = "whole") -> None:
        super().__init__()
        self.symbol, self.part = symbol, part


_Scope = dict[str, Symbol | None]


class Program:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self.trees = {module: ast.parse(source, module) for module, source in sources.items()}
        self._packages = {name for module in sources for name in _and_parents(module)}
        self.imports: dict[str, dict[str, Symbol]] = {module: {} for module in sources}
        self.definitions: dict[str, dict[str, ast.stmt]] = {module: {} for module in sources}
        self.spelled: dict[ast.AST, Symbol] = {}
        """For a global, or an attribute of a module, the top-level name that it spells."""
        self.meanings: dict[ast.AST, Symbol] = {}
        """The same, with imports followed to the definition."""
        self.handed_out: set[str] = set()
        """The modules that are used as values, so that nobody can tell which of their names are read."""
        for module, tree in self.trees.items():
            self._note_bindings(module, tree)
        for module, tree in self.trees.items():
            self._resolve(module, tree, [], {})

    def problem(self, module: str, node: ast.AST, complaint: str) -> Problem:
        return Problem(f"{module}, line {getattr(node, 'lineno', 1)}: {complaint}")

    def definition(self, symbol: Symbol | None) -> ast.stmt | None:
        return self.definitions.get(symbol.module, {}).get(symbol.name) if symbol else None

    def means(self, node: ast.AST | None, name: str) -> bool:
        """Whether it refers to, or calls, this name in `jackpoint_rules.building`."""
        target = node.func if isinstance(node, ast.Call) else node
        return target is not None and self.meanings.get(target) == (BUILDING, name)

    def is_decorated(self, symbol: Symbol | None, name: str) -> bool:
        found = self.definition(symbol)
        return isinstance(found, ast.FunctionDef) and any(self.means(d, name) for d in found.decorator_list)

    def reference(self, symbol: Symbol) -> ast.Name:
        """A name for something that the module may not have imported. Linking supplies the import."""
        node = ast.Name(str(symbol), ast.Load())
        self.meanings[node] = symbol
        return node

    def twin(self, node: ast.Name) -> ast.Name:
        """The same name, to use in a second place."""
        return self.reference(self.meanings[node]) if node in self.meanings else ast.Name(node.id, ast.Load())

    def imported(self, node: ast.ImportFrom, alias: ast.alias) -> Symbol:
        inner = f"{node.module}.{alias.name}"
        return Symbol(inner) if self.exists(inner) else Symbol(node.module or "", alias.name)

    def exists(self, module: str) -> bool:
        """A folder of modules is a package, even with no `__init__`."""
        return module in self._packages

    def followed(self, symbol: Symbol) -> Symbol:
        while (onward := self.imports.get(symbol.module, {}).get(symbol.name)) and onward != symbol:
            symbol = onward
        return symbol

    def _note_bindings(self, module: str, tree: ast.Module) -> None:
        imports, definitions = self.imports[module], self.definitions[module]
        for statement in tree.body:
            for name, node in bindings(statement):
                if not isinstance(node, ast.ImportFrom):
                    definitions[name] = node if isinstance(node, ast.stmt) else statement
                    continue
                if node.level:
                    raise self.problem(module, node, "import by the whole dotted name")
                alias = next(each for each in node.names if (each.asname or each.name) == name)
                symbol = self.imported(node, alias)
                if name == "*" or imports.setdefault(name, symbol) != symbol:
                    self.handed_out |= {symbol.module, imports.get(name, symbol).module}
        for name in imports.keys() & definitions.keys():
            self.handed_out.add(imports.pop(name).module)

    def _resolve(self, module: str, node: ast.AST, scopes: list[_Scope], in_class: _Scope) -> None:
        """`in_class` is what a class has bound so far, which only its own body can see."""
        if isinstance(node, ast.Name):
            self._resolve_name(module, node, [*scopes, in_class])
        elif isinstance(node, ast.Import):
            self.handed_out.update(name for alias in node.names for name in _and_parents(alias.name))
        elif isinstance(node, ast.ClassDef):
            for outside in (*node.decorator_list, *node.bases):
                self._resolve(module, outside, scopes, in_class)
            bound: _Scope = {}
            for statement in node.body:
                self._resolve(module, statement, scopes, bound)
                for name, binder in bindings(statement):
                    bound[name] = None
                    self.spelled.pop(binder, None)
                    self.meanings.pop(binder, None)
        elif isinstance(node, _FUNCTIONS + _COMPREHENSIONS):
            outer, inner = _by_scope(node)
            for child in outer:
                self._resolve(module, child, scopes, in_class)
            within = [*scopes, self._locals(module, node, inner)]
            for child in inner:
                self._resolve(module, child, within, {})
        else:
            for child in ast.iter_child_nodes(node):
                self._resolve(module, child, scopes, in_class)
            if isinstance(node, ast.Attribute) and (base := self.meanings.get(node.value)) and not base.name:
                inside = f"{base.module}.{node.attr}"
                self.spelled[node] = Symbol(base.module, node.attr)
                self.meanings[node] = (
                    Symbol(inside) if inside in self.trees else self.followed(self.spelled[node])
                )

    def _resolve_name(self, module: str, node: ast.Name, scopes: list[_Scope]) -> None:
        symbol: Symbol | None = Symbol(module, node.id)
        for scope in scopes:
            symbol = scope.get(node.id, symbol)
        if symbol == (module, node.id):
            if node.id not in self.imports[module] and node.id not in self.definitions[module]:
                return
            self.spelled[node] = Symbol(module, node.id)
        if symbol:
            self.meanings[node] = self.followed(symbol)

    def _locals(self, module: str, node: ast.AST, inner: list[ast.AST]) -> _Scope:
        scope: _Scope = {}
        if isinstance(node, _FUNCTIONS):
            scope = {each.arg: None for each in ast.walk(node.args) if isinstance(each, ast.arg)}
        for name, binder in (pair for child in inner for pair in bindings(child)):
            symbol = None
            if isinstance(binder, ast.ImportFrom):
                symbol = self.imported(binder, next(a for a in binder.names if (a.asname or a.name) == name))
            if scope.setdefault(name, symbol) != symbol:
                self.handed_out.update(each.module for each in (symbol, scope[name]) if each)
                scope[name] = None
        for declared in (each for child in inner for each in in_scope(child)):
            if isinstance(declared, ast.Global):
                scope |= {name: Symbol(module, name) for name in declared.names}
                for name in declared.names:
                    self.definitions[module].setdefault(name, declared)
        return scope


def _and_parents(module: str) -> list[str]:
    return [module.rsplit(".", depth)[0] for depth in range(module.count(".") + 1)]


def _by_scope(node: ast.AST) -> tuple[list[ast.AST], list[ast.AST]]:
    """The parts of a function or comprehension that are worked out outside it, and those inside."""
    if isinstance(node, _COMPREHENSIONS):
        first, *others = node.generators
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        return [first.iter], [first.target, *first.ifs, *others, *results]
    if isinstance(node, ast.Lambda):
        return [node.args], [node.body]
    assert isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    return [*node.decorator_list, node.args, *filter(None, [node.returns])], list(node.body)


def in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all inside it, short of the bodies of functions, classes and comprehensions."""
    yield node
    if isinstance(node, _COMPREHENSIONS):
        yield from (each.target for each in ast.walk(node) if isinstance(each, ast.NamedExpr))
    elif not isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
        for child in ast.iter_child_nodes(node):
            yield from in_scope(child)


def bindings(statement: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """Each name that it binds in its own scope, with the node that does."""
    for node in in_scope(statement):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id, node
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.ExceptHandler):
            yield from [(node.name, node)] if node.name else []
        elif isinstance(node, ast.Import | ast.ImportFrom):
            yield from ((alias.asname or alias.name.partition(".")[0], node) for alias in node.names)


def game_of(module: str) -> str:
    """The package, such as `jackpoint_rules.sr3`, in which its steps are looked up."""
    return ".".join(module.split(".")[:2])


class Pass(ast.NodeTransformer):
    """One change to every module."""

    module = ""

    def __init__(self, program: Program) -> None:
        self.program = program

    def run(self) -> None:
        for module, tree in self.program.trees.items():
            self.module = module
            self.visit(tree)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def problem(self, node: ast.AST, complaint: str) -> Problem:
        return self.program.problem(self.module, node, complaint)

    def through_the_run(self, target: ast.expr, call: ast.Call) -> ast.Call:
        """`f(run, ...)` as `run.call(target, ...)`, which loads the family that has the function."""
        if call.keywords or not call.args or not isinstance(call.args[0], ast.Name):
            raise self.problem(call, "pass this the run first, and no keywords")
        if isinstance(target, Packed):
            named = [Packed(target.symbol, "family"), Packed(target.symbol, "function")]
            return ast.Call(ast.Attribute(call.args[0], "_call_in", ast.Load()), [*named, *call.args[1:]], [])
        return ast.Call(ast.Attribute(call.args[0], "call", ast.Load()), [target, *call.args[1:]], [])
