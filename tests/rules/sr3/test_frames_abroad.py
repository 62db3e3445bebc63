"""Frames that travel, are overridden, wait for an event, spend a pool, and use their utilities' options."""

import pytest

from jackpoint_rules.sr3.words import sheet
from tests.support.sr3_table import ic, order, program
from tests.support.story import No

PROGRAMS = ("My deck", "Programs")
ATTACK = program("Attack", 4, damage="M")
DECEPTION = program("Deception", 3)
LOGON = {"Logon": 1}
KNOWN = {"known": True}


def test_a_smart_frame_follows_by_its_own_logons_and_catches_up(launched):
    run = launched("smart", DECEPTION)
    run.play("Imp", "Follow me", hits={"order": 1})
    run.play("Wait")
    failed = run.play("Local", hits={"Logon": [1, 0], "opposes": [0, 2]}).roll("Imp-4: Logon")
    assert (len(failed.faces), failed.target, run.tally, "Imp-4" in run.menu()) == (3, 8 - 3, 0, False)
    behind = run.play("Region", hits={"Logon": [1, 1]})
    assert ("Imp-4 goes to Local." in behind.told, "Tally of Imp-4: 2." in behind.said) == (True, True)
    assert "Imp-4 is here." in run.play("Wait", hits=LOGON).told
    run.play("Imp", "Stay here", hits={"order": 1})
    assert "Imp-4 stays in Region." in run.play("Local", hits=LOGON).told
    assert "Left behind: Imp in Region" in run.leave()


def test_a_frame_that_is_left_waits_and_cannot_be_uploaded_twice(launched):
    run = launched("agent", host=KNOWN)
    run.play("Local", hits=LOGON)
    assert run.menu(*PROGRAMS)["Imp-4"] == "away"
    with pytest.raises(No, match="It is in Depot"):
        run.play(*PROGRAMS, "Imp", "Upload")
    assert "Imp-4 is here." in run.play("Depot", hits=LOGON).told
    run.play("Imp", "Shut down")
    assert not any("Left behind" in line for line in run.leave())


def test_a_frame_is_sent_along_the_ways_that_the_player_has_seen(launched):
    hidden = {"name": "Vault", "links": ["Local"], "known": False}
    run = launched("smart", DECEPTION, host=KNOWN, more=[hidden])
    run.play("Imp", "Send it to")
    assert list(run.menu()) == ["Where to?", "Local"]
    run.play("Local")
    run.play("Local", hits=LOGON)
    run.play("Depot", hits=LOGON)
    run.play("Imp", "Send it to")
    assert list(run.menu()) == ["Where to?", "Local", "Region"]
    run.play("Region", hits={"order": 1})
    assert [run.play("Wait", hits=LOGON).told for _ in range(2)] == [
        ["Imp-4 goes to Local."],
        ["Imp-4 goes to Region."],
    ]


def test_a_frame_gives_up_after_six_failed_logons(launched):
    run = launched("smart")
    run.play("Imp", "Send it to")
    run.play("Local", hits={"order": 1})
    assert [run.play("Wait").told for _ in range(7)] == [["Failed."]] * 5 + [["Imp-4 stays in Depot."], []]


@pytest.mark.parametrize(("goes", "told"), [("Local", "Imp-4 is here."), ("Annex", "Imp-4 ends.")])
def test_a_dumb_frame_goes_only_where_its_user_logs_it_on_and_then_goes_too(launched, goes, told):
    run = launched("dumb", more=[{"name": "Annex", "links": ["Depot"], "known": True}])
    run.play("Imp", "Log it on")
    assert run.play("Local", hits={"Log it on": 1}).roll("Log it on").target == 8 - 4 + 2
    assert told in run.play(goes, hits=LOGON).told


def test_overriding_uses_the_deckers_skill_pool_and_action_and_the_frames_utility_and_tally(launched):
    run = launched("smart", program("Analyze", 2))
    run.play("Imp", "Override")
    run.play("Analyze Security")
    outcome = run.play(dial=3, hits={"Analyze": 2, "opposes": 1})
    assert (len(outcome.roll("Analyze").faces), outcome.roll("Analyze").target, outcome.rolls("order")) == (
        6 + 3,
        8 - 2,
        [],
    )
    assert ("Tally of Imp-4: 1." in outcome.said, run.tally, run.state.pool, run.state.simple) == (
        True,
        0,
        1,
        1,
    )


def test_an_agent_spends_its_pool_on_orders_and_spreads_it_over_its_turn(launched):
    run = launched("agent", host={"data": [{"name": "Plans", "size": 9}]}, core={"core": 5})
    assert len(order(run, "Locate File", hits={"order": 1}).roll("order").faces) == 3 + 3 + 3
    assert [len(roll.faces) for roll in run.play("Wait", d6=[6]).rolls("Locate")] == [3 + 3, 3 + 2]


def test_an_agent_that_is_the_decoy_resists_with_its_pool(launched):
    run = launched("agent", active=[ic("killer")])
    run.play("This system", "Decoy", hits={"Decoy": 6})
    run.play("Imp")
    assert len(run.play("Wait", hits={"attacks": 1}).roll("Imp-4 resists").faces) == 3 + 3


def test_the_books_trigger_crashes_the_host_when_it_goes_on_active_alert(launched):
    carried = program("Analyze", 3, "dinab 3"), program("Crash", 4, "dinab 2")
    run = launched("dumb", *carried, host={"sheaf": [{"step": 2, "alert": "active"}]})
    run.play("Imp", "Set a trigger")
    run.play("An active alert")
    run.play("Crash Host")
    assert run.play("Wait", hits={"scans": 1}).told == []
    assert run.play("Wait").told == ["DINAB down to 2."]
    run.play("This system", "Analyze Security", hits={"opposes": 2})
    fired = run.play("Wait", hits={"scans": 1, "Crash Host": 1})
    assert (len(fired.roll("scans").faces), len(fired.roll("Crash Host").faces), fired.told[0]) == (
        2,
        2,
        "Imp-4 is triggered!",
    )
    assert (run.state.system.tag(sheet.SHUTDOWN) > 0, run.play("Wait").rolls("scans")) == (True, [])


def test_a_trigger_can_attack_whatever_comes_and_needs_a_dinab_to_scan(launched):
    assert "Set a trigger" not in launched("dumb", program("Analyze"), ATTACK).menu("Imp")
    run = launched(
        "dumb", program("Analyze", 3, "dinab 3"), ATTACK, host={"sheaf": [{"step": 1, "ic": [ic("killer")]}]}
    )
    run.play("Imp", "Set a trigger")
    run.play("Attacking IC")
    run.play("Attack")
    run.play("This system", "Analyze Security", hits={"opposes": 1})
    assert (
        "Imp-4 hits Killer-6 for 3. It has 7 left."
        in run.play("Wait", hits={"scans": 1, "Imp-4: Attack": 1}).told
    )


def test_each_carried_utility_has_its_own_options(launched):
    carried = (
        program("Analyze", 4, "sneak 2"),
        program("Browse", 4, "noise 1"),
        program("Slow", 4, "targeting"),
        ATTACK,
    )
    run = launched(
        "dumb",
        *carried,
        active=[ic("killer")],
        host={"data": [{"name": "Plans", "size": 9}]},
        core={"masking": 8},
    )
    assert order(run, "Attack").roll("Attack").target == 5
    assert order(run, "Slow").roll("Slow").target == 7 - 2
    assert order(run, "Analyze Security").roll("opposes").target == 4 + 2
    run.play("Wait")
    assert order(run, "Locate File").roll("opposes").target == 4 - 1


def test_a_carried_area_attack_hits_several_and_a_one_shot_is_back_after_a_new_upload(launched):
    run = launched(
        "dumb", program("Attack", 4, "area 2", "one-shot", damage="M"), active=[ic("killer"), ic("blaster")]
    )
    outcome = order(run, "Attack", "Killer", hits={"Attack": 1})
    assert (outcome.roll("Attack").target, sum("for 3. It has 7 left." in line for line in outcome.told)) == (
        5 + 2,
        2,
    )
    assert "Attack is used up." in outcome.told
    assert run.play("Imp", "Override").told == ["It has nothing that applies now."]
    run.play("Imp", "Shut down")
    run.play(*PROGRAMS, "Imp", "Upload", hits={"Upload": 1})
    run.play("Wait")
    assert order(run, "Attack", "Killer").rolls("Imp-4: Attack")


def test_a_carried_utility_glitches_and_keeps_to_its_limit_and_its_make(launched):
    buggy = program("Analyze", 4, "bug-ridden 11")
    limited = program("Attack", 4, "limit", damage="M", target="personas")
    fussy = program("Read/Write", 4, "sensitive", make="Fuchi")
    run = launched(
        "dumb",
        buggy,
        limited,
        fussy,
        active=[ic("probe")],
        host={"data": [{"name": "Memo", "size": 9} | KNOWN]},
    )
    assert order(run, "Analyze Security", d6=[3, 3]).told[1:] == ["Analyze glitches.", "Imp-4 loses Analyze."]
    assert "Your Attack will not work on this target." in order(run, "Attack", hits={"Attack": 2}).told
    run.play("Imp", "Give an order")
    assert list(run.menu()) == ["What should it do?", "Attack", "Stand by"]


def test_tar_that_a_frame_wakes_drags_down_its_utility_unless_crashguard_saves_it(launched):
    run = launched(
        "dumb", program("Analyze", 4, "crashguard 2"), host={"sheaf": [{"step": 1, "ic": [ic("tar baby")]}]}
    )
    order(run, "Analyze Security", hits={"opposes": 1})
    caught = order(run, "Analyze Security", hits={"grabs": 1})
    assert (caught.roll("struggles").target, "Imp-4 loses Analyze." in caught.told) == (6 - 2, True)


def test_a_frame_that_was_sent_compressed_cannot_be_unpacked_from_another_system(table):
    frame = {"name": "Imp", "kind": "dumb", "core": 4, "bod": 3, "masking": 4, "programs": [ATTACK]}
    run = table(decker={"frames": [frame]}, deck={"io_speed": 600}, programs=[program("Compressor", 6)])
    run.play("My deck", "Programs", "Imp", "Upload compressed", hits={"Upload": 1})
    assert "Imp-4 is in, but packed." in run.play("Wait").told
    assert "Decompress" in run.menu("My deck", "Programs", "Imp")
    run.play("Local", hits={"Logon": 1})
    assert "Decompress" not in run.menu("My deck", "Programs", "Imp")
