import pytest

from jackpoint_rules.contract import GM
from tests.support.savage import HATCH, connected, scenario
from tests.support.story import No

PORTER = {"name": "Porter", "hacking": "d10", "notice": "d4", "smarts": "d8", "electronics": "d12"}
WALLED = [HATCH | {"firewall": 2}]
RAISE = [8, 1, 2]
"""A total of 9."""


def test_only_what_is_on_the_same_network_is_within_reach(story):
    run = story(scenario())
    assert not {"Hatch", "Turret"} & run.menu().keys()
    assert run.do("Doors", "Connect").told == ["Ives connects to Doors."]
    assert {"Hatch", "Turret"} & run.menu().keys() == {"Hatch"}


@pytest.mark.parametrize(("decker", "network"), [({}, "Guns"), ({"wireless": False}, "Doors")])
def test_plugging_in_needs_a_port_which_only_the_gm_knows_of(story, decker, network):
    run = story(scenario(decker))
    assert run.do(network, "Connect").told == [f"Can Ives plug in to {network}?"]
    assert run.do("No", who=GM).told == [f"You can't reach a port of {network}."]
    assert run.state.turn == 1
    run.do(network, "Connect")
    assert run.do("Go on without").told == [f"Ives connects to {network}."]


def test_firewalls_do_not_stack(story):
    run = connected(story)
    strengths = [run.do("Raise firewall", rolls=[faces]).told[1] for faces in ([4, 2], [4, 2], RAISE, [4, 2])]
    assert strengths == [f"Ives has firewall {strength}." for strength in (2, 2, 4, 4)]


def test_cracking_takes_the_firewall_as_a_penalty_and_can_remove_it(story):
    run = connected(story, systems=WALLED)
    assert run.do("Hatch", "Break firewall", rolls=[[5, 2]]).told == [
        "Total 3 (5-2)",
        "Break firewall fails.",
    ]
    assert run.do("Again", rolls=[[6, 2]]).told[1] == "The firewall of Hatch falls."
    assert run.do("Hatch", "Crack", rolls=[[4, 2]]).told == ["Total 4", "Hatch is bricked."]


def test_cracking_can_go_through_a_firewall_and_electronics_repairs_the_brick(story):
    run = connected(story, systems=WALLED)
    assert run.do("Hatch", "Crack", rolls=[[6, 2]]).told == ["Total 4 (6-2)", "Hatch is bricked."]
    assert run.menu()["Hatch"] == "bricked"
    assert "Override" not in run.menu("Hatch")
    outcome = run.do("Hatch", "Repair", rolls=[[4, 2]])
    assert (outcome.roll("Repair").modifiers, outcome.told[1]) == ([("Electronics", 6)], "Hatch works again.")


@pytest.mark.parametrize(("wild_card", "cracks"), [(False, 1), (True, 4)])
def test_cracking_wounds_a_program_once_even_with_a_raise(story, wild_card, cracks):
    run = connected(story, programs=[PORTER | {"wild_card": wild_card}])
    told = [line for _ in range(cracks) for line in run.do("Porter", "Crack", rolls=[RAISE]).told[1:]]
    assert told == [f"Porter takes Wound {wound + 1}." for wound in range(cracks)] + ["Porter is down."]
    run.do("Utility program", "Porter", "Wounds", dial=0, who=GM)
    assert "Crack" in run.menu("Porter")


def test_cracking_shakes_a_human_hacker_and_wounds_one_who_is_shaken(story):
    run = connected(story, rivals=[{"name": "Rook"}])
    assert run.do("Rook", "Crack", rolls=[RAISE]).told[2:] == ["Rook is Shaken.", "Rook is still Shaken."]
    assert run.do("Rook", "Crack", rolls=[RAISE]).told[1:] == ["Rook takes Wound 1.", "Rook is down."]


@pytest.mark.parametrize(
    ("trait", "die"), [("Hacking", 10), ("Notice", 4), ("Smarts", 8), ("Electronics", 12)]
)
def test_a_backdoor_hack_ignores_the_firewall_and_picks_the_defenders_trait(story, trait, die):
    run = connected(story, programs=[PORTER | {"firewall": 4}])
    outcome = run.do("Porter", "Backdoor Hack", trait, rolls=[[4, 2], [3]])
    assert (outcome.told, outcome.roll("Resist").modifiers) == (["Total 4"], [(trait, die)])
    assert list(run.menu()) == ["Leave Porter...", "Vulnerable", "Distracted"]


def test_a_backdoor_hack_with_a_raise_shakes_too(story):
    run = connected(story, programs=[PORTER])
    assert run.do("Porter", "Backdoor Hack", "Notice", rolls=[[7, 2], [3]]).told[1] == "Porter is Shaken."


@pytest.mark.parametrize(
    ("condition", "ours", "theirs"),
    [("Vulnerable", [("Vulnerable", 2)], []), ("Distracted", [], [("Distracted", -2)])],
)
def test_vulnerable_and_distracted_last_until_the_victims_next_turn_ends(story, condition, ours, theirs):
    run = connected(story, programs=[PORTER])
    run.do("Multi-action", "Actions: 2")
    run.do("Porter", "Backdoor Hack", "Notice", rolls=[[6, 2], [3]])
    run.do(condition)
    outcome = run.do("Porter", "Override", rolls=[[6, 2], [9]])
    assert (outcome.roll("Override").modifiers[2:], outcome.roll("Resist").modifiers[1:]) == (ours, theirs)
    outcome = run.do("Porter", "Override", rolls=[[6, 2], [9]])
    assert (outcome.roll("Override").modifiers[1:], outcome.roll("Resist").modifiers[1:]) == ([], [])


@pytest.mark.parametrize(
    ("ours", "theirs", "told"),
    [
        (3, 1, "Override fails."),
        (5, 5, "Porter resists."),
        (7, 4, "Porter is Shaken."),
        (7, 3, "You control Porter."),
    ],
)
def test_override_must_reach_four_and_beat_the_defender_and_a_raise_takes_control(story, ours, theirs, told):
    run = connected(story, programs=[PORTER])
    assert run.do("Porter", "Override", rolls=[[ours, 2], [theirs]]).told[1] == told


def test_override_cannot_pass_a_firewall(story):
    with pytest.raises(No, match="must come down first"):
        connected(story, systems=WALLED).do("Hatch", "Override")


def test_a_system_with_no_skill_resists_at_four_and_ignores_shaken(story):
    run = connected(story)
    outcome = run.do("Hatch", "Override", rolls=[[7, 2]])
    assert (outcome.told[1], outcome.rolls("Resist")) == ("Hatch holds: control takes a raise.", [])
    run.do("Hatch", "Override", rolls=[[1, 6, 2]])
    turn = run.state.turn
    assert [line.text for line in run.do("Hatch", "Use", "OPEN").lines if line.cue] == ["Hatch: OPEN"]
    assert run.state.turn == turn


def test_a_human_hacker_cannot_be_controlled(story):
    run = connected(story, rivals=[{"name": "Rook"}])
    assert "Rook is Shaken." in run.do("Rook", "Override", rolls=[RAISE, [1]]).told


def test_a_captured_program_brings_its_systems_until_the_hacker_disconnects(story):
    run = connected(story, systems=WALLED, programs=[PORTER | {"runs": ["Hatch"]}])
    run.do("Porter", "Override", rolls=[RAISE, [1]])
    assert run.do("Hatch", "Use", "OPEN").told == ["Hatch: OPEN"]
    assert run.do("Disconnect").told == ["You leave Doors.", "You lose Porter."]
    run.do("Doors", "Connect")
    assert "Use" not in run.menu("Hatch")


def test_a_captured_program_acts_once_a_round_with_its_own_dice(story):
    run = connected(story, programs=[PORTER])
    run.do("Porter", "Override", rolls=[RAISE, [1]])
    run.do("Porter", "Act through it")
    outcome = run.do("Hatch", "Crack", rolls=[[10, 1]])
    roll = outcome.roll("Porter: Crack")
    assert (roll.faces, roll.modifiers, outcome.told[-1]) == ([11], [("Hacking", 10)], "Hatch is bricked.")
    assert (run.state.turn, run.state.actions_left) == (2, 1)
    with pytest.raises(No, match="has acted this round"):
        run.do("Porter", "Assist")
    assert "Hatch is bricked." in run.do("Leave", "Jack out").told
