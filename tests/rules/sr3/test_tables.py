"""The rows of operations and of IC agree with each other, and with the marks that they use."""

import pytest

from jackpoint_rules.building import Step, absent
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import combat

CALLS_FOR = {"act": marks.CUNNING, "watch": marks.WATCHES, "tick": marks.TICKS, "react": marks.GUARDS}


@pytest.mark.parametrize("word", sorted(IC))
def test_a_kind_of_ic_has_just_the_functions_that_its_traits_call_for(word):
    kind = IC[word]
    wanted = {name for name, trait in CALLS_FOR.items() if kind.traits & trait}
    wanted |= {"hit"} if kind.traits & (marks.PROACTIVE | marks.CUNNING) == marks.PROACTIVE else set()
    assert {name for name in ("hit", *CALLS_FOR) if getattr(kind, name) is not absent} == wanted
    assert kind.tick is absent or isinstance(kind.tick, Step)


def test_all_that_a_scenario_can_name_has_a_row():
    assert {*combat.KINDS_OF_IC, *combat.WORMS} <= IC.keys()
