"""Builds what a laptop finds out by importing a whole game: `gathered` dicts, and each `table_finder`."""

import ast
from collections.abc import Callable
from typing import Any

from jackpoint.build.program import Pass, Program, Symbol
from jackpoint.build.rows import ABSENT

LOADER = "jackpoint_rules.loader"
_WIDEST_GAP = 32  # between two keys of one table that are tested as one range


class Gathering(Pass):
    """Moves each `GATHERED[key] = row` from its family into the dict's own definition."""

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.dicts: dict[Symbol | None, ast.Dict] = {}
        for module, tree in program.trees.items():
            for node in tree.body:
                if isinstance(node, ast.Assign) and program.means(node.value, "gathered"):
                    node.value = self.dicts[Symbol(module, ast.unparse(node.targets[0]))] = ast.Dict([], [])

    def visit_Module(self, node: ast.Module) -> ast.AST:
        node.body = [each for each in node.body if not (isinstance(each, ast.Assign) and self._moved(each))]
        return node

    def _moved(self, node: ast.Assign) -> bool:
        entries = [each for each in node.targets if isinstance(each, ast.Subscript)]
        entries = [each for each in entries if self.program.meanings.get(each.value) in self.dicts]
        for entry in entries:
            found = self.dicts[self.program.meanings[entry.value]]
            if any(
                isinstance(each, ast.Name) for part in (entry.slice, node.value) for each in ast.walk(part)
            ):
                raise self.problem(node, "a gathered row holds only constants and functions")
            if ast.dump(entry.slice) in [ast.dump(key) for key in found.keys if key]:
                raise self.problem(node, "another row has this key")
            # Such a dict is resident, and nothing reads the function that a row lacks.
            fields = getattr(node.value, "elts", [])
            while fields and getattr(fields[-1], "kind", None) == ABSENT:
                fields.pop()
            found.keys.append(entry.slice)
            found.values.append(node.value)
        return bool(entries)


class Finding(Pass):
    """Turns a `table_finder` into a test of ranges, which loads one table and no other."""

    def __init__(self, program: Program, place_of: Callable[[str, str], int]) -> None:
        """`place_of(module, field)` is the field's place in the rows of that module's game."""
        super().__init__(program)
        self.place_of = place_of

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node

    def visit_Call(self, node: ast.Call) -> Any:
        if not self.program.means(node, "table_finder"):
            return node
        package, field = map(ast.literal_eval, node.args)
        tests = "".join(
            f"{name!r} if {f'key == {low}' if low == high else f'{low} <= key <= {high}'} else "
            for name, low, high in _ranges(self._owners(package, field))
        )
        finder = ast.parse(
            f"lambda key: (name := {tests}None) and load({package + '.'!r} + name)", mode="eval"
        )
        call = next(each for each in ast.walk(finder) if isinstance(each, ast.Call))
        call.func = ast.Attribute(self.program.reference(Symbol(LOADER)), "family", ast.Load())
        self.program.spelled[call.func] = self.program.meanings[call.func] = Symbol(LOADER, "family")
        return finder.body

    def _owners(self, package: str, field: str) -> dict[int, str]:
        owners: dict[int, str] = {}
        for module in [name for name in self.program.trees if name.rpartition(".")[0] == package]:
            self.program.handed_out.add(module)
            name = module.rpartition(".")[2]
            for node in self.program.trees[module].body:
                if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "TABLE":
                    for row in getattr(node.value, "elts", ()):
                        key = ast.literal_eval(row.elts[self.place_of(module, field)])
                        if owners.setdefault(key, name) != name:
                            complaint = f"{owners[key]} has the rows whose `{field}` is the same as one here"
                            raise self.program.problem(module, node, complaint)
        return owners


def _ranges(owners: dict[int, str]) -> list[tuple[str, int, int]]:
    ranges: list[tuple[str, int, int]] = []
    for key, name in sorted(owners.items()):
        joins = ranges and ranges[-1][0] == name and key - ranges[-1][2] <= _WIDEST_GAP
        ranges.append((name, ranges.pop()[1] if joins else key, key))
    return ranges
