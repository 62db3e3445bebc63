"""Operations for other users and against them: help, restriction, suspension, encryption and Guardian."""

import pytest

from jackpoint_rules.contract import GM, PEER
from jackpoint_rules.sr3.words import shared, sheet
from tests.support.sr3_table import meet, program

HERE = "This system"
COMMS, SUBSYSTEMS = (HERE, "Calls"), (HERE, "Subsystems")
LEDGER, PLANS = {"name": "Ledger", "size": 900, "known": True}, {"name": "Plans", "size": 9}
DOOR = {"name": "Door", "known": True}
HOST = {
    "data": [LEDGER, PLANS],
    "devices": [DOOR],
    "users": [{"name": "Clerk", "tortoise": True}],
    "known": True,
}
ENCRYPT = [program("Encrypt")]
LOGON = {"Logon": 1}


@pytest.fixture
def run(table):
    run = table(host=HOST)
    assert "Clerk" not in run.menu()
    run.play(*COMMS, "Locate Tortoises", hits={"Locate": 1})
    return run


@pytest.mark.parametrize(
    ("verb", "subsystem", "cue"),
    [
        ("Log them on", "Access", "Clerk is logged on to Local."),
        ("Search for", "Index", "Clerk finds Plans."),
        ("Edit for", "Files", "Ledger is changed. Tell the GM how."),
        ("Work a slave", "Slave", "Door: SEIZED"),
    ],
)
def test_an_operation_for_a_located_user_is_two_harder_and_takes_effect(run, verb, subsystem, cue):
    assert run.menu("Clerk", verb)["For another user"] == "+2"
    outcome = run.play("Clerk", verb, hits={verb: 5})
    assert (outcome.roll(verb).modifiers[0], outcome.roll(verb).target) == ((subsystem, 8), 6)
    assert (cue in outcome.cues, run.state.system.name, "Plans" in run.menu()) == (True, "Depot", False)
    assert ("Clerk" in run.menu(), "Plans" in " ".join(outcome.told)) == (verb != "Log them on", False)


def test_a_user_holds_the_device_for_free_until_their_session_is_suspended(run):
    run.play("Clerk", "Work a slave", hits={"Work": 1})
    run.play("Wait")
    assert (run.menu()["Door"], run.state.free) == ("SEIZED", 1)
    assert "Door is back to normal." in run.play("Clerk", "Suspend", hits={"Suspend": 1}).cues
    assert (run.menu()["Clerk"], "Edit for them" in run.menu("Clerk")) == ("frozen", False)


def test_a_suspended_device_does_nothing_until_a_control_test_unfreezes_it(run):
    run.play("Door", "Suspend", hits={"Suspend": 1})
    run.play("Local", hits=LOGON)
    run.play("Depot", hits=LOGON)
    assert (run.menu()["Door"], list(run.menu("Door"))) == ("frozen", ["Analyze Icon", "Unfreeze"])
    assert run.play("Door", "Unfreeze", hits={"Unfreeze": 1}).roll("Unfreeze").modifiers == [("Control", 8)]
    assert "Control Slave" in run.menu("Door")


def test_only_a_subsystem_with_a_suspended_program_offers_to_unfreeze_one(run):
    run.play(*SUBSYSTEMS, "Index", "Suspend", hits={"Suspend": 1})
    assert ["Unfreeze a program" in run.menu(*SUBSYSTEMS, name) for name in ("Index", "Files")] == [
        True,
        False,
    ]


def for_wren(moth, verb):
    moth.play("Wren", "Act for them")
    moth.play(verb)
    return moth.play(dial=2, hits={verb: 5})


def test_another_player_gets_the_search_the_device_and_the_logon(decks):
    wren, moth = decks(host=HOST)
    meet(wren, moth)
    assert "Found Plans." in wren.hear(for_wren(moth, "Search for")).told
    wren.hear(for_wren(moth, "Work a slave"))
    assert (wren.menu()["Door"], moth.menu()["Door"], "Plans" in moth.menu()) == ("SEIZED", "", False)
    wren.hear(for_wren(moth, "Log them on"))
    assert ("You are in Local." in wren.play("Yes").told, moth.state.system.name) == (True, "Depot")


@pytest.mark.parametrize(("verb", "targets"), [("Restrict Icon", (4 + 2, 6)), ("Expose icon", (4, 6 - 2))])
def test_another_player_is_restricted_in_system_tests_or_in_detection_factor(decks, verb, targets):
    wren, moth = decks()
    meet(wren, moth)
    wren.hear(moth.play("Wren", verb, hits={verb: 2}))
    test = wren.play(HERE, "Analyze Security")
    assert (test.roll("Analyze").target, test.roll("opposes").target) == targets


def test_a_security_decker_lowers_the_detection_factor_until_that_is_blocked(table):
    run = table(deckers=[{"mpcp": 4, "programs": [program("Validate")]}])
    assert (
        "Decker-4 makes you easier to notice: Detection Factor 3."
        in run.play("Wait", hits={"Expose": 3}).told
    )
    assert run.play("Decker", "Block", hits={"Block": 2}).roll("opposes").target == 3
    assert run.menu("My deck")["Detection Factor"] == "5"


def test_the_hosts_own_scramble_encrypts_once_it_is_located_and_does_not_help(table):
    run = table(host={"data": [LEDGER, PLANS | {"scramble": 5}]}, secret=True)
    assert "Encrypt File" not in run.menu("Ledger")
    assert (
        "You find scramble code, and can encrypt with it."
        in run.play(HERE, "Locate IC", hits={"Locate": 1}).told
    )
    assert run.play("Ledger", "Encrypt", hits={"Encrypt": 1}).roll("Encrypt").target == 8
    assert "Encrypted: Ledger in Depot" in run.leave()


def test_encrypting_locks_another_deck_out_until_it_decrypts(decks):
    wren, moth = decks(host=HOST, programs=ENCRYPT)
    meet(wren, moth)
    wren.play("Ledger", "Download", hits={"Download": 1})
    heard = wren.hear(moth.play("Ledger", "Encrypt", hits={"Encrypt": 1}))
    assert heard.told == ["Somebody has encrypted Ledger.", "Lost the part copy of Ledger."]
    assert (wren.menu()["Ledger"], moth.menu()["Ledger"]) == ("locked", "")
    wren.play("Ledger", "Decrypt", hits={"Decrypt": 1})
    wren.hear(moth.play(*SUBSYSTEMS, "Slave", "Encrypt", hits={"Encrypt": 1}))
    assert (wren.menu()["Ledger"], wren.menu()["Door"]) == ("", "locked")
    assert wren.send([PEER, shared.UNLOCKED, "Depot", sheet.SLAVE]).told == ["Door is open."]


def test_a_dumped_log_is_one_deckers_own_so_encrypting_or_erasing_it_leaves_the_others(decks):
    wren, moth = decks(host=HOST, programs=ENCRYPT)
    meet(wren, moth)
    for decker in (wren, moth):
        decker.play(HERE, "Accounts", "Dump Log", hits={"Dump Log": 5}, d6=[3, 4])
    with wren.arranged() as state:
        state.things[-1].name = list(state.things[-1].name)  # as it is after a restart
    assert wren.hear(moth.play("Host log", "Encrypt", hits={"Encrypt": 1})).told == []
    assert wren.hear(moth.play("Host log", "Erase", hits={"Erase": 1})).told == []
    assert "Copying 700 Mp." in wren.play("Host log", "Download", hits={"Download": 1}).told


def test_an_encrypted_access_subsystem_locks_the_way_in_and_one_decryption_is_enough(decks):
    wren, moth = decks(host=HOST, programs=ENCRYPT)
    moth.hear(wren.play(*SUBSYSTEMS, "Access", "Encrypt", hits={"Encrypt": 1}))
    moth.hear(wren.play("Ledger", "Encrypt", hits={"Encrypt": 1}))
    assert "Depot is open." in moth.play("Depot", hits={"Decrypt Access": 1}).told
    moth.play("Region", hits=LOGON)
    moth.play("Local", hits=LOGON)
    moth.play("Depot", hits=LOGON)
    assert moth.menu()["Ledger"] == "locked"


def test_defying_a_sculpted_host_costs_two_on_every_test_there(table):
    assert "Defy the metaphor" not in table().menu(HERE)
    run = table(host={"sculpted": True}, deckers=[{"mpcp": 4}])
    run.play(HERE, "Defy")
    assert run.play(HERE, "Analyze Security").roll("Analyze").target == 4 + 2
    assert run.play("Decker", "Attack").roll("Attack").target == 5 + 2
    assert run.play("Defies", "off", who=GM).told == ["Defying the host: off."]
    assert run.play("Decker", "Attack").roll("Attack").target == 5


@pytest.mark.parametrize(
    ("response", "cue"),
    [
        ("jolt", "jolts them: 5M Stun."),
        ("alarm", "sounds its alarm!"),
        ("device", "sets off the attached device!"),
    ],
)
def test_guardian_makes_a_check_for_every_two_points_and_then_responds(table, response, cue):
    run = table(programs=[program("Guardian", 5, response=response)])
    assert run.dial("Stranger", who=GM) == (0, 2, 0)
    denied = run.play("Stranger", dial=1, who=GM)
    assert denied.cues == ["Guardian keeps a stranger off the deck.", f"Guardian {cue}"]
    assert bool(denied.told) == (response == "alarm")
    assert "gets past" in run.play("Stranger", dial=2, who=GM).cues[0]
