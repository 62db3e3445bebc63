"""The firmware's source leaves the encoding to the build."""

import ast
import functools

import pytest

from jackpoint.base import catalogue
from jackpoint.build import firmware
from jackpoint.build.constants import Constants
from jackpoint.build.program import BUILDING, Program

_SUMS = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod)
_ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)

# Each sets one object's fields, as the rarely used half of its class or as a stand-in for the pins.
HALVES = {
    "board.callers": "server",
    "board.wifi_join": "radio",
    "parts.benchmark": "buttons",
    "parts.four_buttons": "buttons",
    "rows": "canvas",
    "store.current_run": "store",
    "store.free_space": "store",
    "store.reading": "journal",
    "store.resuming": "game",
    "store.starting": "store",
    "sync.following": "sync",
    "sync.requests": "sync",
    "sync.screen_copy": "canvas",
    "sync.sending": "sync",
    "ui.animation": "navigator",
    "ui.guessing": "navigator",
    "ui.interruptions": "navigator",
    "ui.opening": "navigator",
}


@functools.cache
def program():
    texts = {
        name: (catalogue.DECK.parent / path).read_text("utf-8") for name, path in firmware.sources().items()
    }
    return Program(texts | {BUILDING: ""})


def sums_on_words(program):
    values = Constants(program).values

    def is_word(node):
        symbol = program.meanings.get(node)
        return symbol and "words" in symbol.module.split(".") and type(values.get(symbol)) is int

    for module, tree in program.trees.items():
        for node in ast.walk(tree):
            match node:
                case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right) if isinstance(op, _SUMS):
                    parts = [left, right]
                case ast.Compare(left, ops, rest) if any(isinstance(op, _ORDERS) for op in ops):
                    parts = [left, *rest]
                case ast.Call(ast.Name("range"), parts):
                    pass
                case _:
                    parts = []
            if any(map(is_word, parts)):
                yield f"{module}:{node.lineno}: {ast.unparse(node)}"


def test_no_rule_counts_on_the_number_of_a_word():
    assert list(sums_on_words(program())) == []


@pytest.mark.parametrize("line", ["(word - ops.LOGON) // 30", "word >= ops.LOGON", "range(ops.LOGON, 9)"])
def test_a_sum_on_a_word_would_be_found(line):
    sources = {"game.words.ops": "LOGON: Final = 400", "game.rule": f"from game.words import ops\n{line}"}
    assert len(list(sums_on_words(Program(sources)))) == 1


def test_no_step_or_family_is_named_in_a_string():
    found = [
        f"{module}:{node.lineno}"
        for module, tree in program().trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("call", "then", "family", "once")
        if node.args and isinstance(getattr(node.args[0], "value", None), str)
    ]
    assert found == []


def test_a_deck_module_sets_only_the_fields_of_its_own_objects():
    shared, found = (
        {"buttons", "canvas", "game", "journal", "navigator", "radio", "server", "store", "sync"},
        [],
    )
    for module, tree in program().trees.items():
        for node in ast.walk(tree) if module.startswith("jackpoint_deck.") else ():
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                owner = ast.unparse(node.value).rpartition(".")[2]
                if owner in shared and owner != HALVES.get(module.removeprefix("jackpoint_deck.")):
                    found.append(f"{module}:{node.lineno}: {ast.unparse(node)}")
    assert not found, "\n".join(found)
