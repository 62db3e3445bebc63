"""Imports point one way, and firmware uses only what a board has."""

import ast
import collections
import functools
import graphlib
import re
from pathlib import Path

import pytest

from jackpoint.base import catalogue
from jackpoint.base.old_paths import MOVED
from jackpoint.build import firmware
from jackpoint.build.program import BUILDING
from jackpoint_deck import loading

BLANKED = {"__future__", "typing"}
BUILT_IN = {"binascii", "errno", "gc", "hashlib", "io", "json", "os", "struct", "sys"}
HARDWARE = {"esp32", "machine", "micropython", "neopixel", "network", "select", "socket", "time", "vfs"}
ALLOWED = {
    "jackpoint_deck.board": {"jackpoint_deck", "jackpoint_link", "jackpoint_rules", *BUILT_IN, *HARDWARE},
    "jackpoint_deck": {"jackpoint_deck", "jackpoint_link", "jackpoint_rules", *BUILT_IN},
    "jackpoint_link": {"jackpoint_link", "binascii", "hashlib", "json"},
    "jackpoint_rules": {"jackpoint_rules", "binascii", "gc", "sys"},
}

ROOT = Path(__file__).parents[1]
PACKAGES = {"jackpoint": "host_tools", "jackpoint_deck": "firmware", "jackpoint_link": "firmware"}
# Each may import from its own line and the lines above it.
LINES = {
    "jackpoint": [
        "base",
        "boards games",
        "build campaign",
        "virtual table",
        "maker rig",
        "console cli",
        "__main__",
    ],
    "jackpoint_deck": [
        "buttons canvas framebuf loading oled rows storage words",
        "store",
        "ui",
        "sync",
        "deck",
        "parts",
        "board",
    ],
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
        if module != BUILDING and next(owner for owner in ALLOWED if module.startswith(owner)) == package:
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


@functools.cache
def modules():
    return {
        ".".join(path.relative_to(ROOT / folder).with_suffix("").parts).removesuffix(".__init__"): path
        for package, folder in PACKAGES.items()
        for path in (ROOT / folder / package).rglob("*.py")
    }


def every_import(tree):
    """Inside functions and under `if TYPE_CHECKING` too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@functools.cache
def needs(module, by_name_too=False):
    """The modules that it imports. With `by_name_too`, also those that it names in a string, to load them."""
    tree = ast.parse(modules()[module].read_text("utf-8"))
    found = {name if name in modules() else name.rpartition(".")[0] for name in every_import(tree)}
    if module.removeprefix("jackpoint_deck.") in loading.FAMILIES:
        # A family may name, for its annotations only, the resident class beside it that calls it.
        beside = {name for name in found if name.rpartition(".")[0] == module.rpartition(".")[0]}
        found -= beside - {part for name in imported(tree) for part in (name, name.rpartition(".")[0])}
    if by_name_too and module not in ("jackpoint.base.old_paths", "jackpoint_deck.loading"):
        found |= {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    return found & modules().keys() - {module}


def cycle_in(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


@pytest.mark.parametrize("package", LINES)
def test_a_folder_imports_nothing_from_the_lines_below_it(package):
    line_of = {name: number for number, line in enumerate(LINES[package]) for name in line.split()}
    lines = {name: line_of[name.split(".")[1]] for name in modules() if name.startswith(f"{package}.")}
    upward = [
        (module, other)
        for module, line in lines.items()
        for other in needs(module, by_name_too=True)
        if lines.get(other, 0) > line
    ]
    assert upward == []


def test_no_two_folders_import_each_other_at_any_depth():
    siblings = collections.defaultdict(set)
    for module in modules():
        for other in needs(module):
            ours, theirs = module.split("."), other.split(".")
            parted = [depth for depth, (a, b) in enumerate(zip(ours, theirs, strict=False), 1) if a != b]
            if parted:
                siblings[".".join(ours[: parted[0]])].add(".".join(theirs[: parted[0]]))
    assert cycle_in(siblings) is None


def test_no_files_import_each_other():
    assert cycle_in({module: needs(module) for module in modules()}) is None


def test_no_game_imports_another():
    games = {f"jackpoint.games.{name}" for name in catalogue.rulesets()}
    for module in modules():
        ours, *theirs = (".".join(dotted.split(".")[:3]) for dotted in (module, *needs(module)))
        assert ours not in games or games.intersection(theirs) <= {ours}, module


def test_nothing_in_the_project_uses_an_old_path():
    """Only the table itself does, and the tests that show that the old paths still work."""
    old = re.compile(rf"(?<![\w.])({'|'.join(re.escape(path.replace(':', '.')) for path in MOVED)})\b")
    exempt = (
        "host_tools/jackpoint/base/old_paths.py",
        "tests/released/",
        "tests/companion/test_old_paths.py",
    )
    folders = (".ci", "docs", "examples", "firmware", "hardware", "host_tools", "tests")
    paths = [*ROOT.glob("*"), *(path for folder in folders for path in (ROOT / folder).rglob("*"))]
    found = []
    for path in paths:
        name = path.relative_to(ROOT).as_posix()
        if path.is_file() and path.suffix in ("", ".md", ".py", ".toml") and not name.startswith(exempt):
            text = path.read_text("utf-8", "replace")
            imports = every_import(ast.parse(text)) if path.suffix == ".py" else ()
            found += [(name, used) for used in old.findall("\n".join([text, *imports]))]
    assert found == []
