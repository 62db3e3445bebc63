"""Finds names that nothing defines. Python itself notices one only when its line is run."""

import ast
import builtins
import difflib
import importlib
import inspect
import symtable
from collections.abc import Iterable, Iterator, Mapping
from types import ModuleType
from typing import Any

from jackpoint.games.scenario import Scenario
from jackpoint.maker.ruleset_kit.findings import Copy, Finding
from jackpoint_rules import words as shared
from jackpoint_rules.dice import replaying

_FUNCTIONS = (ast.FunctionDef, ast.Lambda)


def _finding(complaint: str, name: str, known: Iterable[str], file: str, line: int) -> Finding:
    near = difflib.get_close_matches(name, list(known), 1)
    return Finding("mistake", complaint + (f". Did you mean {near[0]}?" if near else ""), file, line)


def _scopes(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    yield table
    for inner in table.get_children():
        yield from _scopes(inner)


def names(copy: Copy, trees: Mapping[str, ast.Module]) -> Iterator[Finding]:
    for file, path in copy.files().items():
        nodes = list(ast.walk(trees[file]))
        if any(isinstance(node, ast.alias) and node.name == "*" for node in nodes):
            continue
        scopes = list(_scopes(symtable.symtable(path.read_text("utf-8"), file, "exec")))
        defined = {*dir(builtins), "__file__", "__path__"} | {
            symbol.get_name()
            for scope in scopes
            for symbol in scope.get_symbols()
            if (scope is scopes[0] or symbol.is_declared_global())
            and (symbol.is_assigned() or symbol.is_imported())
        }
        for scope in scopes:
            for symbol in scope.get_symbols():
                name = symbol.get_name()
                # symtable calls every name global in a function whose own name is `top`.
                is_own = symbol.is_parameter() or symbol.is_assigned() or symbol.is_imported()
                if symbol.is_global() and symbol.is_referenced() and not is_own and name not in defined:
                    lines = [node.lineno for node in nodes if isinstance(node, ast.Name) and node.id == name]
                    if lines := [line for line in lines if line >= scope.get_lineno()]:
                        known = {*defined, *scope.get_identifiers()} - {name}
                        yield _finding(f"the name {name} is not defined", name, known, file, min(lines))


def _mentioned(trees: Mapping[str, ast.Module]) -> set[str]:
    """All that could be a field of the run without being on its class: set by a rule, or by a scenario."""
    found = set(Scenario.model_fields)
    for node in (node for tree in trees.values() for node in ast.walk(tree)):
        match node:
            case (
                ast.Attribute(attr=name, ctx=ast.Store())
                | ast.Constant(str(name))
                | ast.keyword(str(name))
                | ast.AnnAssign(ast.Name(name))
            ):
                found.add(name)
    return found


def _is_for_types(node: ast.If) -> bool:
    return ast.unparse(node.test).endswith("TYPE_CHECKING")


def _attributes(node: ast.AST, known: dict[str, Any], run: Any) -> Iterator[tuple[ast.Attribute, Any]]:
    """Each that is read from a module, from the run or from its dice, with what it is read from."""
    if isinstance(node, _FUNCTIONS):
        inside = list(ast.walk(node))
        stored = {each.id for each in inside if isinstance(each, ast.Name) and type(each.ctx) is ast.Store}
        given = {each.arg: each.annotation for each in inside if isinstance(each, ast.arg)}
        runs = [name for name, kind in given.items() if kind and ast.unparse(kind).split(".")[-1] == "Run"]
        runs += ["run"] * ("run" in given and not given["run"])
        known = {name: value for name, value in known.items() if name not in stored and name not in given}
        known |= {name: run for name in runs if name not in stored}
    if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
        first, *rest = ast.unparse(node.value).split(".")
        owner = known.get(first)
        for name in rest:
            owner = getattr(owner, name, None)
        if isinstance(owner, ModuleType) or owner is run or owner is run.dice:
            yield node, owner
    annotations = getattr(node, "annotation", None), getattr(node, "returns", None)  # which are never run
    for child in ast.iter_child_nodes(node):
        if child not in annotations and not (isinstance(child, ast.If) and _is_for_types(child)):
            yield from _attributes(child, known, run)


def attributes(copy: Copy, trees: Mapping[str, ast.Module], run: Any) -> Iterator[Finding]:
    """`run` is a new state. The modules must be importable."""
    declared = (name for kind in type(run).__mro__ for name in inspect.get_annotations(kind))
    mentioned, run.dice = {*_mentioned(trees), *declared}, replaying(())
    for file, tree in trees.items():
        module = vars(importlib.import_module(copy.module(file)))
        modules = {name: value for name, value in module.items() if isinstance(value, ModuleType)}
        for node, owner in _attributes(tree, modules, run):
            if hasattr(owner, node.attr) or (owner is run and node.attr in mentioned):
                continue
            complaint = f"{ast.unparse(node)} is not defined"
            if file == "rules/__init__.py" and owner is module.get("words") and hasattr(shared, node.attr):
                complaint += ", since in this file your own words/ has taken that name. Import it `as shared`"
            yield _finding(complaint, node.attr, dir(owner), file, node.lineno)
