from math import comb

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games import scenario
from jackpoint.games.forecasting import figures, job
from jackpoint.games.forecasting.job import Forecast
from jackpoint.games.sr3.forecast import plan, ratings, worker
from jackpoint.games.sr3.generator.host import generate
from jackpoint.games.sr3.sheets import stock

SAMPLE = scenario.read(scenario.SAMPLE)
RATINGS = dict.fromkeys(("access", "control", "index", "files", "slave"), 8)
LEDGER = {"name": "Ledger", "size": 50, "known": True}


def on_a_cable(decker=(), more=(), **host):
    systems = [{"name": "Shed", "code": "green", "security": 4} | RATINGS | host, *more]
    sheet = stock.decker() | {"name": "Kit"} | dict(decker)
    return scenario.check(
        {"name": "Job", "decker": sheet, "jackpoint": {"kind": "illegal"}, "systems": systems}, "job"
    )


def outcomes(played, runs=60, goals=()):
    sections, aims = plan.compiled(played, plan.chosen_goals(played, goals))
    return [worker.play(worker.Sections(sections), aims, str(seed)) for seed in range(runs)]


def share(played, name="success", **options):
    found = outcomes(played, **options)
    return sum(all(each.achieved) if name == "success" else getattr(each, name) for each in found) / len(
        found
    )


def test_the_chance_of_getting_in_is_that_of_the_dice():
    """Six dice and no pool at 11 - 5, against six at a Detection Factor of 5, with four tries."""
    played = on_a_cable({"deck": stock.decker()["deck"] | {"asist": "cold"}}, security=6, access=11)
    assert played.decker.detection_factor == 5

    def hits(count, chance):
        return comb(6, count) * chance**count * (1 - chance) ** (6 - count)

    once = sum(hits(ours, 1 / 6) * hits(theirs, 1 / 3) for ours in range(1, 7) for theirs in range(ours + 1))
    assert share(played, runs=1000) == pytest.approx(1 - (1 - once) ** 4, abs=0.04)


def test_each_danger_shows_only_where_its_ic_is():
    def against(kind):
        sheaf = [{"step": 0, "ic": [{"type": kind, "rating": 12}]}]
        return on_a_cable(
            {"programs": stock.decker()["programs"][:-1]},
            code="red",
            security=10,
            sheaf=sheaf,
            data=[LEDGER | {"size": 700}],
        )

    calm = on_a_cable(data=[LEDGER])
    assert (share(calm), share(calm, "trace"), share(calm, "death")) == (1, 0, 0)
    assert share(against("trace"), "trace") > 0.5
    assert share(against("killer"), "dump") > 0.5
    assert share(against("lethal"), "death") > 0.2
    assert share(against("killer"), "death") == share(against("killer"), "trace") == 0


def test_the_decker_searches_out_a_hidden_host_and_loads_what_is_stored():
    vault = {"name": "Vault", "code": "green", "security": 4, "known": False, "scramble": 4, "data": [LEDGER]}
    stored = [program | {"loaded": False} for program in stock.decker()["programs"]]
    assert share(on_a_cable({"programs": stored}, [vault | RATINGS], links=["Vault"])) > 0.9


def test_defuse_is_used_on_a_data_bomb():
    programs = [
        *stock.decker()["programs"][:-1],
        {"name": "Defuse", "rating": 6},
        {"name": "Analyze", "rating": 5},
    ]
    bombed = [LEDGER | {"bomb": {"rating": 12}}]
    assert share(on_a_cable({"programs": programs}, data=bombed)) > share(on_a_cable(data=bombed)) + 0.3


@pytest.mark.parametrize("code", ["blue", "green", "orange", "red"])
def test_every_run_on_a_generated_host_comes_to_an_end(code):
    programs = [*stock.decker()["programs"], {"name": "Evaluate", "rating": 6}]
    decker = {"karma": 2, "programs": programs, "deck": stock.deck("Fairlight Excalibur")}
    for seed in range(8):
        played = on_a_cable(decker, **generate("Shed", code, "easy", seed).written())
        played.house_rules.real_dice = played.house_rules.table_pace = bool(seed % 2)
        assert all(each.finished for each in outcomes(played, 8, list(plan.targets(played))))


def test_the_result_is_the_same_with_any_number_of_workers(monkeypatch):
    found = []
    for cores in (1, 2):
        monkeypatch.setattr(job.os, "cpu_count", lambda cores=cores: cores)
        forecast = Forecast(SAMPLE, 100, 7)
        found.append(forecast.run())
        assert forecast.done == forecast.total == 100
    assert found[0] == found[1]
    assert list(found[0]["goals"]) == [goal.text for goal in SAMPLE.goals]


def test_suggested_ratings_give_the_chance_that_was_named():
    played = on_a_cable(data=[LEDGER])
    suggestion = Forecast(played, 150, 1, difficulty="50%").run()["suggestion"]
    assert suggestion["reached"]
    assert share(ratings.shifted(played, suggestion["shift"]), runs=300) == pytest.approx(0.5, abs=0.15)


def test_seven_steps_move_each_rating_of_a_host_by_one_and_no_grid():
    rtg, _, host = ratings.shifted(SAMPLE, 7).systems
    assert (rtg, host.ratings) == (SAMPLE.systems[0], [10, 11, 10, 10, 9, 7])
    assert [step.ic[0].rating for step in host.sheaf] == [5, 5, 6, 8, 9]


def test_a_decker_with_no_way_in_is_pointed_out():
    played = SAMPLE.model_copy(deep=True)
    played.satlink.accounts, played.decker.programs = [], []
    found = Forecast(played, 10, 1).run()
    assert found["chances"]["success"]["share"] == 0
    assert sum("never got a link" in remark for remark in found["remarks"]) == 1


def test_a_goal_that_nothing_leads_to_is_pointed_out():
    island = {"name": "Island", "code": "blue", "security": 4} | RATINGS
    assert plan.out_of_reach(on_a_cable(more=[island]), ["Shed", "Island"]) == ["Island"]


def test_the_sourcebook_satellites_are_a_way_in_too():
    sheet = SAMPLE.written() | {"satlink": {"rules": "sourcebook"}}
    sheet["decker"]["programs"][-1] = {"name": "Satellite Link", "rating": 4, "loaded": False}
    played = scenario.check(sheet, "job")
    assert plan.out_of_reach(played, ["Manifest 4471"]) == []
    assert share(played, goals=["Manifest 4471"]) > 0.7


def test_an_order_that_makes_no_sense_is_refused():
    with pytest.raises(Problem, match="Did you mean 'Gate camera'"):
        Forecast(SAMPLE, 10, 1, ["camera"])
    with pytest.raises(Problem, match="unknown difficulty"):
        Forecast(SAMPLE, 10, 1, difficulty="150%")


@pytest.mark.parametrize(("hits", "runs"), [(0, 20), (15, 148), (81, 263)])
def test_each_end_of_an_interval_lies_1_96_standard_errors_from_the_share(hits, runs):
    found = figures.share(hits, runs)
    for end in (found.low, found.high):
        assert abs(found.share - end) == pytest.approx(1.96 * (end * (1 - end) / runs) ** 0.5, abs=0.0002)


def test_a_spread_of_one_to_a_hundred():
    found = figures.spread(range(1, 101))
    assert (found.mean, found.error, found.median, found.low, found.high) == (50.5, 5.69, 50, 5, 95)
    assert sum(each.share for each in found.bins) == pytest.approx(1)
