import pytest

from tests.support.sr3 import LTG, RTG, facing, inside, scenario, tally
from tests.support.story import No

SECURITY = ("This system", "Analyze Security")


def test_the_books_logon_has_target_7_and_detection_factor_6(story):
    run = inside(story(scenario({"code": "red", "security": 8, "access": 11})), LTG)
    outcome = run.do("Depot")
    ours, theirs = outcome.roll("Logon to Host"), outcome.roll("Depot opposes")
    assert (len(ours.faces), ours.target, ours.modifiers) == (6, 7, [("Access", 11), ("Deception", -4)])
    assert (len(theirs.faces), theirs.target) == (8, 6)


def test_a_six_is_rolled_again_and_added(story):
    run = inside(story(scenario({"control": 17})))
    roll = run.do(*SECURITY, rolls=[[6, 6, 1, 6, 5, 5]]).roll("Analyze")
    assert (roll.target, roll.faces, roll.successes) == (13, [13, 11, 5, 1, 1, 1], 1)


def test_a_one_fails_however_easy_the_test(story):
    roll = inside(story(scenario({"control": 2}))).do(*SECURITY, rolls=[[2]]).roll("Analyze")
    assert (roll.target, roll.successes) == (2, 1)


@pytest.mark.parametrize(
    ("ours", "theirs", "verdict", "noticed"),
    [([4, 4], [6, 1, 6, 1], "Success.", 2), ([4], [6, 1, 6, 1], "Failed.", 2), ([], [], "Failed.", 0)],
)
def test_the_decker_wins_ties_but_needs_a_success(story, ours, theirs, verdict, noticed):
    run = inside(story(scenario()))
    assert run.do(*SECURITY, rolls=[ours, theirs]).told[0] == verdict
    assert tally(run) == noticed


def test_pool_dice_are_spent_and_come_back_next_turn(story):
    run = inside(story(scenario()))
    assert run.dial(*SECURITY) == (0, 4, 2)
    assert len(run.do(*SECURITY, dial=3).roll("Analyze").faces) == 9
    assert run.dial(*SECURITY) == (0, 1, 0)
    with pytest.raises(No):
        run.do(*SECURITY, dial=2)
    assert "Turn 2 begins." in run.do(*SECURITY).said
    assert run.dial(*SECURITY) == (0, 4, 2)


def test_a_complex_action_waits_for_the_next_pass_when_half_of_this_one_is_spent(story):
    run = inside(story(scenario()))
    run.do(*SECURITY)
    assert "Waits for next pass" in run.menu("This system", "Analyze Host")
    assert run.do("This system", "Analyze Host").said[0] == "Turn 2 begins."


def test_response_increase_gives_more_actions_outside_combat(story):
    run = inside(story(scenario(deck={"response_increase": 1}, decker={"reaction": 9})))
    turns = ["Turn 2 begins." in run.do("This system", "Analyze Host").said for _ in range(3)]
    assert turns == [False, False, True]  # Reaction 11 gives two, and the second die one more


def test_crossing_several_steps_fires_them_all_and_an_alert_adds_two(story):
    sheaf = [
        {"step": 1, "alert": "passive"},
        {"step": 2, "ic": [{"type": "probe", "rating": 5}]},
        {"step": 9},
    ]
    run = inside(story(scenario({"sheaf": sheaf})))
    outcome = run.do(*SECURITY, rolls=[[], [6, 1, 6, 1]])
    assert {"Depot: Passive alert!", "Probe-5 wakes."} <= set(outcome.said)
    assert outcome.told == ["Failed."]
    assert run.do(*SECURITY).roll("Analyze").modifiers == [
        ("Control", 8),
        ("Passive alert", 2),
        ("Analyze", -4),
    ]


def test_a_probe_adds_its_own_successes(story):
    run = facing(story, ("probe", 5))
    run.do(*SECURITY)
    outcome = run.do(*SECURITY, rolls=[[5], [6, 1], [6, 1, 6, 1]])
    assert len(outcome.roll("Probe-5").faces) == 5
    assert outcome.told[:4] == ["Success.", "Security: Orange-7", "Tally: 3", "No alert"]


def test_an_ltg_shares_the_tally_of_its_rtg_and_a_host_keeps_its_own(story):
    run = inside(story(scenario()), RTG)
    run.do(*SECURITY, rolls=[[], [6, 1]])
    run.do("Local", rolls=[[5], [6, 1]])
    assert tally(run) == 2
    run.do("Depot", rolls=[[], [6, 1, 6, 1, 6, 1]])
    assert tally(run) == 2
    run.do("Again", rolls=[[5]])
    assert (run.state.system.name, tally(run)) == ("Depot", 3)


def test_analyze_host_turns_question_marks_into_numbers(story):
    run = inside(story(scenario({"index": 9})))
    assert run.menu("This system", "Locate IC")["Target"] == "?"
    assert run.do("This system", "Analyze Host", rolls=[[5, 5]]).told == ["Success.", "Index: 9", "Files: 8"]
    assert run.menu("This system", "Locate IC")["Target"] == "5"


def test_open_numbers_show_everything(story):
    run = inside(story(scenario(house_rules={"open_numbers": True})))
    assert run.menu("This system")["Security"] == "Orange-7"
    assert "Tally +1 to 1." in run.do(*SECURITY, rolls=[[], [6, 1]]).told
