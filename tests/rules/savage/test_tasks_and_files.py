"""A hack as a Dramatic Task, and files to steal."""

import pytest

from jackpoint_rules.contract import GM, KEEP
from tests.support.savage import HATCH, SENTINEL, deal, in_full
from tests.support.story import No

VAULT = HATCH | {"name": "Vault", "task": "challenging"}
PLANS = {"name": "Plans", "on": "Server", "contents": "The reactor is cracked.", "worth": 900}
SERVER = {"name": "Server"}
TAKES_IT = [[7, 6, 3]]  # 9 on the Wild Die: a raise


def begun(story, card="9h", vault=(), **changes):
    run = in_full(story, systems=[VAULT | dict(vault)], **changes)
    run.do("Vault", "Begin the task", rolls=deal(run, card))
    return run


def work(run, faces, next_card="Kd"):
    return run.do("Work on task", rolls=[faces, *deal(run, next_card)])


@pytest.mark.parametrize(
    ("vault", "size"),
    [
        ({"task": "challenging"}, "4 tokens in 3"),
        ({"task": "difficult"}, "6 tokens in 4"),
        ({"task": "complex"}, "8 tokens in 5"),
        ({"tokens": 12}, "12 tokens in 3"),
    ],
)
def test_it_takes_the_place_of_override_and_deals_a_card(story, vault, size):
    run = in_full(story, systems=[VAULT | vault])
    assert "Override" not in run.menu("Vault")
    told = run.do("Vault", "Begin the task", rolls=deal(run, "9h")).told
    assert (told, next(iter(run.menu()))) == (
        [f"Vault: earn {size} rounds.", "Ives: 9 of Hearts"],
        "Work on task",
    )


def test_a_success_and_each_raise_earn_a_token_and_the_last_gives_control(story):
    run = begun(story)
    assert work(run, [8, 4, 2]).told[:2] == ["Total 12", "Tokens: 3 of 4."]
    assert work(run, [3, 2], "Qd").told[1] == "Tokens: 3 of 4."
    assert "Tokens 3/4 Rounds 1" in run.menu()
    assert work(run, [4, 2], "Jd").told == ["Total 4", "Tokens: 4 of 4.", "You control Vault."]
    assert run.do("Vault", "Use", "SHUT").cues == ["Vault: SHUT"]


def test_a_critical_failure_loses_one(story):
    run = begun(story)
    work(run, [8, 1, 2])
    assert work(run, [1, 1], "Qd").told[1] == "Tokens: 1 of 4."


def test_falling_short_locks_the_hacker_out_and_wakes_security_until_a_repair(story):
    run = begun(story, programs=[SENTINEL])
    work(run, [4, 2])
    work(run, [4, 2], "Qd")
    told = run.do("Work on task", rolls=[[4, 2], *deal(run, "2c", "As")]).told
    assert told[2:4] == ["The task fails. Vault locks you out.", "Sentinel wakes!"]
    assert run.menu()["Vault"] == "locked"
    run.do("Vault", "Repair", rolls=[[4, 2]])
    assert "Begin the task" in run.menu("Vault")


def test_a_club_is_minus_two_and_a_miss_fails_the_task(story):
    run = begun(story, "Ac")
    assert "Club: miss and fail" in run.menu()
    assert work(run, [5, 2]).told == [
        "Total 3 (5-2)",
        "Tokens: 0 of 4.",
        "The task fails. Vault locks you out.",
    ]


def test_the_hacker_may_pass_on_a_club_and_a_supporter_shares_it_but_cannot_fail_the_task(story):
    run = begun(story, "Ac", decker={"programs": [{"name": "Pick"}]})
    assert run.do("Pick", "Assist", rolls=[[5]]).told == ["Total 3 (5-2)", "It is no help."]
    run.do("End turn", rolls=deal(run, "Kd"))
    assert "Tokens 0/4 Rounds 2" in run.menu()


def test_level_headed_and_a_benny_both_offer_a_way_round_a_club(story):
    run = begun(story, ["Ac", "3d"], decker={"edges": ["level headed"]})
    assert list(run.menu())[1:] == ["3 of Diamonds", "Ace of Clubs"]
    assert "Spend a Benny on another card?" in begun(story, "Ac", decker={"bennies": 1}).menu()


def test_a_firewall_is_a_penalty_and_leaving_fails_it(story):
    run = begun(story, vault={"firewall": 2})
    assert work(run, [5, 2]).told[0] == "Total 3 (5-2)"
    assert run.do("Disconnect").told[-1] == "The task fails. Vault locks you out."


def test_the_gm_adds_the_tokens_that_the_team_earns(story):
    assert begun(story).do("System", "Vault", "Tokens", dial=4, who=GM).told == ["You control Vault."]


def test_files_show_once_their_system_is_controlled_and_are_stolen_with_an_action(story):
    run = in_full(
        story, systems=[SERVER], files=[PLANS], top={"goals": [{"text": "Get them", "got": "Plans"}]}
    )
    assert ("Plans" in run.menu(), next(iter(run.menu()))) == (False, ">Server: Override")
    assert run.do("Server", "Override", rolls=TAKES_IT).told[-1] == "Server holds Plans."
    assert next(iter(run.menu())) == ">Plans: Steal"
    turn = run.state.turn
    assert run.do("Plans", "Steal").told == ["Stole Plans, worth 900.", "Goal done: Get them"]
    run.do("Disconnect")
    assert (run.state.turn, run.do("Read Plans").told) == (turn + 1, ["Plans: The reactor is cracked."])
    kept = [run.text.render(event[1]) for event in run.do("Leave", "Jack out").events if event[0] & KEEP]
    assert kept == ["Stole Plans, worth 900."]


def test_a_files_own_firewall_takes_a_roll_and_a_miss_wakes_security(story):
    run = in_full(story, systems=[SERVER], files=[PLANS | {"firewall": 2}], programs=[SENTINEL])
    run.do("System", "Server", "controlled", who=GM)
    told = run.do("Plans", "Steal", rolls=[[5, 2], *deal(run, "2c", "As")]).told
    assert told[:3] == ["Total 3 (5-2)", "Steal fails.", "Sentinel wakes!"]
    assert run.do("Plans", "Steal", rolls=[[6, 2]]).told[1] == "Stole Plans, worth 900."


def test_a_file_is_out_of_reach_without_control_and_can_be_erased_with_it(story):
    run = in_full(
        story, systems=[SERVER], files=[PLANS], top={"goals": [{"text": "Wipe them", "erased": "Plans"}]}
    )
    run.do("File", "Plans", "Known", who=GM)
    with pytest.raises(No, match="You must control Server"):
        run.do("Plans", "Steal")
    run.do("Server", "Override", rolls=TAKES_IT)
    assert run.do("Plans", "Erase").told == ["Erased Plans.", "Goal done: Wipe them"]
    assert run.menu()["Plans"] == "erased"


def test_a_file_that_is_on_no_system_lies_in_the_open(story):
    assert in_full(story, files=[{"name": "Menu"}]).do("Menu", "Steal").told == ["Stole Menu."]


def test_a_hidden_file_is_no_part_of_what_the_player_sees(story):
    def played(files):
        run = in_full(story, systems=[SERVER], files=files)
        return run.menu("Server"), run.do("Server", "Override", rolls=TAKES_IT).told, run.menu()

    assert played([PLANS | {"hidden": True}]) == played([])
