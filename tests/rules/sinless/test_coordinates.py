import itertools
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jackpoint.base.errors import Problem
from jackpoint.games.sinless.coordinates import FARTHEST, read, spell, word
from tests.support.programs import jackpoint

NUMBERS = st.integers(-FARTHEST // 2 + 1, FARTHEST // 2 - 1)


@given(NUMBERS, NUMBERS)
def test_any_two_words_in_any_order_give_the_hex(a, b):
    place = a, b, -a - b
    words = spell(place).split()
    for some in (*itertools.permutations(words, 2), words):
        assert read(" ".join(some)) == [place]


@given(st.integers(-FARTHEST, FARTHEST - 1) | st.sampled_from([-1, 4, 79, 399, 6399, 511999]))
def test_the_words_of_neighbours_differ_in_one_letter(number):
    assert sum(x != y for x, y in zip(word(number, 0), word(number + 1, 0), strict=True)) == 1


def test_three_that_do_not_sum_to_zero_give_a_triangle():
    assert read(spell((1, 2, 3))) == [(1, 2, -3), (1, -4, 3), (-5, 2, 3)]


def test_words_are_read_as_people_type_them():
    a, b, c = spell((7, -2, -5)).split()
    assert read(f" {a.upper()}, {b}/{c}.") == read("+7, -2") == [(7, -2, -5)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("7", "two or three"), ("mall street", "no grid word"), (f"{word(1, 0)} {word(2, 0)}", "same axis")],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(Problem, match=cause):
        read(text)


def test_the_command_turns_numbers_into_words():
    [place] = json.loads(jackpoint("hex", -3, 5, "--json").stdout)
    assert (place["numbers"], read(place["words"])) == ([-3, 5, -2], [(-3, 5, -2)])
