"""The one total of alert, what it sets off, heat, and what a dive leaves."""

from jackpoint_rules.contract import GM, KEEP
from tests.support.sinless import GUARD, attempt, dive, named, with_software

HOUND = {"name": "Hound", "hidden": True}


def test_the_illegal_macros_raise_it_in_secret(story):
    run = dive(story, entities=[GUARD], nodes=[{"name": "Till"}])
    rises = [("Guard", "Steal Key"), ("Till", "Disguise"), ("Till", "Force Access"), ("Till", "Read")]
    outcomes = [attempt(run, *labels, successes=3) for labels in rises]
    assert [[line for line in each.said if line not in each.told] for each in outcomes] == [
        ["Alert is 1."],
        ["Alert is 2."],
        ["Alert is 8."],
        [],
    ]


def test_a_host_wakes_at_its_total_and_being_discovered_is_heat_1(story):
    run = dive(story, wakes_at=4, trace=3, entities=[HOUND])
    assert "Hound turns on you!" not in attempt(run, "Mall", "Force Access").told
    told = attempt(run, "Mall", "Force Access").told
    assert told[2:5] == ["Hound turns on you!", "Heat is 1.", "A trace is running!"]


def test_the_total_is_the_runs_so_another_host_wakes_as_the_decker_enters(story):
    run = dive(story, top={"alert": 10}, office={"entities": [HOUND]})
    assert run.do("Office", "Connect").told[:2] == ["You are in Office.", "Hound turns on you!"]


def test_a_response_fires_once_with_all_that_it_has(story):
    response = {"alert": 2, "name": "Dogs", "message": "Barking.", "sends": ["Hound"], "trace": 9, "heat": 2}
    trigger = {"when": {"step": 2}, "cue": "Lights come on."}
    top = {"responses": [response], "triggers": [trigger]}
    run = dive(story, top=top, vault={"entities": [HOUND]}, decker=with_software("shadow protocols"))
    outcome = attempt(run, "Mall", "Force Access")
    assert outcome.told[2:] == ["Hound turns on you!", "A trace is running!", "Heat is 2.", "Barking."]
    assert (outcome.cues[0], outcome.cues[-1][-15:]) == ("Alert 2: Dogs.", "Lights come on.")
    assert named(run, "Hound").system == run.state.decker.system
    assert [run.do("Alert", dial=total, who=GM).cues for total in (0, 5)] == [[], []]


def test_over_50_is_heat_2_and_at_heat_3_the_target_number_falls(story):
    run = dive(story, top={"difficulty": "prime"})
    assert [run.do("Alert", dial=total, who=GM).told for total in (50, 51)] == [[], ["Heat is 2."]]
    assert attempt(run, "Mall", "Map").roll("Map").target == 6
    run.do("Heat", dial=3, who=GM)
    assert attempt(run, "Mall", "Map").roll("Map").target == 5


def test_heat_4_brings_a_team_in_2d6_turns(story):
    run = dive(story)
    outcome = run.do("Heat", dial=4, rolls=[[1, 2]], who=GM)
    assert (outcome.cues, outcome.told) == (["A response team is 3 turns away."], [])
    assert [run.do("End turn").cues for _ in range(4)] == [[], [], ["The response team is here!"], []]


def test_the_gm_sees_the_total_and_all_that_waits_for_it(story):
    run = dive(story, wakes_at=7, top={"alert": 3, "responses": [{"alert": 5, "name": "Dogs"}]})
    _, total, steps = run.rules.view(run.state, GM).track
    assert (total, [(at, run.text.render(what)) for at, what in steps[:2]]) == (
        3,
        [(5, "Dogs"), (7, "Mall wakes")],
    )


def test_a_dive_leaves_its_wounds_damage_keys_and_alert_to_the_campaign(story):
    run = dive(story, wakes_at=1, entities=[GUARD], decker={"stun": 2, "physical": 1, "deck_damage": 3})
    attempt(run, "Guard", "Steal Key", successes=2)
    outcome = attempt(run, "Leave", "Logoff")
    assert [run.text.render(event[1]) for event in outcome.events if event[0] & KEEP] == [
        "Juno leaves the alert at 1, and heat at 1.",
        "Mall is on its guard, at alert 1.",
        "Had the key of Guard.",
        "Juno ends with 1 physical and 2 stun.",
        "Juno's deck ends with 3 damage.",
    ]
    assert not [line for line in outcome.told if "alert" in line]
