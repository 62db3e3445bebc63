"""The kit's player does each game's jobs by the deck's hints, with moves that the menus offer."""

import functools

import pytest

from jackpoint.games import campaign_rules, scenario
from jackpoint.games.forecasting.job import Forecast
from jackpoint.games.forecasting.playing import SeededDice
from jackpoint.games.kit.menu_search import Search
from jackpoint_rules import engine
from jackpoint_rules.contract import BARRED, OPEN
from jackpoint_rules.dice import Dice
from jackpoint_rules.kit.words import THING
from jackpoint_rules.menu import Menu
from tests.support.every_game import in_each_kit_game, job_of, rolled, sample_of


@functools.cache
def sample(game):
    return scenario.parse(sample_of(game), game)


def outcomes(played, goals=(), runs=12):
    rules = campaign_rules.of(played.ruleset).forecast
    known = rules.goals(played)
    return list(map(rules.player(played, known.chosen(goals), known.bonus), map(str, range(runs))))


@pytest.fixture(autouse=True)
def every_move_is_checked_against_the_menus(monkeypatch):
    apply = engine.apply

    def checked(state, *rest):
        state.offered = False
        return apply(state, *rest)

    monkeypatch.setattr(engine, "apply", checked)


@in_each_kit_game
def test_the_samples_job_gets_done_and_the_decker_gets_out(game):
    known, found = campaign_rules.of(game).forecast.goals(sample(game)), outcomes(sample(game))
    job = [place for place, goal in enumerate(known.usual) if goal not in known.bonus]
    assert any(all(each.achieved[place] for place in job) for each in found)
    assert all(each.finished and each.risks for each in found)


@pytest.mark.parametrize("name", ["cold-storage", "night-market", "mall-dive", "cold-hulk"])
def test_a_worker_plays_each_run_as_the_plain_rules_and_dice_do(name, monkeypatch):
    monkeypatch.setattr(SeededDice, "roll", Dice.roll)
    monkeypatch.setattr(SeededDice, "explode", Dice.explode)
    forecast = Forecast(scenario.read(scenario.SAMPLES / f"{name}.toml"), 12, 1)
    forecast.run()
    play = forecast.rules.player(forecast.scenario, forecast.goals, forecast.bonus)
    assert forecast.played == [play(f"1 forecast {number}") for number in range(12)]


@in_each_kit_game
def test_with_no_goals_the_job_is_a_file_and_a_device_of_a_rolled_system(game):
    easiest = campaign_rules.generator_of(game).difficulties[0]
    for seed in range(3):
        played = scenario.check(job_of(game, rolled(game, "Annex", seed, easiest)), "job")
        assert any(each.achieved == [True, True] for each in outcomes(played, runs=6))
    assert any(each.achieved == [True] for each in outcomes(played, ["Annex"], 6))


@in_each_kit_game
def test_a_higher_shift_makes_the_job_harder(game):
    rules, system = campaign_rules.sheets_of(game), rolled(game, "Annex")

    def score(shift):
        found = outcomes(scenario.check(job_of(game, rules.shifted(system, shift)), "job"))
        return sum(all(each.achieved) - any(each.risks.values()) for each in found)

    assert rules.shifted(system, 0) == system
    assert score(-rules.furthest) > score(rules.furthest)


@in_each_kit_game
def test_real_dice_are_not_waited_for(game):
    played = sample(game)
    at_a_table = played.model_copy(
        update={"house_rules": played.house_rules.model_copy(update={"real_dice": True})}
    )
    assert outcomes(at_a_table, runs=2) == outcomes(played, runs=2)


@in_each_kit_game
def test_another_process_plays_the_same_runs(game):
    forecast = Forecast(sample(game), 10, 7)
    found = forecast.run()
    play = forecast.rules.player(sample(game), forecast.goals, forecast.bonus)
    here = [play(f"7 forecast {number}") for number in range(10)]
    assert [each["share"] for each in found["goals"].values()] == [
        sum(column) / 10 for column in zip(*(each.achieved for each in here), strict=True)
    ]
    assert list(found["chances"]) == ["success", *here[0].risks]


def test_a_hint_is_found_past_a_namesake_and_behind_a_heading_but_not_where_it_is_barred():
    read, crash, heading = 1001, 1002, 1003
    menus = {
        (): Menu(None, [(OPEN, (THING, "Log"), None, (1,)), (OPEN, (THING, "Log"), None, (2,))]),
        (1,): Menu(None, [(BARRED, (crash,), None, (9,))]),
        (2,): Menu(None, [(OPEN, (heading,), None, (3,))]),
        (3,): Menu(None, [(OPEN, (read,), None, (4,))]),
        (4,): Menu(None, [], ((read,), 1, 6, 5)),
    }
    search = Search(menus.__getitem__, lambda form: form.rows[0])
    assert search.find(frozenset(["Log", read])) == (4, 5)
    assert search.find(frozenset(["Log", crash])) is None
