import pytest

from jackpoint.base.errors import Problem
from jackpoint.build.lowering import Lowering

NUMBERS = 'from typing import Final\n\nA: Final = 3\n"""Its text."""\nB: Final = A << 1 | 1\n'
USER = """from __future__ import annotations
from typing import TYPE_CHECKING
from pack import numbers
from pack.numbers import (
    A,
)
if TYPE_CHECKING:
    from nowhere import Thing

def _double(amount: Thing, by=2):
    return (lambda: amount * by)()

def answer(start):
    return _double(start - A, by=numbers.B)

def fail():
    raise ValueError
"""


@pytest.fixture
def lowering():
    return Lowering({"pack.numbers": NUMBERS, "pack.user": USER})


def test_lowered_code_needs_no_imports_and_means_the_same(lowering):
    source, scope = lowering.lower("pack.user"), {}
    exec(compile("from __future__ import annotations\n" + source, "user", "exec"), scope)
    assert scope["answer"](5) == 14
    assert not any(word in source for word in ("import", "numbers", "_double", "amount", "start"))
    assert lowering.is_empty("pack.numbers")


def test_lines_keep_their_numbers(lowering):
    assert lowering.lower("pack.user").splitlines().index("    raise ValueError") == 16


def test_a_constant_cannot_be_shadowed():
    with pytest.raises(Problem, match="line 4: A is a constant"):
        Lowering({"m": "from typing import Final\nA: Final = 1\ndef f():\n    A = 2\n"}).lower("m")


BASE = """
class Part:
    def describe(self):
        return "part"

class Cup(Part):
    fullness = 0

    def __init__(self):
        self.fullness = 1

    def topped(self):
        return self.fullness + 1

class Tap:
    def __init__(self):
        self.poured = [2]

    def pour(self, cup):
        self.poured.append(cup.topped())
        return sum(self.poured), cup.describe(), getattr(self, "drip")()

    def drip(self):
        return 0

RESULT = Tap().pour(Cup())
__all__ = ("RESULT",)
"""


def test_on_a_board_a_public_global_is_shortened_and_a_public_attribute_is_not():
    source, scope = Lowering({"kitchen": BASE}, public_too=True).lower("kitchen"), {}
    exec(source, scope)
    assert scope["RESULT"] == (4, "part", 0)
    assert "Tap" not in source
    assert all(name in source for name in ("Cup", "fullness", "drip", "append", "pour", "topped", "describe"))


def test_every_kind_of_block_keeps_its_lines():
    source = """def f(x):
    try:
        with x as y:

            a = (1,
                 2)
    except OSError:
        b = 3
    else:
        c = 4
    finally:
        d = 5
    while x:
        if x:
            e = 6
        elif y:
            g = 7
        else:
            h = 8
"""
    lowered = Lowering({"m": source}).lower("m").splitlines()
    lines = {line.split()[0]: number for number, line in enumerate(lowered, 1) if " = " in line}
    assert lines == {"a": 5, "b": 8, "c": 10, "d": 12, "e": 15, "g": 17, "h": 19}


def test_an_assignment_of_two_values_keeps_the_form_for_which_micropython_makes_no_tuple():
    assert Lowering({"swap": "a, b = b, (a, 1)"}).lower("swap") == "a, b = b, (a, 1)\n"
