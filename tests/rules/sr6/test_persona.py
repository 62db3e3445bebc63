"""Gear, attributes, programs, dice and the actions of a turn, under the full rules."""

import pytest

from jackpoint_rules.contract import GM
from tests.support.sr6_matrix import facts, fight, fresh, hits, inside, outside, pool, rolls
from tests.support.story import No


def attributes(run):
    known = facts(run)
    return [int(known[name]) for name in ("Attack", "Sleaze", "Data Processing", "Firewall")]


def test_worked_case_1_the_ratings_and_the_boxes(story):
    known = facts(outside(story))
    assert (known["Attack Rating"], known["Defense Rating"], known["Matrix damage"]) == ("11", "9", "0/10")
    assert (known["Stun"], known["Physical"]) == ("0/10", "0/10")


@pytest.mark.parametrize(
    ("moth", "house", "initiative", "actions"),
    [
        ({}, {}, 10 + 4 * 6, "1+5"),  # worked case 2
        ({"mode": "AR"}, {}, 8 + 6, "1+2"),
        ({"mode": "cold sim"}, {}, 10 + 3 * 6, "1+4"),
        ({}, {"fewer_initiative_dice": True}, 10 + 3 * 6, "1+4"),
        ({"cyberjack": 6, "arrangement": []}, {}, 14 + 5 * 6, "1+5"),
        ({"cyberjack": 6, "arrangement": []}, {"six_minors": True}, 14 + 5 * 6, "1+6"),
    ],
)
def test_initiative_and_actions_follow_the_mode(story, moth, house, initiative, actions):
    assert facts(outside(story, moth=moth, house=house))["Major+Minor"] == actions
    run = inside(story, moth=moth, house=house, vault={"ic": ["killer"]})
    run.do("Host", "Vault", "It spots", who=GM)
    done = run.do("Host", "Vault", "Launch", who=GM, rolls=[[6] * 3, [6] * 5])
    assert done.said[1:] == [f"Killer IC: Initiative {12 + 18}.", f"Moth: Initiative {initiative}."]


def test_four_minors_buy_a_major_and_the_turn_ends_when_none_is_left(story):
    run = outside(story)
    run.do("More", "Jam Signals", rolls=rolls(1))
    assert (facts(run)["Major+Minor"], run.state.turn) == ("0+5", 1)
    run.do("More", "Jam Signals", rolls=rolls(1))
    assert (facts(run)["Major+Minor"], run.state.turn) == ("1+5", 2)


def test_by_hand_a_minor_can_follow_the_major_and_a_major_serves_as_a_minor(story):
    run = outside(story, moth={"mode": "AR"})
    run.do("My deck", "Auto end turn")
    run.do("More", "Jam Signals", rolls=rolls(1))
    with pytest.raises(No, match="no Major"):
        run.do("Vault", "Brute Force")
    assert next(iter(run.menu())) == "End turn"
    for turn in (1, 2, 2, 2, 3):
        run.do("More", "Send Message")
        assert run.state.turn == turn


def test_perception_is_a_minor_action_with_a_deck_and_otherwise_a_major(story):
    phone = {"deck": "none", "cyberjack": 0, "commlink": "Transys Avalon", "arrangement": [], "mode": "AR"}
    for moth, house, turn in (
        ({"mode": "AR"}, {}, 1),
        (phone, {}, 2),
        ({"mode": "AR"}, {"perception_minor_in_vr": True}, 2),
    ):
        run = outside(story, moth=moth, house=house)
        assert (pool(run.do("Scan", rolls=rolls(1)), "Scan"), run.state.turn) == (10, turn)
    run = outside(story, moth=phone)
    assert attributes(run) == [0, 0, 3, 1]
    with pytest.raises(No, match="Your Attack is 0"):
        run.do("Vault", "Brute Force")


def test_reconfigure_swaps_two_but_hacked_access_freezes_attack_and_sleaze(story):
    run = outside(story)
    run.do("My deck", "Reconfigure", "Sleaze/Firewall")
    assert attributes(run) == [5, 4, 5, 6]
    assert (run.menu("Vault", "Probe")["Linked"], "Linked" in run.menu("Vault", "Brute Force")) == (
        "-1",
        False,
    )
    assert list(inside(story).menu("My deck", "Reconfigure")) == ["Data/Firewall"]


def test_configurator_loads_a_whole_arrangement_and_toolbox_and_armor_add(story):
    moth = {"programs": ["configurator", "toolbox", "armor"], "stored_arrangement": [6, 4, 5, 5]}
    run = outside(story, moth=moth)
    run.do("My deck", "Reconfigure", "Stored 6/4/5/5")
    assert (attributes(run), facts(run)["Defense Rating"]) == ([6, 4, 6, 5], "13")
    assert "Stored 5/6/5/4" in run.menu("My deck", "Reconfigure")


def test_slots_add_across_devices_and_virtual_machine_gives_two(story):
    carried = ["browse", "edit", "armor", "virtual machine", "fork", "trace"]
    moth = {"deck": "Erika MCD-6", "commlink": "Sony Emperor", "arrangement": [], "programs": carried}
    run = outside(story, moth=moth)
    assert [name for name, note in run.menu("My deck", "Programs").items() if note] == [
        "Browse",
        "Edit",
        "Armor",
    ]
    with pytest.raises(No, match="No slot"):
        run.do("My deck", "Programs", "Fork")
    for name in ("Edit", "Virtual Machine", "Fork", "Trace"):
        run.do("My deck", "Programs", name)
    with pytest.raises(No, match="slots are in use"):
        run.do("My deck", "Programs", "Virtual Machine")
    run = outside(story, moth=moth, house={"slots_by_data_processing": True})
    assert set(run.menu("My deck", "Programs").values()) == {"on"}


def test_specialization_expertise_and_each_tracks_damage_change_the_dice(story):
    run = outside(story, moth={"specializations": ["hacking"], "expertise": ["computer"], "bonus": 1})
    assert run.menu("Vault", "Probe")["Probe"] == "14d6"
    assert pool(run.do("Scan", rolls=rolls(1)), "Scan") == 14
    fresh(run, damage=5, stun=2, physical=6)
    assert run.menu("Vault", "Probe")["Damage"] == "-3"


def test_each_retry_costs_two_dice_until_a_success_or_ten_minutes(story):
    run = inside(story)
    assert pool(run.do("Ledger", "Copy", rolls=rolls(0, 1)), "Copy") == 11
    assert [pool(run.do("Again", rolls=rolls(0, 1)), "Copy") for _ in range(2)] == [9, 7]
    run.do("More", "Wait", "Ten minutes")
    assert run.menu("Ledger", "Copy")["Copy"] == "11d6"


def test_hits_can_be_bought_at_one_for_four_dice(story):
    done = inside(story).do("Ledger", "Copy", "Buy hits", rolls=rolls(2))
    assert done.told[:2] == ["Copy: you buy 2 hits.", "Copied Ledger."]


@pytest.mark.parametrize(("wild", "total"), [(5, 6), (3, 3), (1, 1)])
def test_overclock_adds_two_dice_of_which_one_is_wild(story, wild, total):
    run = inside(story, moth={"programs": ["overclock"]})
    done = run.do("Ledger", "Copy", "Overclock", rolls=[[6, 5, 5] + [2] * 9 + [wild], hits(0)])
    assert (pool(done, "Copy"), f"Hits: {total}" in done.told, run.state.decker.overwatch) == (13, True, 1)


def test_more_than_half_ones_is_a_glitch_and_a_critical_one_in_a_host_raises_its_alarm(story):
    run = inside(story)
    assert run.do("Scan", rolls=[[5] + [2] * 4]).cues == []
    assert run.do("Scan", rolls=[[5] + [2] * 3]).cues == ["GLITCH! The GM adds a complication."]
    assert run.do("Scan", rolls=[[2] * 4]).cues == [
        "CRITICAL GLITCH! The GM adds a disaster.",
        "ALARM in Vault!",
    ]


def test_with_real_dice_the_player_enters_hits_glitches_initiative_and_soaks(story):
    run = fight(story, "killer", house={"real_dice": True}, moth={"mode": "cold sim"})
    assert run.dial()[:2] == (0, 18)
    assert run.do(dial=12).told == ["Moth: Initiative 22."]
    run.do("Killer", "Data Spike")
    assert list(run.menu()) == ["Data Spike: roll 11 dice. How many show 5 or more?"]
    run.do(dial=2)
    assert run.do("Yes", rolls=rolls(0, 0)).told[1:3] == [
        "GLITCH! The GM adds a complication.",
        "Moth hits Killer IC for 5.",
    ]
    fresh(run, majors=0, minors=1)
    run.do("End turn")
    run.do(dial=1, rolls=rolls(2))
    assert list(run.menu()) == ["Soak: roll 4 dice. How many show 5 or more?"]
    assert run.do(dial=2).told == ["Killer IC hits Moth for 3."]
