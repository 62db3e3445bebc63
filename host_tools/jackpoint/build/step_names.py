"""Lets a family's saved steps have short names, like its other functions.

Journals know a step by its long name. So the family gets a dict, `STEPS`, in which `State.call` looks first.
Its keys leave the heap with the family, as the name of a function would not.
"""

import ast
from collections.abc import Set

from jackpoint.build.plans import Plans
from jackpoint.build.program import Program, Symbol
from jackpoint.build.renaming import Globals


def worth_keeping(program: Program, plans: Plans, steps: Set[Symbol], nameless: Set[str]) -> set[Symbol]:
    """Those of resident modules, and those whose names the heap holds for something else."""
    held = {step.name for step in steps if step.module not in plans.lazy}
    for module, tree in program.trees.items():
        if plans.on_a_board(module) not in nameless:
            held.update(plans.on_a_board(module).split("."))
        attributes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
        held.update(node.attr for node in attributes if node not in program.spelled)
    return {step for step in steps if step.name in held}


def add_tables(program: Program, names: Globals, steps: Set[Symbol]) -> None:
    for module in {step.module for step in steps}:
        short = {step.name: names.of(step) for step in sorted(steps) if step.module == module}
        if entries := [f"{name!r}: {new}" for name, new in short.items() if new != name]:
            program.trees[module].body += ast.parse(f"STEPS = {{{', '.join(entries)}}}").body
