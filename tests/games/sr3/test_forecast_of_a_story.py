"""Here every move is checked against the deck's menus, which a real forecast skips."""

import tomllib
from pathlib import Path

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games import scenario
from jackpoint.games.forecasting.job import Forecast
from jackpoint.games.sr3.forecast import plan, worker
from jackpoint.games.sr3.sheets import stock
from jackpoint_rules import sr3
from jackpoint_rules.contract import PHRASE
from jackpoint_rules.story import words

LANTERN = tomllib.loads((Path(__file__).parents[2] / "rules/story/paper-lantern.toml").read_text())
SOFT = {"code": "blue", "security": 4} | dict.fromkeys(("access", "control", "index", "files", "slave"), 4)
LONG = "Minutes of the board's extraordinary meeting"
SHED = SOFT | {
    "name": "Shed",
    "data": [
        {"name": LONG, "size": 20, "contents": "Sell.", "scramble": 2},
        {"name": "Diary", "size": 20, "contents": "Hush.", "briefed": False},
    ],
    "devices": [
        {"name": "Door", "settings": ["LOCKED", "OPEN"]},
        {"name": "Camera", "feed": "Rain.", "settings": ["LIVE", {"name": "LOOPED", "lasts": True}]},
        {"name": "Safe", "settings": ["SHUT", "OPEN"], "briefed": False},
    ],
    "sheaf": [
        {
            "step": 3,
            "ic": [
                {
                    "type": "probe",
                    "rating": 2,
                    "name": "Owl",
                    "trap": {"type": "killer", "rating": 1, "name": "Cat"},
                }
            ],
        },
        {"step": 5, "alert": "passive", "ic": [{"type": "killer", "rating": 1, "name": "Dog"}]},
    ],
    "links": ["Annex", "Vault"],
}
ANNEX = SOFT | {"name": "Annex", "known": False}
VAULT = SOFT | {"name": "Vault", "known": False, "briefed": False, "data": [{"name": "Gold", "size": 20}]}


def job(*goals, triggers=(), **shed):
    decker = stock.decker() | {"name": "Kit", "computer": 10}
    sheet = {"name": "Job", "decker": decker, "jackpoint": {"kind": "illegal"}, "triggers": list(triggers)}
    listed = [{"text": f"Goal {number}"} | goal for number, goal in enumerate(goals, 1)]
    return scenario.check(sheet | {"goals": listed, "systems": [SHED | shed, ANNEX, VAULT]}, "job")


def outcomes(played, runs=10):
    sections, goals = plan.compiled(played, plan.chosen_goals(played, ()), plan.goals_of(played).bonus)
    found = [worker.play(worker.Sections(sections), goals, str(seed)) for seed in range(runs)]
    assert all(each.finished for each in found)
    return found


def rates(played, runs=10):
    return [
        sum(column) / runs for column in zip(*(each.achieved for each in outcomes(played, runs)), strict=True)
    ]


@pytest.mark.parametrize(
    "goal",
    [
        *({key: LONG} for key in ("found", "got", "read", "edited", "erased")),
        *(
            {"set": {name: to}}
            for name, to in (("Door", "OPEN"), ("Door", "LOCKED"), ("Camera", "LOOPED"), ("Camera", "LIVE"))
        ),
        *({key: "Camera"} for key in ("found", "watched", "crashed")),
        *({key: "Annex"} for key in ("found", "entered")),
        *({key: name} for key in ("met", "crashed") for name in ("Owl", "Dog", "Cat")),
    ],
    ids=str,
)
def test_each_kind_of_goal_is_met_on_a_soft_host(goal):
    assert rates(job(goal))[0] >= 0.8


def test_a_host_is_crashed_last_and_a_file_is_copied_before_it_is_erased():
    played = job(
        {"crashed": "Shed"},
        {"erased": LONG},
        {"got": LONG, "optional": True},
        {"watched": "Camera"},
        sheaf=[],
    )
    crashed, *others = rates(played)
    assert crashed >= 0.5
    assert min(others) >= 0.9


@pytest.mark.parametrize(
    "when",
    [
        {"read": LONG},
        {"set": {"Door": "OPEN"}},
        {"entered": "Annex"},
        {"turn": 20},
        {"step": 3},
        {"alert": "passive", "system": "Shed"},
    ],
    ids=str,
)
def test_the_decker_sets_off_the_trigger_that_reveals_a_host(when):
    assert rates(job({"got": "Gold"}, triggers=[{"when": when, "reveal": "Vault"}]))[0] >= 0.8


def test_a_chain_of_triggers_is_followed_to_a_device_that_only_the_story_sets():
    triggers = [
        {"when": {"countdown": "Time lock"}, "set": {"Safe": "OPEN"}},
        {"when": {"read": "Diary"}, "countdown": {"name": "Time lock", "turns": 5}},
        {"when": {"watched": "Camera"}, "reveal": "Diary"},
    ]
    assert rates(job({"set": {"Safe": "OPEN"}}, triggers=triggers))[0] >= 0.8
    assert plan.out_of_reach(job({"set": {"Safe": "OPEN"}}, triggers=triggers[:2]), ["Goal 1"]) == ["Goal 1"]


def test_what_must_not_happen_has_its_own_rate():
    goals = {"got": LONG}, {"unnoticed": True}, {"untraced": True}
    assert rates(job(*goals, sheaf=[])) == [1, 1, 1]
    assert rates(job(*goals, sheaf=[{"step": 0, "alert": "passive"}])) == [1, 0, 1]
    hunted = outcomes(
        job(*goals, code="red", security=9, sheaf=[{"step": 0, "ic": [{"type": "trace", "rating": 12}]}]), 20
    )
    assert {(each.trace, each.achieved[2]) for each in hunted} == {(True, False), (False, True)}


def test_a_bonus_waits_for_the_job_and_is_dropped_on_an_active_alert():
    goals = {"watched": "Camera", "optional": True}, {"got": LONG}
    assert rates(job(*goals, sheaf=[])) == [1, 1]
    alarmed = job(*goals, sheaf=[], triggers=[{"when": {"got": LONG}, "alert": "active"}])
    assert rates(alarmed) == [0, 1]
    assert "dropped 'Goal 1' as too risky" in Forecast(alarmed, 10, 1).run()["remarks"][0]


def test_success_is_the_verdict_of_the_debrief(monkeypatch):
    systems = [each | {"files": 12} for each in LANTERN["systems"]]
    played, verdicts, apply = scenario.check(LANTERN | {"systems": systems}, "job"), [], sr3.apply

    def listening(*given):
        events = apply(*given)
        said = [event[PHRASE][0] for event in events]
        verdicts.extend(word == words.JOB_DONE for word in said if word in (words.JOB_DONE, words.JOB_FAILED))
        return events

    monkeypatch.setattr(sr3, "apply", listening)
    forecast = Forecast(played, 40, 1)
    sections, goals = plan.compiled(played, forecast.goals, forecast.bonus)
    for number in range(40):
        worker.play(worker.Sections(sections), goals, f"1 forecast {number}")
    found = forecast.run()
    assert 0 < found["chances"]["success"]["share"] == sum(verdicts) / len(verdicts) < 1
    assert list(found["goals"]) == [goal["text"] for goal in LANTERN["goals"]]
    assert found["bonus"] == ["Steal the research"]


def test_goals_that_cannot_be_judged_or_reached_are_named():
    played = job({"got": LONG}, {}, {"got": "Gold", "optional": True}, sheaf=[])
    found = Forecast(played, 10, 1).run()
    assert found["chances"]["success"]["share"] == 1
    assert (found["unjudged"], found["out_of_reach"]) == (["Goal 2"], ["Goal 3"])
    assert [remark[:21] for remark in found["remarks"]] == ["'Goal 3' is out of re", "The GM ticks 'Goal 2'"]
    with pytest.raises(Problem, match="the GM ticks 'Goal 2'"):
        Forecast(played, 10, 1, ["goal 2"])


def test_what_is_asked_for_is_the_job():
    played = scenario.check(LANTERN, "job")
    asked = Forecast(played, 10, 1, ["elevator", "steal the research"], bonus=["Open Lab 3"])
    assert (asked.goals, asked.bonus) == (["Open Lab 3", "Steal the research", "Elevator"], ["Open Lab 3"])


def test_a_decker_who_is_only_told_to_stay_unseen_still_goes_in():
    assert plan.usual_goals(job({"untraced": True}))[:2] == ["Goal 1", LONG]


def test_without_goals_the_first_file_and_device_are_the_job_and_each_thing_has_a_rate():
    played = scenario.check(LANTERN | {"goals": []}, "job")
    found = Forecast(played, 40, 1).run()
    assert [goal for goal in found["goals"] if goal not in found["bonus"]] == [
        "Transfer order",
        "Lab 3 camera",
    ]
    assert found["chances"]["success"]["share"] > 0.9
    assert found["goals"]["Dr. Sato's personal correspondence"]["share"] > 0.3
    assert found["goals"]["Project Lantern"]["share"] < 0.3
