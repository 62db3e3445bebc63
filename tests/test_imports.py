"""Imports point one way, and firmware uses only what a board has."""

import ast

import pytest

from jackpoint import catalogue
from jackpoint.build import firmware

BLANKED = {"__future__", "typing"}
BUILT_IN = {"binascii", "errno", "gc", "hashlib", "io", "json", "os", "struct", "sys"}
HARDWARE = {"esp32", "machine", "micropython", "neopixel", "network", "select", "socket", "time", "vfs"}
ALLOWED = {
    "jackpoint_deck.board": {"jackpoint_deck", "jackpoint_link", "jackpoint_rules", *BUILT_IN, *HARDWARE},
    "jackpoint_deck": {"jackpoint_deck", "jackpoint_link", "jackpoint_rules", *BUILT_IN},
    "jackpoint_link": {"jackpoint_link", "binascii", "hashlib", "json"},
    "jackpoint_rules": {"jackpoint_rules", "gc", "sys"},
}


def imported(node):
    """What is imported when it runs, so not under `if TYPE_CHECKING`."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imported(child)


def imports_under(package):
    for module, path in firmware.sources().items():
        if next(owner for owner in ALLOWED if module.startswith(owner)) == package:
            for name in imported(ast.parse((catalogue.DECK.parent / path).read_text())):
                yield module, name


@pytest.mark.parametrize("package", ALLOWED)
def test_a_firmware_package_imports_only_what_lies_below_it(package):
    allowed = ALLOWED[package] | BLANKED
    assert [pair for pair in imports_under(package) if pair[1].split(".")[0] not in allowed] == []


def test_no_ruleset_imports_another():
    rulesets = {f"jackpoint_rules.{name}" for name in catalogue.rulesets()}
    for module, name in imports_under("jackpoint_rules"):
        ours, theirs = (".".join(dotted.split(".")[:2]) for dotted in (module, name))
        assert theirs == ours or theirs not in rulesets, f"{module} imports {name}"
