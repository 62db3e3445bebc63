"""IC, spiders, damage, link-lock and dumpshock under the full rules."""

import pytest

from jackpoint_rules.contract import GM
from jackpoint_rules.sr6.marks import ACTED
from tests.support.sr6_matrix import (
    KIOSK,
    facts,
    fight,
    fresh,
    hits,
    inside,
    named,
    outside,
    pool,
    rolls,
    running_ic,
    their_turn,
)
from tests.support.story import No

NG = {"name": "Ng", "responds": 0}
PATROLLED = {"patrols": 1, "personas": 20}


def test_worked_case_6_a_data_spike_on_killer(story):
    run = fight(story, "killer", goals=[{"text": "Kill it", "crashed": "Killer IC"}])
    done = run.do("Killer", "Data Spike", rolls=rolls(5, 3, 2))
    assert [pool(done, label) for label in ("Data Spike", "defends", "soaks")] == [11, 13, 7]
    assert (done.told[1], run.menu()["Killer IC"]) == ("Moth hits Killer IC for 3.", "A 3")
    told = run.do("Again", rolls=rolls(6, 0, 0)).told
    assert told[1:4] == ["Moth hits Killer IC for 9.", "Killer IC crashes.", "Goal done: Kill it"]
    assert ("The fight is over." in told, running_ic(run)) == (True, [])


def test_worked_case_7_black_ic_hurts_the_deck_and_the_body(story):
    run = fight(story, "black")
    done = their_turn(run, 2, 4, 1, 2)
    assert (pool(done, "attacks"), pool(done, "vs Black")) == (8, 9)
    assert done.told[1:] == ["Black IC hits Moth for 5.", "Black IC hits Moth for 4 Physical."]
    assert run.menu("Black", "Data Spike")["Damage"] == "-2"


def test_worked_case_8_jacking_out_of_a_link_lock(story):
    run = fight(story, "tar baby")
    assert "Tar Baby IC link-locks Moth!" in their_turn(run, 0, 0).told
    for labels in (["Exit host"], ["My deck", "Reboot"], ["My deck", "Mode"]):
        with pytest.raises(No, match="link-locked"):
            run.do(*labels)
    assert run.do("Leave", "Jack out", rolls=rolls(2, 3)).told[1:] == ["The link-lock holds."]
    done = run.do("Leave", "Jack out", rolls=rolls(4, 3, 1))
    assert (pool(done, "Jack out"), pool(done, "defends")) == (9, 11)
    assert {"Dumpshock hits Moth for 2 Physical.", "Moth can gain and spend no Edge for 6 minutes."} < set(
        done.told
    )


def test_one_roll_must_beat_every_locker_and_a_lock_ends_when_its_source_crashes(story):
    run = fight(story, "tar baby", "blaster")
    their_turn(run, 0, 0, 0, 0, 4)
    assert "The link-lock holds." in run.do("Leave", "Jack out", rolls=rolls(3, 0, 4)).told
    assert "The link-lock ends." not in run.do("IC", "Blaster", "Take it out", who=GM).told
    assert "The link-lock ends." in run.do("Tar Baby", "Data Spike", rolls=rolls(9, 0, 0)).told


def test_a_free_decker_jacks_out_without_shock_and_a_locked_one_can_be_unplugged(story):
    assert fight(story, "killer").do("Leave", "Jack out").told[0::2] == ["You jack out.", "The run is over."]
    run = fight(story, "tar baby", moth={"mode": "cold sim"}, house={"dumpshock_slows": True})
    their_turn(run, 0, 0)
    run.do("Leave", "Call for help")
    told = run.do("Yes", who=GM, rolls=rolls(0)).told
    assert {"Dumpshock hits Moth for 3 Stun.", "Moth has 4 less Initiative for as long."} < set(told)


@pytest.mark.parametrize(
    ("ic", "defence", "result"),
    [
        ("acid", 8, "Acid IC takes 2 off Firewall."),
        ("binder", 9, "Binder IC takes 2 off Data Processing."),
        ("blaster", 10, "Blaster IC hits Moth for 4."),
        ("crash", 9, "Moth loses Browse."),
        ("jammer", 9, "Jammer IC takes 2 off Attack."),
        ("killer", 9, "Killer IC hits Moth for 6."),
        ("marker", 10, "Marker IC takes 2 off Sleaze."),
        ("scramble", 8, "Scramble IC scrambles you. You will reboot on your next turn."),
        ("sparky", 9, "Sparky IC hits Moth for 6 Physical."),
        ("tar baby", 10, "Tar Baby IC link-locks Moth!"),
        ("track", 10, "Track IC finds where Moth is!"),
    ],
)
def test_each_ic_has_its_defence_and_its_effect(story, ic, defence, result):
    done = their_turn(fight(story, ic, moth={"programs": ["browse"]}), 1, 3, 0)
    assert (pool(done, "vs "), done.told[1]) == (defence, result)


def test_the_house_rules_for_ic(story):
    house = {"blaster_adds_net": True, "ic_attacks_twice": True, "ic_attack_rating_from_host": True}
    run = fight(story, "blaster", house=house, vault={"attack": 9})
    told = their_turn(run, 1, 3, 0, 5, 0, 0).told
    assert [line for line in told if "Blaster IC hits" in line or "misses" in line] == [
        "Blaster IC hits Moth for 6.",
        "Blaster IC misses Moth.",
    ]
    assert named(run.state, "Vault").edge == 2
    for relaunches in (False, True):
        run = fight(story, "killer", house={"ic_relaunches": relaunches})
        run.do("IC", "Killer", "Take it out", who=GM)
        assert (
            "Vault launches Killer IC." in run.do("More", "End turn", rolls=[[1], [6] * 4]).told
        ) == relaunches


def test_lost_points_return_at_one_a_minute_only_outside_the_host(story):
    run = fight(story, "jammer")
    their_turn(run, 0, 8)
    with pytest.raises(No, match="Your Attack is 0"):
        run.do("Jammer", "Data Spike")
    run.do("IC", "Jammer", "Take it out", who=GM)
    run.do("More", "Wait", "Ten minutes")
    assert facts(run)["Attack"] == "0"
    run.do("Exit host")
    for expected in "12":
        run.do("More", "Wait", "A minute")
        assert facts(run)["Attack"] == expected


def test_with_no_data_processing_only_jacking_out_is_left(story):
    run = fight(story, "binder")
    their_turn(run, 0, 5)
    with pytest.raises(No, match="Data Processing is 0"):
        run.do("Exit host")
    assert run.do("Leave", "Jack out", rolls=rolls(3)).rolls("Soak")


def test_scramble_reboots_the_decker_unless_they_are_link_locked_and_a_reboot_restores_programs(story):
    run = fight(story, "crash", "scramble", moth={"programs": ["browse"]})
    fresh(run, majors=0, minors=1)
    told = run.do("End turn", rolls=[hits(0), hits(1), [1], hits(0), hits(1)]).told
    assert {"Moth loses Browse.", "You reboot.", "You are in Plaza."} < set(told)
    assert run.do("My deck", "Programs", "Browse").told == ["Browse is running."]
    run = fight(story, "tar baby", "scramble")
    assert "You reboot." not in their_turn(run, 0, 1, 0, 1).told


@pytest.mark.parametrize(
    ("moth", "house", "soaks", "told"),
    [
        ({"mode": "AR"}, {}, [4], ["4."]),
        ({"mode": "cold sim"}, {}, [4, 4], ["4.", "4 Stun."]),
        ({"programs": ["virtual machine"]}, {}, [4, 4], ["5.", "4 Physical."]),
        ({"programs": ["biofeedback filter"], "body": 7}, {}, [4, 7], ["4.", "4 Physical."]),
        (
            {"programs": ["biofeedback filter"], "body": 7},
            {"filter_soaks_matrix_damage": True},
            [7, 4],
            ["4.", "4 Physical."],
        ),
    ],
)
def test_the_mode_and_the_programs_decide_what_black_ic_does(story, moth, house, soaks, told):
    done = their_turn(fight(story, "black", moth=moth, house=house), 0, 0, 0, 0)
    assert [len(roll.faces) for roll in done.rolls("Soak")] == soaks
    assert done.told[1:] == [f"Black IC hits Moth for {each}" for each in told]


def test_a_full_track_bricks_the_deck_or_leaves_a_locked_decker_helpless(story):
    run = fight(story, "killer", moth={"matrix_damage": 6})
    told = their_turn(run, 0, 0, 0, 3).told
    assert {"Moth's deck is bricked!", "Dumpshock hits Moth for 0 Physical.", "The run is over."} < set(told)
    run = fight(story, "tar baby", "sparky", moth={"physical": 6})
    told = their_turn(run, 0, 0, 0, 0, 0).told
    assert {"Moth stays in VR, link-locked and defenceless.", "Moth is dying!"} < set(told)


def test_full_defense_adds_firewall_and_a_saved_major_can_answer_an_attack(story):
    run = fight(story, "killer")
    run.do("More", "Full Defense")
    assert pool(their_turn(run, 1, 0), "vs ") == 13
    assert pool(their_turn(run, 1, 0), "vs ") == 9
    run.do("End turn")
    assert list(run.menu())[:3] == ["Killer IC attacks. Use your saved Major Action?", "No", "Full Defense"]
    assert pool(run.do("Full Defense", rolls=rolls(1, 0)), "vs ") == 13


def test_tarpit_stalls_a_foe_whose_data_processing_returns_a_point_a_round(story):
    run = fight(story, "killer")
    done = run.do("Killer", "Tarpit", rolls=rolls(5, 0, 6))
    assert done.told[1:] == ["Tarpit takes 6 off Data Processing.", "Moth hits Killer IC for 0."]
    assert their_turn(run).told == ["Killer IC cannot act."]
    assert pool(run.do("Killer", "Data Spike", rolls=rolls(0, 1)), "defends") == 1 + 7


def test_fork_sends_one_roll_against_two_who_defend_apart(story):
    run = fight(story, "killer", "acid", moth={"programs": ["fork"]})
    done = run.do("Killer", "Data Spike", "+Acid", rolls=rolls(3, 4, 1, 0))
    assert done.told[1:] == ["Moth misses Killer IC.", "Moth hits Acid IC for 5."]
    assert run.state.decker.overwatch == 1 + 4 + 1


def test_foes_act_in_the_order_of_initiative_and_the_higher_edge_wins_a_tie(story):
    run = fight(story, "killer", "acid")
    run.do("IC", "Acid", "Initiative", dial=60, who=GM)
    run.do("IC", "Killer", "Initiative", dial=50, who=GM)
    with run.arranged() as state:
        named(state, "Acid IC").marks |= ACTED
    told = their_turn(run, 1, 0, 1, 0).told
    assert told[1::2] == ["Killer IC misses Moth.", "Acid IC misses Moth."]


def test_the_patrol_keeps_its_round_and_on_a_sighting_one_ic_a_round_is_launched_up_to_the_rating(story):
    vault = PATROLLED | {"rating": 3, "ic": ["tar baby", "track", "killer"]}
    run = inside(story, first=[1, 4], vault=vault)
    done = run.do("More", "Wait", "An hour", rolls=rolls(1, 0, 2, 2))
    assert (pool(done, "Patrol check"), pool(done, "searches"), run.state.turn) == (10, 6, 1 + 4 + 10)
    assert done.told[-2:] == ["Patrol IC spots Moth!", "You are interrupted."]
    for expected in (2, 3, 3):
        fresh(run, majors=0, minors=1, initiative=50)
        run.do("End turn", rolls=[[1]] * 4)
        assert len(running_ic(run)) == expected
    assert [run.menu()[name] for name in running_ic(run)] == ["A", "B", "C"]


def test_the_patrol_passes_over_a_lawful_visitor_until_there_is_an_alarm(story):
    run = outside(story, vault=PATROLLED | {"access": "user"})
    run.do("Vault", "Enter")
    assert not run.do("More", "Wait", "An hour").rolls("Patrol check")
    assert run.do("Host", "Vault", "Raise the alarm", who=GM, rolls=rolls(1, 0)).rolls("Patrol check")


def test_hide_ends_the_fight_and_leaving_does_too_but_the_host_remembers(story):
    run = fight(story, "killer", moth={"programs": ["stealth"], "arrangement": [6, 5, 5, 4]})
    done = run.do("Hide", rolls=rolls(2, 2))
    assert (pool(done, "Hide"), pool(done, "defends")) == (11 - 1, 10)
    assert (done.told[1:], run.state.decker.overwatch) == (["Vault loses you.", "The fight is over."], 3)
    run = fight(story, "killer")
    assert run.do("Exit host").told == ["You are in Plaza.", "The fight is over."]
    run.do("Vault", "Enter")
    assert "Vault launches Killer IC." in run.do("More", "End turn", rolls=[[1], [6] * 4]).told


def test_a_spider_lends_their_mind_comes_when_called_and_searches_each_round(story):
    run = inside(story, vault={"spiders": [{"name": "Ng", "stock": "GOD operative"}], "firewall": 4})
    assert pool(run.do("Door", "Open", rolls=rolls(1, 0)), "defends") == 6 + 4
    run.do("Host", "Vault", "Raise the alarm", who=GM)
    assert run.do("More", "End turn").lines == []
    done = run.do("More", "End turn", rolls=rolls(1, 0))
    assert (pool(done, "Ng searches"), done.told[1]) == (14, "They miss you.")
    run.do("My deck", "Run silent")
    assert run.do("More", "End turn", rolls=[[1], [6] * 4]).said[:3] == [
        "Ng spots Moth!",
        "Ng comes for you!",
        "Ng: Initiative 19.",
    ]
    run.do("Spider", "Ng", "Take it out", who=GM)
    assert pool(run.do("Camera", "Watch", rolls=rolls(1, 0)), "defends") == 4 + 4


def test_a_spider_locks_the_link_and_then_turns_to_biofeedback(story):
    run = fight(story, vault={"spiders": [NG]})
    done = their_turn(run, 0, 1, 0)
    assert (pool(done, "Ng attacks"), done.told[1:]) == (10, ["Ng hits Moth for 4.", "Ng link-locks Moth!"])
    assert their_turn(run, 0, 1, 0).told[1:] == ["Ng hits Moth for 4 Physical."]


def test_a_tracing_spider_forces_the_deck_and_cannot_then_be_hidden_from(story):
    run = fight(story, vault={"spiders": [NG | {"tactic": "trace"}]})
    assert "Ng has Admin access to your deck!" in their_turn(run, 0, 0).told
    with pytest.raises(No, match="cannot hide"):
        run.do("Hide")
    assert "Ng finds where Moth is!" in their_turn(run, 0, 0).told


def test_a_spider_who_is_nearly_out_flees_unless_lockdown_holds_them(story):
    for programs, flees in (([], True), (["lockdown"], False)):
        run = fight(story, vault={"spiders": [NG]}, moth={"programs": programs})
        run.do("Ng", "Data Spike", rolls=rolls(5, 0, 0))
        assert ("Ng jacks out." in their_turn(run, 1, 0).told) == flees


def test_blackout_stuns_a_spider_and_crash_program_takes_one_of_theirs(story):
    run = fight(story, vault={"spiders": [NG]}, moth={"programs": ["blackout"]})
    run.do("Ng", "Study", rolls=rolls(2, 0))
    with run.arranged() as state:
        named(state, "Ng").access = 2
    done = run.do("Ng", "More", "Crash Program", "Lockdown", rolls=rolls(1, 0))
    assert (pool(done, "defends"), done.told[1]) == (4 + 3, "Ng loses Lockdown.")
    done = run.do("Ng", "Data Spike", rolls=rolls(9, 0, 1))
    assert done.told[1:3] == ["Moth hits Ng for 11 Stun.", "Ng is knocked out."]


def test_jamming_is_noise_for_the_spider_of_a_pan_nearby_and_a_device_can_be_bricked(story):
    run = outside(story, devices=[KIOSK | {"spiders": [NG]}])
    run.do("Ng", "Data Spike", rolls=[hits(0), hits(1), [1], [6] * 4])
    assert pool(run.do("More", "Jam Signals", rolls=rolls(2, 1, 0)), "Ng attacks") == 10 - 2
    assert "Kiosk is bricked." in run.do("Kiosk", "More", "Data Spike", rolls=rolls(6, 0, 0)).cues
