"""Any TOML is read or refused at once, and a mistake is placed on its line however the file is laid out."""

import re
import tomllib
import tracemalloc

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from jackpoint.base import toml_file, toml_text
from jackpoint.base.errors import Problem
from jackpoint.games import scenario
from tests.support import sr3

AWKWARD = """\
# a = 1
text = '''
[not.a.heading]
'''
"Quoted.Key" = "[ \\" # "   # ]
[[outer]]
when = 1979-05-27 07:32:00.5
[other]
a . b = [
  1.5, # [
  { c = \"\"\"
x\"\"\"\", d = [] },
]
[[outer]]
[[outer.inner]]
[[outer.inner]]
"\\u0065" = 1
[outer.late]
"""


@pytest.mark.parametrize(
    ("place", "line"),
    [
        (["text"], 2),
        (["not"], 1),
        (["quoted key"], 5),
        (["outer", 0, "when"], 7),
        (["other", "a", "b", 0], 10),
        (["other", "a", "b", 1, "d"], 12),
        (["outer", 1, "absent"], 14),
        (["outer", 1, "inner", 1, "e"], 17),
        (["outer", 1, "late"], 18),
    ],
)
def test_a_value_is_found_on_its_line(place, line):
    assert tomllib.loads(AWKWARD)
    assert toml_text.Lines(AWKWARD).of(place) == line
    assert toml_text.Lines(AWKWARD.replace("\n", "\r\n")).of(place) == line


TEXT = st.text("[]{}.,=#'\"\\\n a", max_size=8)
KEYS = st.sampled_from(["a", "b.[", 'c"', "d e"])
VALUES = st.recursive(
    TEXT | st.floats(0, 9) | st.integers(0, 9),
    lambda parts: st.lists(parts, max_size=3) | st.dictionaries(KEYS, parts, max_size=3),
)


def leaves(value, place=()):
    for key in range(len(value)) if isinstance(value, list) else value:
        if isinstance(value[key], dict | list):
            yield from leaves(value[key], (*place, key))
        else:
            yield value, key, (*place, key)


@given(st.dictionaries(KEYS, VALUES), st.booleans())
def test_a_value_is_on_the_line_where_a_writer_put_it(data, multiline):
    for holder, key, place in leaves(data):
        held, holder[key] = holder[key], "HERE"
        source = tomli_w.dumps(data, multiline_strings=multiline)
        holder[key] = held
        assert toml_text.excess(source) is None
        assert toml_text.Lines(source).of(place) == source.partition("HERE")[0].count("\n") + 1


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("\n" + "a." * 20_000 + "a=1", "line 2: a key is nested too deeply; the limit is 64 parts"),
        ("[" + '"a" . ' * 20_000 + "a]", "line 1: a key is nested too deeply"),
        ("x={" + "a." * 20_000 + "a=1}", "line 1: a key is nested too deeply"),
        ("name = " + "[" * 120 + "]" * 120, "line 1: a value is nested too deeply; the limit is 100 levels"),
        ("name = " + ("{" + "a." * 60 + "a=") * 90 + "1" + "}" * 90, "nested too deeply"),
        ("format = 0x" + "f" * 9000, "line 1: a key or a number is too long"),
        ('a = "' + '\\"' * 100_000, "line 1: not valid TOML: a text lacks its closing quote"),
        ("".join(f"k{n}=1\n" for n in range(201)), "this has 201 keys, and the limit is 200"),
        ("[[systems]]", r"line 1: systems\[1\].name: this is missing"),
        ("name = " + "[" * 100 + "]" * 100, "line 1: name: a list is not text"),
        ("name = “Job”", "line 1: not valid TOML at column 8: .* straight quotes"),
        ("\r\nname =\xa0'Job'", "line 2: not valid TOML at column 7: this is a no-break space"),
        ("name = 'Job'\rformat = 1", "line 1: .* lone carriage return"),
        ("```toml\nname = 'Job'\n```", "line 1: .* take out the ``` lines"),
        ("name = 'a'\nname = 'b'\n", "line 2: .* given already"),
        ("[satlink]\nspeed = nan", "line 2: satlink.speed: nan is not a number"),
    ],
    ids=lambda given: given[:24],
)
def test_a_costly_or_broken_file_is_refused_in_little_memory(source, complaint):
    scenario.model_of("sr3")
    tracemalloc.start()
    try:
        with pytest.raises(Problem, match=complaint):
            scenario.parse(source, "job.toml")
        assert tracemalloc.get_traced_memory()[1] < 10 << 20
    finally:
        tracemalloc.stop()


def test_what_is_in_a_text_or_a_comment_breaks_no_limit():
    noise = "a." * 500 + "[" * 500 + "9" * 500
    assert toml_file.parse(f'# {noise}\na = \'{noise}\'\nb = """\n{noise}"""', "") == {"a": noise, "b": noise}


def test_the_deepest_scenario_that_a_deck_holds_is_within_the_limits():
    ic = {"type": "probe", "rating": 1}
    for _ in range(45):
        ic = {"type": "probe", "rating": 1, "trap": [ic]}
    deepest = sr3.scenario({"sheaf": [{"step": 1, "ic": [ic]}]})
    assert scenario.parse(toml_file.write(deepest.written()), "job.toml") == deepest
    with pytest.raises(ValueError, match=re.escape("a deck holds 48 at once")):
        sr3.scenario({"sheaf": [{"step": 1, "ic": [{"type": "probe", "rating": 1, "trap": [ic]}]}]})


@pytest.mark.parametrize("lines", [12_450, 12_499, 12_500, 40_000])
def test_an_excess_is_found_wherever_it_lies_in_a_long_file(lines):
    assert toml_text.excess("a=1\n" * lines + "b" * 201 + "=1\n")[0] == lines + 1
    assert toml_text.excess("a=1\n" * lines + "b." * 64 + "b=1\n")[0] == lines + 1
