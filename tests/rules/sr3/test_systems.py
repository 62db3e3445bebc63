"""Paydata, worms, system tricks, and archaic and ultraviolet hosts."""

import pytest

from tests.support.sr3 import HOST, LTG
from tests.support.sr3_table import ic, program
from tests.support.story import No

HERE = "This system"
SECURITY = (HERE, "Analyze Security")
LEDGER = {"name": "Ledger", "size": 100, "known": True}
ENTER = {"Logon": 1}


def infected(table, kind, rating=6, **rest):
    return table(decker={"worms": [{"type": kind, "rating": rating}]}, **rest)


def test_the_books_paydata_search_finds_two_points_of_three(table):
    data = [{"name": name, "size": 90, "paydata": 1, "briefed": False} for name in ("One", "Two", "Three")]
    run = table(host={"data": data}, programs=[program("Evaluate")])
    run.play("Search", "Paydata", hits={"Paydata": 2})
    assert set(run.menu()) & {"One", "Two", "Three"} == {"One", "Two"}
    assert "There is no more paydata here." in run.play("Again", hits={"Paydata": 1}).told


def test_half_a_download_of_paydata_is_worth_half(table):
    run = table(host={"data": [LEDGER | {"size": 400, "paydata": 4}]})
    run.play("Ledger", "Download", hits={"Download": 1})
    run.play("Wait")
    assert "Haul: Ledger, 2 paydata" in run.leave()


@pytest.mark.parametrize(("successes", "caught"), [(1, False), (2, True)])
def test_a_worm_infects_in_secret_with_more_successes_than_hardening(table, successes, caught):
    run = table(host={"data": [LEDGER | {"worm": {"type": "tapeworm", "rating": 5}}]}, deck={"hardening": 1})
    outcome = run.play("Ledger", "Edit File", hits={"Edit File": 1, "infect": successes})
    assert (len(outcome.roll("infect").faces), outcome.roll("infect").target) == (5, 7)
    assert not any("worm" in line for line in outcome.told)
    assert ("Deck infected: Tapeworm-5" in run.leave()) == caught


def test_a_worm_on_a_subsystem_tries_at_any_test_there_and_can_be_cleaned_out(table):
    run = table(host={"worms": [{"type": "deathworm", "rating": 5, "subsystem": "control"}]})
    assert not run.play(HERE, "Locate IC", hits={"Locate": 1}).rolls("infect")
    looked = run.play(HERE, "Subsystems", "Control", "Analyze", hits={"Analyze": 1})
    assert (len(looked.rolls("infect")), looked.told[1]) == (1, "You spot Deathworm-5.")
    run.play("Deathworm", "Disinfect", hits={"Disinfect": 1})
    assert not run.play(*SECURITY).rolls("infect")


def test_a_crashworm_rolls_against_each_utility_and_makes_it_glitch(table):
    run = infected(table, "crashworm", programs=[program("Analyze", 4, "crashguard 1")])
    outcome = run.play(*SECURITY, hits={"Crashworm": 1}, d6=[2, 3])
    assert (outcome.roll("Crashworm").target, outcome.told[:2]) == (
        5,
        ["Analyze-4 glitches.", "Analyze-4 crashes."],
    )


def test_a_dataworm_reports_from_a_grid_on_a_1(table):
    for face, cues in ((2, []), (1, ["A dataworm reported home"])):
        run = infected(table, "dataworm")
        assert run.play("Local", hits=ENTER, d6=[face]).cues == cues


def test_a_report_that_is_noticed_can_be_crashed_or_slips_away(table):
    for move, hits, reported in (
        (("Wait",), {"maneuvers": 1}, True),
        (("Worm report", "Attack"), {"Attack": 4}, False),
    ):
        run = infected(table, "dataworm", 2)
        assert run.play("Local", hits=ENTER | {"Sensor against": 1}).roll("Sensor against").target == 4 + 2
        run.play(*move, hits=hits)
        assert ("A dataworm reported home" in run.leave()) == reported


def test_a_deathworm_adds_half_its_rating_to_tests_and_resistance(table):
    run = infected(table, "deathworm", 5, host={"sheaf": [{"step": 0, "ic": [ic("killer")]}]})
    assert run.play(*SECURITY).roll("Analyze").target == 4 + 2
    assert run.play("Wait", hits={"attacks": 1, "Resist": 6}).roll("Resist").target == 6 - 4 + 2


def test_a_spawnworm_drains_the_best_utility_every_turn_until_it_crashes(table):
    run = infected(table, "spawnworm")
    assert run.play("Wait", hits={"Spawnworm": 3}).told == ["Attack down to 3."]
    assert run.play("Wait").told == ["Attack-6 crashes."]
    assert run.play("Wait", hits={"Spawnworm": 1}).told == ["Sleaze down to 4."]


def test_a_ringworm_restyles_the_icon_and_a_tapeworm_ruins_a_download(table):
    run = table(host={"data": [LEDGER | {"worm": {"type": "ringworm", "rating": 5}}]})
    assert (
        "Your icon looks wrong. Ask the GM how."
        in run.play("Ledger", "Edit", hits={"Edit": 1, "infect": 1, "works": 1}).cues
    )
    run = infected(table, "tapeworm", host={"data": [LEDGER]})
    run.play("Ledger", "Download", hits={"Download": 1})
    assert run.play("Wait", hits={"Tapeworm": 1}).told == ["Ledger arrives as noise."]
    assert "Haul: Ledger" not in run.leave()


@pytest.mark.parametrize("sensed", [0, 1])
def test_a_bouncer_takes_a_turn_to_raise_its_security_rating(table, sensed):
    run = table(host={"bouncer": {"code": "red", "security": 10, "step": 2}}, secret=True)
    assert "Bouncer" in run.play(HERE, "Analyze Host", hits={"Analyze": 3, "opposes": 2}).told
    outcome = run.play("Wait", hits={"Sensor": sensed} if sensed else {})
    assert (outcome.roll("Sensor").target, outcome.told) == (10, ["Security is now Red-10!"] * sensed)
    assert len(run.play(*SECURITY).roll("opposes").faces) == 10


def test_only_analyzing_its_subsystem_finds_a_trap_door(table):
    run = table(host={"trap_doors": [{"to": "Vault", "subsystem": "slave"}]}, more=[{"name": "Vault"}])
    run.play(HERE, "Subsystems", "Files", "Analyze", hits={"Analyze": 1})
    assert "Vault" not in run.menu()
    assert "A trap door: Vault." in run.play(HERE, "Subsystems", "Slave", "Analyze", hits={"Analyze": 1}).told
    assert "You are in Vault." in run.play("Vault", hits=ENTER).told


def test_going_the_wrong_way_through_a_one_way_san_adds_a_die_to_access(table):
    run = table(host={"one_way": ["Vault"]}, more=[{"name": "Vault"}])
    assert run.play("Vault", hits=ENTER).roll("Logon").target == 4
    assert run.play("Depot", d6=[5]).roll("Logon").target == 4 + 5


@pytest.mark.parametrize("frozen", [False, True])
def test_a_vanishing_san_dumps_the_decker_unless_it_is_frozen(table, frozen):
    run = table(section=LTG, host={"vanishing": "timed"})
    assert "The timed SAN is open for 4 turns." in run.play("Depot", hits=ENTER, d6=[3]).cues
    assert "Vanishing SAN" in run.play(HERE, "Analyze Host", hits={"Analyze": 1}).told
    run.play(HERE, "Freeze", hits={"Freeze": int(frozen)})
    assert ("The way in closes behind you!" in run.play("Wait").told) != frozen


def test_breaking_out_of_a_virtual_machine_on_orange_takes_three_net_successes(table):
    run = table(section=HOST + 1, more=[{"name": "Sandbox", "virtual_in": "Depot"}])
    assert "Depot" not in run.menu()
    assert "Virtual machine" in run.play(HERE, "Analyze Host", hits={"Analyze": 1}).told
    assert "The walls hold." in run.play("Depot", hits={"Break out": 1}).told
    assert "You are in Depot." in run.play("Depot", hits={"Break out": 3}).told
    assert run.tally == 2


@pytest.mark.parametrize(
    ("iccm", "power", "told"),
    [(False, 4, "You take Moderate Stun: 3 of 10 boxes."), (True, 2, "You take Light Stun: 1 of 10 boxes.")],
)
def test_asist_feedback_grows_with_every_turn(table, iccm, power, told):
    run = table(host={"archaic": {"feedback": True}}, deck={"iccm": iccm})
    first, second = run.play("Wait"), run.play("Wait")
    assert (first.roll("feedback").target, first.told, second.roll("feedback").target) == (
        power,
        [told],
        power + 1,
    )


def test_an_archaic_system_is_incompatible_slow_and_cold(table):
    old = {"incompatibility": 3, "weak_bandwidth": True, "weak_interface": True}
    run = table(host={"archaic": old, "data": [LEDGER | {"size": 400}]})
    assert run.dial("Ledger", "Download")[1] == 0
    assert run.play("Ledger", "Download", hits={"Download": 1}).roll("Download").target == 4 + 3
    run.play("Wait")
    assert run.menu()["Ledger"] == "25%"


def test_poor_tracking_slows_a_trace(table):
    run = table(ic("trace"), host={"archaic": {"poor_tracking": 4}})
    assert "Trace needs 7 more turns." in run.play("Wait", hits={"attacks": 2}).said


@pytest.mark.parametrize(
    ("host", "decker", "deck", "admitted"),
    [
        ({"archaic": {"pre_simsense": True}}, {}, {}, False),
        ({"archaic": {"pre_simsense": True}}, {"interface": "tortoise"}, {}, True),
        ({"ultraviolet": True}, {}, {"asist": "cold"}, False),
        ({"ultraviolet": True}, {"interface": "tortoise"}, {}, False),
    ],
)
def test_some_systems_admit_only_some_interfaces(table, host, decker, deck, admitted):
    told = table(section=LTG, host=host, decker=decker, deck=deck).play("Depot", hits=ENTER).told
    assert told[1] == ("You are in Depot." if admitted else "The connection fails.")


def test_an_ultraviolet_host_converts_the_persona_and_hurts_the_body(table):
    run = table(section=LTG, host={"ultraviolet": True, "sheaf": [{"step": 0, "ic": [ic("killer")]}]})
    assert (
        "More real than real: Body 6, Strength 6, Quickness 5. Ask the GM."
        in run.play("Depot", hits=ENTER).cues
    )
    with pytest.raises(No, match="cannot reach your deck"):
        run.play("My deck", "Programs", "Armor", "Swap")
    assert (
        "You take a Serious wound: 6 of 10 boxes."
        in run.play("Wait", hits={"attacks": 1, "overload": 1}).told
    )


@pytest.mark.parametrize(
    ("iccm", "target", "shock"),
    [
        (False, 11, "You take Deadly Stun: 10 of 10 boxes."),
        (True, 9, "You take Serious Stun: 6 of 10 boxes."),
    ],
)
def test_jacking_out_of_an_ultraviolet_host_takes_willpower_and_the_worst_dump_shock(
    table, iccm, target, shock
):
    run = table(host={"ultraviolet": True}, deck={"iccm": iccm})
    assert "It will not let go." in run.play("Leave", "Jack out").told
    outcome = run.play("Leave", "Jack out", hits={"Willpower": 1})
    assert (outcome.roll("Willpower").target, outcome.roll("Dump shock").target) == (target, target)
    assert shock in outcome.told
