"""What the sourcebook's operations go on to do. The host is Orange-7, and every subsystem is 8."""

import pytest

from jackpoint_rules.contract import GM
from tests.support.sr3 import LTG
from tests.support.sr3_table import ic, program
from tests.support.story import No

HERE = "This system"
ADMIN, COMMS, SUBSYSTEMS = (HERE, "Accounts"), (HERE, "Calls"), (HERE, "Subsystems")
LEDGER = {"name": "Ledger", "size": 100, "known": True}
DOOR = {"name": "Door", "known": True}


def test_an_edit_cues_the_gm_and_is_noticed_in_hours_unless_the_header_is_forged(table):
    run = table(host={"data": [LEDGER]})
    edited = run.play("Ledger", "Edit File", hits={"Edit File": 1, "Masking": 3})
    assert edited.cues == ["Ledger is changed. Tell the GM how."]
    assert (len(edited.roll("Masking").faces), edited.roll("Masking").target) == (6, 8)
    assert "Ledger is noticed in 3 hours unless it is disguised." in set(edited.said) - set(edited.told)
    assert run.play("Ledger", "Forge", hits={"Forge": 1}).roll("Forge").modifiers[0] == ("Control", 8)
    assert "Edited: Ledger" in run.leave()


@pytest.mark.parametrize(
    ("answer", "told"), [("Plans", "Found Plans."), ("tell them", "Found it. The GM tells you what.")]
)
def test_a_search_of_the_players_own_ends_in_a_question_to_the_gm(table, answer, told):
    run = table(host={"data": [{"name": "Plans", "size": 9, "briefed": False}]})
    assert list(run.menu("Search")) == ["Ask the GM"]
    run.play("Search", "Ask the GM", "Locate File", hits={"Locate File": 5})
    assert list(run.menu()) == ["Go on without"]
    assert told in run.play(answer, who=GM).told


def test_with_no_gm_a_search_of_the_players_own_finds_nothing(table):
    run = table(host={"data": [{"name": "Plans", "size": 9, "briefed": False}]})
    run.play("Search", "Ask the GM", "Locate File", hits={"Locate File": 5})
    assert "Nothing turns up." in run.play("Go on without").told


@pytest.mark.parametrize(
    ("rules", "told"), [({}, "Closing in: 1/5."), ({"gross_interrogation": True}, "Closing in: 3/5.")]
)
def test_a_vague_query_is_harder_and_a_house_rule_counts_every_success(table, rules, told):
    run = table(host={"data": [{"name": "Plans", "size": 9, "query": 2}]}, house_rules=rules)
    outcome = run.play("Search", "Plans", hits={"Locate File": 3, "opposes": 2})
    assert (outcome.roll("Locate File").target, outcome.told[-1]) == (8 - 4 + 2, told)


def test_a_house_rule_gives_ties_to_the_host(table):
    run = table(house_rules={"host_wins_ties": True})
    assert "Failed." in run.play(HERE, "Analyze Security", hits={"Analyze": 2, "opposes": 2}).told


def test_transfers_share_the_io_speed_and_a_short_one_leaves_its_share(table):
    files = [LEDGER | {"size": 600}, LEDGER | {"name": "Memo", "size": 150}]
    run = table(host={"data": files})
    run.play("Ledger", "Download", hits={"Download": 1})
    run.play("Memo", "Download", hits={"Download": 1})
    assert (run.menu()["Ledger"], run.menu()["Memo"]) == ("16%", "66%")
    assert "Got Memo." in run.play("Wait").told
    assert run.menu()["Ledger"] == f"{100 * (100 + 150) // 600}%"


def test_a_compressor_halves_a_transfer_of_up_to_100_mp_a_point(table):
    for rating, note in ((4, "saved"), (3, "50%")):
        run = table(host={"data": [LEDGER | {"size": 400}]}, programs=[program("Compressor", rating)])
        run.play("Ledger", "Download", hits={"Download": 1})
        run.play("Wait")
        assert run.menu()["Ledger"] == note


def test_an_upload_runs_at_io_speed_and_a_sent_file_takes_no_storage(table):
    run = table(host={"data": [LEDGER | {"size": 200}]}, decker={"files": [{"name": "Forgery", "size": 200}]})
    free = run.menu("My deck")["Storage free"]
    run.play("My deck", "Programs", "Forgery", "Upload", hits={"Upload": 1})
    run.play("Ledger", "Send Data", hits={"Send": 1})
    assert set(run.play("Wait").cues) == {"Forgery has arrived.", "Ledger has arrived."}
    assert run.menu("My deck")["Storage free"] == free


def test_a_tap_is_found_first_and_then_takes_an_action_every_pass(table):
    run = table()
    with pytest.raises(No, match="First: Tap: find a call"):
        run.play(*COMMS, "Tap Comcall")
    run.play(*COMMS, "Tap: find", hits={"Tap": 1})
    assert run.play(*COMMS, "Tap Comcall", hits={"Tap": 1}).cues
    assert (run.menu()["Tapped call"], run.state.free) == ("OPEN", 0)
    assert "Ends Tapped call" in run.menu("Leave", "Graceful Logoff")
    assert run.play("Tapped call", "Let go").cues == ["Tapped call has ended."]


def test_a_matrixlink_keeps_a_call_up_by_itself_and_carries_orders(table):
    run = table(programs=[program("BattleTac Matrixlink")], decker={"tactics": 3})
    run.play(*COMMS, "Make Comcall", hits={"Make": 1})
    assert run.state.free == 1
    orders = run.play("My deck", "Persona", "team orders", hits={"orders": 2})
    assert (len(orders.roll("orders").faces), orders.roll("orders").target, len(orders.cues)) == (3, 2, 1)


def test_remote_control_orders_a_drone_that_is_held_with_no_test(table):
    run = table(host={"devices": [DOOR | {"name": "Drone"}]}, programs=[program("Remote Control")])
    run.play("Drone", "Control Slave", hits={"Control": 1})
    outcome = run.play("Drone", "Remote Control")
    assert (outcome.cues, outcome.rolls("")) == (["Drone has an order. Tell the GM what."], [])


def test_five_successes_open_the_log_which_can_then_be_downloaded(table):
    run = table()
    run.play(*ADMIN, "Dump Log", hits={"Dump Log": 3})
    assert run.play("Again", hits={"Dump Log": 2}, d6=[3, 4]).cues
    assert "Copying 700 Mp." in run.play("Host log", "Download", hits={"Download": 1}).told


def test_triangulation_needs_a_wireless_system_and_narrows_with_successes(table):
    with pytest.raises(No, match="no wireless network"):
        table().play(*COMMS, "Triangulate")
    assert (
        "Placed to within 20 m. Ask the GM where."
        in table(host={"wireless": True}).play(*COMMS, "Triangulate", hits={"Triangulate": 5}).cues
    )


@pytest.mark.parametrize(("kind", "target"), [("Personal", 4), ("Security", 6), ("Superuser", 10)])
def test_a_planted_account_lasts_a_die_of_days_for_each_success(table, kind, target):
    run = table(programs=[program("Validate")])
    assert "Complex action" in run.menu(*ADMIN, "Validate")
    run.play(*ADMIN, "Validate")
    outcome = run.play(kind, hits={"Validate": 2}, d6=[5])
    assert (outcome.roll("Validate").target, outcome.cues) == (
        target,
        [f"Account on Depot: {kind}, for 10 days"],
    )
    assert run.menu(HERE)["Account"] == kind


def test_wiping_every_passcode_is_four_harder(table):
    assert table().play(*ADMIN, "Wipe").roll("Wipe").target == 12


@pytest.mark.parametrize(
    ("span", "dice", "seconds"),
    [("10 seconds", 7, 9), ("a minute", 8, 59), ("an hour", 9, 3599), ("12 hours", 11, 43199)],
)
def test_a_null_operation_gives_the_host_more_dice_the_longer_it_lasts(table, span, dice, seconds):
    run = table()
    run.play(HERE, "Null Operation")
    outcome = run.play(span, hits={"Null": 1})
    assert outcome.roll("Null").modifiers == [("Control", 8), ("Deception", -4)]
    assert (len(outcome.roll("opposes").faces), run.state.seconds) == (dice, seconds + 3)


def test_a_decoy_draws_attacks_by_a_die_and_does_not_resist(table):
    run = table(ic("killer"))
    run.play(HERE, "Decoy", hits={"Decoy": 3})
    assert "Killer-6 hits your decoy." in run.play("Wait", hits={"attacks": 1}, d6=[3]).told
    assert run.play("Wait", hits={"attacks": 1, "Resist": 6}, d6=[4]).rolls("Resist")
    assert "The decoy is gone." in run.play("Wait", hits={"attacks": 1}).told


def test_each_grid_takes_one_false_trail_and_each_makes_a_trace_miss_more(table):
    run = table(section=LTG, host={"sheaf": [{"step": 0, "ic": [ic("trace")]}]})
    run.play(HERE, "Redirect", hits={"Redirect": 1})
    with pytest.raises(No, match="done that here"):
        run.play(HERE, "Redirect")
    run.play("Depot", hits={"Logon": 1})
    assert run.play("Wait").roll("attacks").target == 4 + 1


def test_encrypting_needs_the_utility(table):
    assert "Encrypt File" not in table(host={"data": [LEDGER]}).menu("Ledger")


def test_the_books_command_set_runs_in_secret_with_a_tally_of_its_own(table):
    host = {"security": 5, "control": 10, "devices": [DOOR]}
    programs = [program("Deception", 8), program("Sleaze", 8)]
    run = table(host=host, decker={"computer": 8}, deck={"mpcp": 8, "masking": 8}, programs=programs)
    for step in ("Edit Slave", "Control Slave"):
        run.play("Door", "Add to command set")
        run.play(step)
    run.play(*ADMIN, "Script a crash")
    run.play(*ADMIN, "Start command set", dial=4)
    outcome = run.play("a day", hits={"Start": 7, "Command set": [1, 4, 1], "opposes": [1, 1, 4, 0]})
    start, opposed = outcome.roll("Start"), outcome.roll("opposes")
    assert (len(start.faces), start.target, len(opposed.faces), opposed.target) == (12, 2, 10, 8)
    assert outcome.roll("Command set").target == 8 - 4 + 1
    assert [cue.endswith("will work") for cue in outcome.cues] == [True] * 3
    assert (outcome.told[-1], run.tally) == ("The command set is waiting.", 1)


def test_a_command_set_is_found_when_its_tally_reaches_the_net_successes_that_started_it(table):
    run = table()
    for _ in range(3):
        run.play(*ADMIN, "Script a crash")
    with pytest.raises(No, match="holds 3 steps"):
        run.play(*ADMIN, "Script a crash")
    run.play(*ADMIN, "Start command set")
    cues = run.play("10 seconds", hits={"Start": 2, "opposes": [0, 2]}).cues
    assert ("will fail" in cues[0], "found before" in cues[1]) == (True, True)
