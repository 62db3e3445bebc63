"""What the GM does to something out of the hacker's sight is not announced."""

import pytest

from jackpoint.games import scenario
from jackpoint_rules.contract import GM
from tests.support import games

LURKER = '\n[[networks.programs]]\nname = "Lurker"\nhidden = true\n'
SOURCE = games.source("savage").replace('"Bridge hatch"]\n', '"Bridge hatch"]\n' + LURKER)


@pytest.fixture
def run(story):
    run = story(scenario.parse(SOURCE, "sample"))
    run.do("Doors", "Connect")
    return run


def lasting(outcome):
    return {line.text: line.secret for line in outcome.lines if line.lasting}


@pytest.mark.parametrize(("group", "name"), [("Hacker", "Claim jumper"), ("Security", "Sentinel")])
def test_one_who_is_hidden_or_on_another_network_goes_down_unseen(run, group, name):
    outcome = run.do(group, name, "Wounds", dial=4, who=GM)
    assert (outcome.told, outcome.cues) == ([], [])
    assert any("is down" in text for text in outcome.said)


def test_one_in_sight_is_seen_to_go_down(run):
    assert run.do("Utility", "Porter", "Wounds", dial=1, who=GM).told == ["Porter is down."]


def test_control_of_a_hidden_program_is_lost_unseen(run):
    run.do("Utility", "Lurker", "controlled", who=GM)
    outcome = run.do("Disconnect")
    assert [any("Lurker" in text for text in lines) for lines in (outcome.said, outcome.told)] == [
        True,
        False,
    ]


def test_the_ending_tells_the_player_only_of_bricked_systems_that_they_have_seen(run):
    for name in ("Airlock", "Turret"):
        run.do("System", name, "bricked", who=GM)
    assert lasting(run.do("Leave", "Jack out")) == {"Airlock is bricked.": False, "Turret is bricked.": True}


def test_joining_its_network_shows_a_system_that_was_bricked_meanwhile(run):
    run.do("Disconnect")
    for _ in range(3):
        run.do("System", "Airlock", "bricked", who=GM)
    run.do("Doors", "Connect")
    run.do("Disconnect")
    assert lasting(run.do("Leave", "Jack out")) == {"Airlock is bricked.": False}
