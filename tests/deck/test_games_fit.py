"""What SR6, Sinless and Savage Worlds put on the deck fits its panel."""

import pytest

from jackpoint.games import scenario
from jackpoint_rules import loader
from tests.support import games, laid_out
from tests.support.wanderer import every_menu

pytestmark = pytest.mark.parametrize("ruleset", games.SAMPLES)


def menus(ruleset, change):
    """Each different one, all through some random runs."""
    rules, met = loader.module(f"jackpoint_rules.{ruleset}"), set()
    for seed in (1, 3, 7):
        file = scenario.compile_for_deck(change(games.varied(ruleset, seed))).file()
        for step, (state, *_) in enumerate(games.wander(rules, file, seed)):
            if state.agenda or step % 6 == 0:
                for path, menu in every_menu(rules, state).items():
                    if repr(menu) not in met:
                        met.add(repr(menu))
                        yield rules, state, path


def test_no_line_of_the_sample_is_cut_short(ruleset):
    assert {
        line for menu in menus(ruleset, lambda sample: sample) for line in laid_out.cut_short(*menu)
    } == set()


def test_with_the_longest_names_every_fact_and_form_can_be_read_whole(ruleset):
    for menu in menus(ruleset, games.with_longest_names):
        assert laid_out.cut_short(*menu, facts_only=True) == []
