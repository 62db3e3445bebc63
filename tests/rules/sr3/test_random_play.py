"""Random runs over worlds that between them use every rule. `make soak` plays thousands more."""

import pytest

from jackpoint.games import scenario
from jackpoint_rules import sr3
from jackpoint_rules.contract import SEEN
from jackpoint_rules.dice import replaying
from jackpoint_rules.menu import Refused
from jackpoint_rules.state import freeze
from tests.support import rules_server, survey, worlds
from tests.support.story import Story
from tests.support.wandering import Wander, stored, wander

SAMPLE = scenario.read(scenario.SAMPLE)


@pytest.fixture(scope="module")
def played():
    """Any change of rule deals the rarest verbs anew, so it may take a few more worlds to meet them."""
    found = survey.Survey(range(200))
    while len(found.unused_verbs()) > 4 and found.worlds < 300:
        found.play([found.worlds])
    return found


def test_random_runs_end_and_replay_and_between_them_use_nearly_every_verb(played):
    assert played.runs == played.worlds + len(range(0, played.worlds, survey.SHARED_EVERY))
    assert len(played.unused_verbs()) <= 4, played.unused_verbs()
    assert not played.unmet_ic()


def test_holding_ok_explains_every_line_that_they_met(played):
    assert len(played.lines) > 250
    assert played.unexplained() == []


@pytest.mark.parametrize("seed", range(20))
def test_micropython_gives_the_same_events(on_micropython, seed):
    world = worlds.world(seed) if seed else SAMPLE
    [deck] = wander([Wander(world, seed, replayed=0)], survey.STEPS)
    story = Story(on_micropython, world)
    for step in deck.steps:
        assert story.call("replay", step.command, step.faces) == step.events


@pytest.mark.parametrize("seed", range(8))
def test_runs_with_karma_replay_from_any_snapshot_and_give_micropythons_screens_the_same_data(
    on_micropython, seed
):
    world = worlds.Scenario.model_validate(worlds.with_karma(seed))
    [deck] = wander([Wander(world, seed, replayed=1)], 2 * survey.STEPS)
    story, laptop = Story(on_micropython, world), Story(rules_server.Server().answer, world)
    for step in deck.steps:
        assert story.call("replay", step.command, step.faces) == step.events
        laptop.call("replay", step.command, step.faces)
        seen = [event for event in step.events if event[0] & SEEN]
        assert story.call("shown", seen) == laptop.call("shown", seen)


@pytest.mark.parametrize(
    "command", [[], [0], [3, 400, 0, 0], [0, 400, 5, 0], [0, "x"], [0, 1461, 9, 9], [1, 428, 0, 0]]
)
def test_a_refused_command_changes_nothing(command):
    state = sr3.start(scenario.compile_for_deck(SAMPLE).file(), replaying([]))
    before, dice = stored(list(freeze(state))), replaying([])
    with pytest.raises(Refused):
        sr3.apply(state, command, dice)
    assert (stored(list(freeze(state))), dice.faces) == (before, [])
