"""How the decker is jacked in, accounts, tortoises and otaku."""

import pytest

from jackpoint_rules.sr3.cyberdeck.interface import tune
from tests.support.sr3 import LTG
from tests.support.sr3_table import ic, program
from tests.support.story import No

PERSONA = ("My deck", "Persona")
SECURITY = ("This system", "Analyze Security")
LEDGER = {"name": "Ledger", "size": 100, "known": True}
OTAKU = {"charisma": 4, "otaku": {"path": "cyberadept", "control": 3}}


def speed(run):
    facts = run.menu("My deck")
    return facts["Reaction"], facts["Hacking Pool"].split("/")[1]


@pytest.mark.parametrize(
    ("interface", "deck", "expected"),
    [
        ("datajack", {}, ("5+1D6", "4")),
        ("datajack", {"response_increase": 1}, ("7+2D6", "4")),
        ("datajack", {"response_increase": 1, "asist": "cold"}, ("5+1D6", "0")),
        ("pure dni", {}, ("8+2D6", "4")),
        ("pure dni", {"asist": "cold"}, ("6+1D6", "0")),
        ("datajack", {"reality_filter": True, "mpcp": 6}, ("7+2D6", "3")),
        ("pure dni", {"reality_filter": True, "response_increase": 1}, ("12+4D6", "4")),
        ("trodes", {"reality_filter": True, "response_increase": 1}, ("4+2D6", "4")),
    ],
)
def test_the_interface_sets_reaction_initiative_and_pool_on_the_sheet_and_in_play(
    table, interface, deck, expected
):
    run = table(decker={"interface": interface, "reaction": 5}, deck=deck)
    assert speed(run) == expected
    with run.arranged() as state:
        tune(state)
    assert speed(run) == expected


@pytest.mark.parametrize(
    ("switch", "after"),
    [("ASIST", ("11+2D6", "0")), ("Pure DNI", ("12+4D6", "4")), ("Switch filter", ("11+2D6", "4"))],
)
def test_a_switch_takes_effect_at_the_next_turn(table, switch, after):
    run = table(deck={"response_increase": 1, "reality_filter": True})
    assert "That takes effect next turn." in run.play(*PERSONA, switch).told
    assert speed(run) == ("13+3D6", "4")
    run.play("Wait")
    assert speed(run) == after


def test_a_cold_deck_cannot_go_hot(table):
    with pytest.raises(No, match="gear cannot"):
        table(deck={"asist": "cold"}).play(*PERSONA, "ASIST")


def test_going_cold_on_black_ic_takes_the_test_for_jacking_out(table):
    run = table(ic("black", 5))
    run.play("Wait", hits={"attacks": 1, "Resist": 6, "Body": 3})
    outcome = run.play(*PERSONA, "ASIST")
    assert outcome.roll("Willpower").modifiers[0] == ("Rating", 5)
    assert "It will not let go." in outcome.told


@pytest.mark.parametrize(("successes", "reaction"), [(1, "11+2D6"), (0, "9+1D6")])
def test_a_sculpted_system_may_swamp_a_reality_filter_until_the_decker_leaves(table, successes, reaction):
    run = table(section=LTG, host={"sculpted": True}, deck={"reality_filter": True})
    held = run.play("Depot", hits={"Logon": 1, "Reality filter": successes}).roll("Reality filter")
    assert (len(held.faces), held.target, speed(run)[0]) == (7 - 1, 7, reaction)
    run.play("Local", hits={"Logon": 1})
    assert speed(run)[0] == "11+2D6"


@pytest.mark.parametrize(("successes", "pool"), [(2, "6"), (5, "8")])
def test_system_familiarity_at_most_doubles_the_pool_for_that_visit(table, successes, pool):
    run = table(section=LTG, host={"make": "Fuchi"}, decker={"familiarity": {"fuchi": 5}})
    assert run.play("Depot", hits={"Logon": 1, "Familiarity": successes}).roll("Familiarity").target == 7
    assert speed(run)[1] == pool
    run.play("Local", hits={"Logon": 1})
    assert speed(run)[1] == "4"


def test_a_personal_account_logs_on_and_reads_with_no_test_but_not_paydata(table):
    data = [LEDGER, LEDGER | {"name": "Secrets", "paydata": 2}]
    run = table(section=LTG, host={"data": data}, decker={"accounts": {"Depot": "personal"}})
    assert not run.play("Depot").rolls("")
    assert "Copying 100 Mp." in run.play("Ledger", "Download").told
    assert run.play("Secrets", "Download").rolls("opposes")
    assert run.play("This system", "Analyze Host").rolls("opposes")


def test_a_legal_search_is_rolled_for_its_successes_and_never_opposed(table):
    run = table(host={"account": "security", "data": [{"name": "Plans", "size": 9}]})
    for labels in (("Search", "Plans"), ("This system", "Analyze Host")):
        assert len(run.play(*labels).rolls("")) == 1


def test_a_superuser_has_it_two_easier_until_an_active_alert_closes_the_account(table):
    run = table(host={"account": "superuser", "sheaf": [{"step": 2, "alert": "active"}]})
    outcome = run.play(*SECURITY, hits={"opposes": 2})
    assert (outcome.roll("Analyze").target, outcome.told[-1]) == (2, "Your account is closed.")
    assert run.play(*SECURITY).roll("Analyze").target == 8 + 2 - 4


def test_ic_needs_the_legitimate_target_against_an_account(table):
    assert table(ic("killer"), host={"account": "personal"}).play("Wait").roll("attacks").target == 5


def test_a_tortoise_has_detection_factor_1_no_pool_and_no_icon_to_play_with(table):
    run = table(decker={"interface": "tortoise"}, deck={"response_increase": 1})
    assert run.dial(*SECURITY)[1] == 0
    assert run.play(*SECURITY).roll("opposes").modifiers == [("Detection Factor", 1)]
    assert not {"Decoy", "Null Operation"} & set(run.menu("This system"))
    assert not run.play("Leave", "Jack out").rolls("Dump shock")


def test_a_tortoise_wakes_no_ic_but_is_logged_then_traced_then_cut_off(table):
    sheaf = [{"step": step, "ic": [ic("killer")]} for step in (1, 2, 3)] + [{"step": 5, "alert": "passive"}]
    run = table(decker={"interface": "tortoise"}, host={"sheaf": sheaf})
    assert run.play(*SECURITY, hits={"opposes": 2}).cues == ["Depot logs the user's address."] * 2
    assert "Trace-7 wakes." in run.play(*SECURITY, hits={"opposes": 1}).cues
    assert "Depot cuts your session." in run.play(*SECURITY, hits={"opposes": 2}).told


def test_an_otakus_living_persona_comes_from_the_mind(table):
    facts = table(decker=OTAKU, programs=[program("Sleaze", 3)]).menu("My deck")
    expected = {"MPCP": "5", "Bod": "5", "Evasion": "6", "Masking": "5", "Sensor": "6", "Hardening": "3"}
    expected |= {"Reaction": "6+4D6", "I/O speed": "600", "Detection Factor": str((5 + 4) // 2 + 1)}
    assert {name: facts[name] for name in expected} == expected


@pytest.mark.parametrize(("path", "target", "dice"), [("cyberadept", 5, 5), ("technoshaman", 4, 4)])
def test_channels_stand_in_for_utilities_and_each_path_has_its_gift(table, path, target, dice):
    otaku = OTAKU | {"otaku": OTAKU["otaku"] | {"path": path}}
    run = table(ic("tar baby"), decker=otaku, programs=[program("Attack", damage="M")])
    outcome = run.play(*SECURITY)
    assert (outcome.roll("Analyze").target, outcome.rolls("grabs")) == (target, [])
    assert len(run.play("Tar Baby", "Attack").roll("Attack").faces) == dice


def test_gray_ic_stuns_an_otaku_and_worms_do_nothing(table):
    run = table(
        ic("blaster", 2),
        decker=OTAKU,
        host={"worms": [{"type": "deathworm", "rating": 9, "subsystem": "control"}]},
    )
    assert not run.play(*SECURITY).rolls("infect")
    assert {"Blaster-2 hits you for 6. You have 4 left.", "You take Serious Stun: 6 of 10 boxes."} <= set(
        run.play("Wait", hits={"attacks": 1, "overload": 1}).told
    )
