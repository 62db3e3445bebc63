"""Devices, cameras, influence over a NAN, and asking a NAN where its user is."""

import pytest

from jackpoint.games.sinless import coordinates
from jackpoint_rules.contract import GM
from tests.support.sinless import GUARD, attempt, dive, named, with_software
from tests.support.story import No

DOOR = {"name": "Door", "kind": "physical", "settings": ["LOCKED", "OPEN"]}
CAMERA = {"name": "Eye", "kind": "physical", "camera": True}
STRONG = {"hacking": 16, "focus": 40}


def needs(run, *labels):
    return next(int(line.split()[1]) for line in run.menu(*labels) if line.startswith("Need"))


def test_a_device_takes_twice_its_hardening_over_any_number_of_tests(story):
    run = dive(story, nodes=[DOOR | {"hardening": 3}])
    assert "Need ? of 4+" in run.menu("Door", "Open")
    assert attempt(run, "Door", "Open", successes=4).told[-1] == "Control: 4 of 6."
    assert needs(run, "Door", "Open") == 2
    assert run.do("Again", rolls=[[4, 4]]).cues == ["Door is now OPEN."]


def test_ordinary_gear_has_hardening_2(story):
    assert needs(dive(story, nodes=[DOOR], house_rules={"open_numbers": True}), "Door", "Open") == 4


@pytest.mark.parametrize(
    ("site", "off", "loop", "recording"),
    [
        ("open", 1, [1, 1, 1], 1),
        ("secure", 2, [2, 2, 2], 2),
        ("red", 4, [3, 4, 4], 4),
        ("black", 8, [4, 8, 6], 6),
    ],
)
def test_the_site_decides_what_a_camera_takes(story, site, off, loop, recording):
    nodes = [CAMERA, {"name": "Tape", "recording": True}]
    run = dive(story, site=site, nodes=nodes, decker=STRONG, house_rules={"open_numbers": True})
    assert (needs(run, "Eye", "Switch off"), run.menu("Tape")["File security"]) == (off, str(recording))
    for needed in loop:
        assert (needs(run, "Eye", "Loop"), named(run, "Eye").position) == (needed, 0)
        outcome = attempt(run, "Eye", "Loop", successes=needed + 1)  # a spare one is not carried over
    assert outcome.cues == ["Eye is now LOOPED."]


def test_by_a_house_rule_a_red_sites_camera_takes_three(story):
    rules = {"open_numbers": True, "red_cameras_take_three": True}
    assert needs(dive(story, site="red", nodes=[CAMERA], house_rules=rules), "Eye", "Switch off") == 3


def test_a_loop_holds_a_slot_of_io_wherever_the_decker_goes_until_it_is_stopped(story):
    run = dive(story, nodes=[CAMERA, CAMERA | {"name": "Other"}])
    for _ in range(3):
        attempt(run, "Eye", "Loop")
    with pytest.raises(No, match="I/O is full"):
        run.do("Other", "Loop")
    assert run.do("Office", "Connect").told == ["You are in Office."]
    assert run.do("Software", "Stop", "Loop Eye").told == ["Loop Eye stops.", "Eye is now LIVE."]


def test_a_loop_that_the_gm_ends_frees_its_slot(story):
    run = dive(story, nodes=[CAMERA])
    for _ in range(3):
        attempt(run, "Eye", "Loop")
    run.do("Story", "Set a device", "Eye", "LIVE", who=GM)
    assert "Loop Eye stops." in run.do("End turn").told


@pytest.mark.parametrize(
    ("verb", "rules", "metres", "alert"),
    [
        ("by force", {}, 2 * 3 + 2 * 4, 8),
        ("by force", {"force_counts_extra": True}, 12, 8),
        ("quietly", {}, 4, 1),
    ],
)
def test_taking_a_nan(story, verb, rules, metres, alert):
    run = dive(story, decker=with_software(), house_rules=rules)
    assert attempt(run, "Mall", verb, successes=4).cues == [f"Influence in Mall: {metres} m."]
    assert (run.menu()["Mall"], run.state.decker.alert_total) == (f"{metres} m", alert)


@pytest.mark.parametrize(("metres", "limit"), [(39, 6), (40, 4), (59, 4), (60, 2)])
def test_extending_far_influence_is_harder(story, metres, limit):
    run = dive(story)
    run.do("Host", "Mall", "Influence", dial=metres, who=GM)
    assert run.dial("Mall", "quietly")[1] == limit


def test_locate_says_how_far_and_which_way_and_once_what_the_words_are(story):
    nans = [
        {"name": "Food court", "at": "0 0"},
        {"name": "Roof", "at": "-20 40"},
        {"name": "Depot", "at": "-30000 0"},
    ]
    run = dive(story, nans=nans, decker={"at": "0 0"})
    told = attempt(run, "Mall", "Locate").told
    assert told[1] == f"Food court is at {coordinates.spell((0, 0, 0))}."
    assert told[2:7:2] == [
        "That is where you are.",
        "That is 35 m north of you.",
        "That is 30 km west of you.",
    ]
    assert "name one spot on Earth" in told[7]
    assert attempt(run, "Mall", "Locate").told == told[:7]


def stalking(story, **changes):
    run = dive(story, entities=[GUARD | {"at": "12 0"}], decker={"at": "0 0"}, **changes)
    assert "Find in the flesh" not in run.menu("Guard")
    assert "It connects by Back room." in attempt(run, "Guard", "Analyze", successes=2).told
    with pytest.raises(No, match="Only its NAN, Back room, knows"):
        run.do("Guard", "Find in the flesh")
    run.do("Office", "Connect")
    return run


def test_a_users_own_nan_gives_their_coordinates(story):
    run = stalking(story, office={"security": 2})
    assert attempt(run, "Guard", "Find").told[-1] == "Find in the flesh fails."
    told = attempt(run, "Guard", "Find", successes=2).told
    assert told[1:3] == [f"Guard is at {coordinates.spell((12, 0, -12))}.", "That is 12 m east of you."]


def test_a_host_that_forbids_locate_answers_only_once_its_nan_is_taken(story):
    run = stalking(story, office={"forbids": ["locate"]})
    assert attempt(run, "Guard", "Find").told == ["Office forbids Locate."]
    attempt(run, "Office", "quietly")
    assert run.do("Guard", "Find").told[1] == "That is 12 m east of you."


def test_a_user_who_has_logged_out_is_not_found(story):
    run = stalking(story)
    before = run.menu()
    assert (run.do("Avatar", "Guard", "It logs out", who=GM).told, run.menu()) == ([], before)
    assert attempt(run, "Guard", "Find").told[-1] == "Guard is not logged on."


def test_a_trace_asks_the_deckers_nan_in_the_same_way(story):
    run = dive(story, decker={"at": "5 5"})
    run.do("Trace countdown", dial=1, who=GM)
    assert run.do("End turn").cues[1:] == [f"Juno is at {coordinates.spell((5, 5, -10))}.", "Heat is 1."]
