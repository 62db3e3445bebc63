"""Every game's generator gives systems that can be played, and rolls one part again by itself."""

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games import campaign_rules, scenario
from jackpoint.games.generating import businesses
from jackpoint.games.generator_rules import USUAL_CODE, USUAL_DIFFICULTY, Order
from jackpoint.games.story import subjects
from tests.support.every_game import in_each_kit_game, in_every_game, job_of, rolled


@in_each_kit_game
def test_any_business_at_any_difficulty_fits_a_deck_and_has_something_to_take_and_to_work(game):
    levels = campaign_rules.generator_of(game).difficulties
    for seed, business in enumerate(businesses.NAMES * len(levels)):
        system = rolled(game, None, seed, levels[seed // len(businesses.NAMES)], business=business)
        played = scenario.check(job_of(game, system), business)
        scenario.compile_for_deck(played)
        told = list(played.story_subjects())
        assert any(each.kind == subjects.FILE and each.text for each in told)
        assert any(each.positions[1:] for each in told)
        assert "{" not in campaign_rules.sheets_of(game).system_text(system, whole=True)


@in_every_game
def test_a_seed_gives_the_same_system_and_a_name_that_is_free(game):
    assert rolled(game) == rolled(game) != rolled(game, seed=2)
    for business in ("bank", "none"):
        taken = rolled(game, business=business).name
        order = Order(None, USUAL_CODE, USUAL_DIFFICULTY, 1, business=business)
        assert campaign_rules.generator_of(game).generate(order, taken.__eq__).name != taken


@in_each_kit_game
def test_each_part_can_be_rolled_again_and_the_story_changes_no_figure(game):
    first, rules = rolled(game, "Annex"), campaign_rules.sheets_of(game)
    for part in campaign_rules.generator_of(game).parts():
        again = [rolled(game, "Annex", rerolls=[part] * times) for times in range(1, 9)]
        assert any(each != first for each in again), part
        if part == "story":
            assert {rules.stat_line(each) for each in again} == {rules.stat_line(first)}
        else:
            assert {getattr(each, rules.part.text) for each in again} == {getattr(first, rules.part.text)}


@in_each_kit_game
def test_the_hardest_are_rated_higher_than_the_easiest(game):
    def height(difficulty):
        sheets = [rolled(game, "Annex", seed, difficulty).model_dump(mode="json") for seed in range(20)]
        ladder = campaign_rules.sheets_of(game).ladder
        places = [r.scale.index(each[r.key]) for sheet in sheets for r in ladder for each in r.holders(sheet)]
        return sum(places) / len(places)

    easiest, *_, hardest = campaign_rules.generator_of(game).difficulties
    assert height(hardest) > height(easiest)


@in_every_game
@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"difficulty": "silly"}, "unknown difficulty"),
        ({"code": "plaid"}, "unknown .* 'plaid'"),
        ({"rerolls": ["moon"]}, "unknown part"),
        ({"business": "bnak"}, "Did you mean 'bank'"),
        ({"owner": "x" * 41}, "at most 40"),
        ({"name": "x" * 61}, "a name may have 60"),
    ],
)
def test_an_order_that_makes_no_sense_is_refused(game, change, told):
    order = Order(None, USUAL_CODE, USUAL_DIFFICULTY, 1)._replace(**change)
    with pytest.raises(Problem, match=told):
        campaign_rules.generator_of(game).generate(order, lambda name: False)


@in_each_kit_game
def test_two_rolled_places_with_the_same_files_and_devices_make_one_scenario(game):
    twins = [rolled(game, name) for name in ("North", "South")]
    assert scenario.compile_for_deck(scenario.check(job_of(game, *twins), game)).file().ruleset == game
