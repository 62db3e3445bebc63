import pytest

from jackpoint_rules import hooks, loader
from jackpoint_rules.dice import replaying
from jackpoint_rules.kit import control
from tests.support import games


class Sections:
    def __init__(self, ruleset):
        self.sections = games.stored(games.sample(ruleset).sections())

    def section(self, number):
        return self.sections[number]


def test_each_named_control_is_the_tuple_that_a_ruleset_may_write_itself():
    named = [control.number(300, "rating", 0, 9), control.switch(301, 16), control.action(302, "gm.relieve")]
    assert named == [(300, "rating", 0, 9), (301, 16), (302, "gm.relieve")]


@pytest.mark.parametrize("ruleset", games.SAMPLES)
def test_a_number_control_names_a_stored_field_since_a_board_knows_no_alias(ruleset):
    run = loader.module(f"jackpoint_rules.{ruleset}").start(Sections(ruleset), replaying([]))
    defaults = [
        getattr(type(thing), each[control.HOW])
        for thing in [run.decker, *run.things]
        for each in hooks.controls(run, thing)
        if control.is_number(each)
    ]
    assert {type(default) for default in defaults} == {int}
