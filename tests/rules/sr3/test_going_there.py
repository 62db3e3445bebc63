"""The known map, Go there, and following the story's hints."""

import random
import statistics

import pytest

from jackpoint.games import scenario as scenarios
from jackpoint_rules import sr3
from jackpoint_rules.contract import DEFAULT, DO, PLAYER, SEEN
from jackpoint_rules.dice import Dice, replaying
from jackpoint_rules.scenes import EMBLEM
from jackpoint_rules.sr3.player import chart, next_step
from jackpoint_rules.sr3.words import jackpoints, ops, systems
from tests.support import sr3 as plain
from tests.support.sr3_table import Table, ic
from tests.support.story import Story
from tests.support.wandering import stored

GRID = {"code": "green", "security": 4, "public": True, **plain.RATINGS}
EVERY_LOGON = {"Logon": [1] * 3}


@pytest.fixture
def plugged_in(story):
    """By cable, outside Region, which leads to Local and then Depot."""

    def start(region=(), local=(), depot=(), more=(), **top):
        given = [
            GRID | {"name": "Region", "kind": "rtg", "links": ["Local"]} | dict(region),
            GRID | {"name": "Local", "kind": "ltg", "links": ["Depot"]} | dict(local),
            GRID | {"name": "Depot", "public": False} | dict(depot),
            *(GRID | each for each in more),
        ]
        run = Table(story(plain.scenario(systems=given, jackpoint={"kind": "illegal"}, format=2, **top)))
        run.play("Jack in")
        return run

    return start


def places(run):
    return [run.story.text.argument(node[chart.NAME]) for node in chart.known(run.state)[0]]


def test_one_command_makes_every_logon(plugged_in):
    run = plugged_in(local={"description": "Wires hum."})
    assert run.menu("Go there") == {"To Depot": "3", "To Local": "2", "To Region": "1"}
    outcome = run.play("Go there", "Depot", hits=EVERY_LOGON)
    assert [line for line in outcome.told if line != "Success."] == [
        *("You are in Region.", "You are in Local.", "Wires hum.", "You are in Depot.")
    ]
    assert [len(roll.faces) for roll in outcome.rolls("Logon")] == [6 + 2] * 3
    assert (run.state.agenda, run.state.simple) == ([], 2)


def test_each_arrival_that_gets_a_card_is_given_its_emblem(plugged_in):
    run = plugged_in(local={"description": "Wires hum.", "emblem": "media"}, depot={"emblem": "bank"})
    seen = [event for event in run.play("Go there", "Depot", hits=EVERY_LOGON).events if event[0] & SEEN]
    _, recounted, *_ = run.story.call("shown", seen)
    assert [event[EMBLEM:] for event in recounted if event[1][0] == ops.LOGGED_ON] == [
        [],
        ["media"],
        ["bank"],
    ]


def test_the_map_has_kinds_links_the_position_and_routes(plugged_in):
    run = plugged_in()
    run.play("Go there", "Region", hits={"Logon": 1})
    nodes, links, here = chart.known(run.state)
    assert [node[chart.KIND : chart.LOCKED] for node in nodes] == [
        [jackpoints.JACKPOINT, 0, True],
        [systems.AN_RTG, 1, True],
        [systems.AN_LTG, 2, False],
        [systems.A_HOST, 3, False],
    ]
    assert (links, here) == ([(0, 1), (1, 2), (2, 3)], 1)
    assert [chart.route(run.state, nodes, place) for place in range(4)] == [[], [], [2], [2, 3]]


def test_it_stops_at_the_first_failure(plugged_in):
    run = plugged_in()
    assert run.play("Go there", "Depot", hits={"Logon": [1, 0]}).told[-1] == "Failed."
    assert (run.state.system.name, run.state.agenda) == ("Region", [])


@pytest.mark.parametrize(
    ("step", "sensor", "reached"),
    [
        ({"ic": [ic("killer")]}, 0, "Region"),
        ({"ic": [ic("probe")]}, 1, "Region"),
        ({"alert": "active"}, 0, "Region"),
        ({"message": "Somebody coughs."}, 0, "Region"),
        ({"ic": [ic("probe")]}, 0, "Depot"),
        ({"alert": "passive"}, 0, "Depot"),
    ],
)
def test_it_stops_at_a_surprise_but_not_at_what_the_player_cannot_see(plugged_in, step, sensor, reached):
    run = plugged_in(region={"sheaf": [{"step": 1, **step}]})
    hits = {"Logon": [1] * (3 if reached == "Depot" else 1), "opposes": 1} | ({"Sensor": 1} if sensor else {})
    told = run.play("Go there", "Depot", hits=hits).told
    assert (run.state.system.name, "You stop in Region." in told) == (reached, reached == "Region")


def test_only_a_public_grid_publishes_its_ways_and_never_a_hidden_one(plugged_in):
    vault = {"name": "Vault", "links": ["Local"], "known": False, "public": False}
    inner = {"name": "Inner", "links": ["Depot"], "public": False}
    assert places(plugged_in(more=[vault, inner])) == ["Pirate line", "Region", "Local", "Depot"]
    assert places(plugged_in(local={"public": False})) == ["Pirate line", "Region", "Local"]


def test_a_scrambled_way_is_a_secret_until_the_decker_stands_before_it(plugged_in):
    unscrambled = chart.known(plugged_in().state)
    run = plugged_in(depot={"scramble": 4})
    assert chart.known(run.state) == unscrambled
    assert run.play("Go there", "Depot", hits={"Logon": [1, 1]}).told[-1] == "The way on is shut."
    assert (chart.known(run.state)[0][3][chart.LOCKED], list(run.menu("Go there"))) == (True, ["To Region"])


def test_a_question_on_the_way_does_not_end_the_journey(plugged_in):
    run = plugged_in(decker={"karma": 1})
    run.play("Go there", "Depot", hits={"Logon": [1, 0]})
    assert run.play("Reroll", hits={"Logon": [1, 1]}).told[-1] == "You are in Depot."


def test_it_asks_before_it_ends_what_is_running_and_ok_stays(plugged_in):
    run = plugged_in(depot={"devices": [{"name": "Gate", "known": True}]})
    run.play("Go there", "Depot", hits=EVERY_LOGON)
    run.play("Gate", "Control Slave", hits={"Control": 1})
    run.play("Go there", "Region")
    assert list(run.menu()) == ["Leaving ends Gate. Go?", "No", "Yes"]
    assert run.play("Yes", hits={"Logon": [1, 1]}).told[-1] == "You are in Region."


def test_a_long_route_comes_in_parts(plugged_in):
    chain = [
        {"name": f"Net {n}", "kind": "ltg", "links": [f"Net {n - 1}" if n else "Local"]} for n in range(3)
    ]
    run = plugged_in(more=chain)
    run.play("Go there", "Net 2", hits={"Logon": [1] * 4})
    assert list(run.menu())[:2] == ["Logons to go: 1. Go on?", "Yes"]
    assert run.play("Yes", hits={"Logon": 1}).told[-1] == "You are in Net 2."


def test_following_the_hints_does_the_samples_job_and_micropython_gives_the_same_hints(on_micropython):
    sample = scenarios.read(scenarios.SAMPLE)
    file, steals, done = scenarios.compile_for_deck(sample).file(), [], 0
    for seed in range(9):
        run, chance, commands = sr3.start(file, replaying([])), random.Random(seed), 0
        board = Story(on_micropython, sample)
        while not run.over and commands < 60:
            assert board.call("shortcuts", True) == stored(sr3.shortcuts(run, True))
            row = next_step.row(run) or next(each for each in sr3.choices(run, PLAYER, ()).rows if each[3])
            while row[0] != DO and not (menu := sr3.choices(run, PLAYER, row[3])).dial:
                row = next(each for each in menu.rows if each[3])
            command = [PLAYER, *row[3]] + ([] if row[0] == DO else [menu.dial[DEFAULT]])
            events = sr3.apply(run, command, dice := Dice(lambda sides, c=chance: c.randint(1, sides)))
            board.call("replay", command, dice.faces)
            commands += 1
            steals += [commands for event in events if event[1][0] == ops.DOWNLOADED]
            done += any(event[1][0] == ops.LOGGED_OFF for event in events)
    assert (done >= 7, statistics.median(steals) <= 8) == (True, True), (done, steals)
