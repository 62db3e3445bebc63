"""Each kind of IC. The host is Orange-7, so IC hits on 4 for Serious damage."""

import pytest

from jackpoint_rules.sr3.systems import sheaf
from jackpoint_rules.sr3.words import combat
from tests.support.sr3 import LTG
from tests.support.sr3_table import ic, program
from tests.support.story import No

SECURITY = ("This system", "Analyze Security")
LEDGER = {"name": "Ledger", "size": 100, "known": True}


@pytest.mark.parametrize(
    ("kind", "attribute"), [("acid", "Bod"), ("binder", "Evasion"), ("marker", "Masking")]
)
def test_a_crippler_takes_a_point_for_two_net_successes_whatever_the_armor(table, kind, attribute):
    run = table(ic(kind), deck={"hardening": 3})
    before = int(run.menu("My deck")[attribute])
    outcome = run.play("Wait", hits={"attacks": 6, attribute: 1})
    assert outcome.roll(attribute).target == 6
    assert int(run.menu("My deck")[attribute]) == before - 2


def test_a_crippler_stops_at_1_and_a_ripper_goes_to_0_and_burns_the_mpcp(table):
    run = table(ic("jammer"), deck={"sensor": 2})
    assert "Sensor down to 1." in run.play("Wait", hits={"attacks": 6}).told
    run = table(ic("jam-rip"), deck={"sensor": 2, "hardening": 1})
    outcome = run.play("Wait", hits={"attacks": 6, "goes for the MPCP": 2})
    assert outcome.roll("MPCP").target == 8
    assert {"Sensor down to 0.", "MPCP burnt down to 6!"} <= set(outcome.told)


def test_a_blaster_burns_the_mpcp_only_when_the_icon_crashes(table):
    assert not table(ic("blaster")).play("Wait", hits={"attacks": 1}).rolls("MPCP")
    outcome = table(ic("blaster")).play("Wait", hits={"attacks": 2, "MPCP": 5, "Dump shock": 5})
    assert (len(outcome.roll("MPCP").faces), outcome.roll("MPCP").target) == (6, 7)
    assert "Burnt: 2 MPCP" in outcome.told


@pytest.mark.parametrize(
    ("rules", "wound"),
    [
        ({}, "You take a Serious wound: 6 of 10 boxes."),
        ({"stun_sparky": True}, "You take Serious Stun: 6 of 10 boxes."),
    ],
)
def test_sparky_stages_up_a_moderate_wound(table, rules, wound):
    run = table(ic("sparky"), deck={"hardening": 1}, house_rules=rules)
    outcome = run.play("Wait", hits={"attacks": 2, "MPCP": 2})
    assert (outcome.roll("MPCP").target, outcome.roll("Body resists").target) == (10, 5)
    assert {"MPCP burnt down to 6!", wound} <= set(outcome.told)


def test_a_tar_baby_drags_down_only_its_class_of_utility_and_adds_no_tally(table):
    run = table(ic("tar baby", utility="offensive"))
    assert not run.play(*SECURITY).rolls("grabs")
    outcome = run.play("Tar Baby", "Attack", hits={"grabs": 2, "struggles": 1})
    assert "Tar Baby-6 drags Attack-6 down!" in outcome.told
    assert (run.tally, run.menu("My deck", "Programs")["Attack-6"]) == (0, "off")
    assert run.play("My deck", "Programs", "Attack", "Swap").told[0] == "Loading Attack-6."


def test_crashguard_helps_against_tar_and_a_utility_that_holds_may_show_the_ic(table):
    run = table(ic("tar baby"), programs=[program("Analyze", 4, "crashguard 2")], secret=True)
    outcome = run.play(*SECURITY, hits={"Sensor against": 1})
    assert (outcome.roll("grabs").target, outcome.roll("struggles").target) == (4, 4)
    assert "You spot Tar Baby-?." in outcome.told


def test_a_tar_pit_ruins_the_stored_copy_and_the_test_goes_on_without_it(table):
    run = table(ic("tar pit"))
    assert run.play(*SECURITY, hits={"grabs": 1, "MPCP": 1}).roll("Analyze Security").target == 8
    with pytest.raises(No, match="cannot be loaded again"):
        run.play("My deck", "Programs", "Analyze", "Swap")
    assert "Ruined: Analyze-4" in run.leave()


def test_a_data_bomb_goes_off_once_on_a_successful_access(table):
    run = table(host={"data": [LEDGER | {"bomb": {"rating": 7}}]})
    assert not run.play("Ledger", "Edit File").rolls("Resist")
    outcome = run.play("Ledger", "Edit File", hits={"Edit File": 1, "Resist": 4, "overload": 1})
    assert (outcome.roll("Resist").target, outcome.told[3]) == (
        3,
        "Data Bomb-7 hits you for 3. You have 7 left.",
    )
    run.play("No")
    assert run.tally == 7
    assert not run.play("Ledger", "Edit File", hits={"Edit File": 1}).rolls("Resist")


def test_a_bomb_that_is_found_can_be_defused_for_one_access(table):
    run = table(
        host={"devices": [{"name": "Door", "known": True, "bomb": {"rating": 7}}]},
        programs=[program("Defuse")],
    )
    looked = run.play("Door", "Analyze Icon", hits={"Analyze Icon": 1})
    assert (looked.roll("Analyze").target, looked.told[1]) == (2, "You spot Data Bomb-7.")
    assert run.play("Data Bomb", "Disarm", hits={"Disarm": 1}).roll("Disarm").modifiers == [
        ("Slave", 8),
        ("Defuse", -4),
    ]
    assert not run.play("Door", "Monitor", hits={"Monitor": 1}).rolls("Resist")
    assert run.tally == 0
    assert run.play("Door", "Edit", hits={"Edit": 1}).rolls("Resist")


def test_pavlov_stays_armed_and_blocks_a_weak_access(table):
    run = table(host={"data": [LEDGER | {"bomb": {"type": "pavlov", "rating": 5}}]})
    assert "It blocks the attempt." in run.play("Ledger", "Download", hits={"Download": 2, "Resist": 4}).told
    told = run.play("Ledger", "Download", hits={"Download": 3}).told
    assert {"Copying 100 Mp.", "Pavlov-5 hits you for 3. You have 7 left."} <= set(told)


def test_a_scout_probes_until_attacked_and_then_lends_dice(table):
    run = table(ic("scout", 4), ic("killer", 2))
    assert run.play(*SECURITY, hits={"Scout-4 probes": 2}).told[0] == "Tally +2 to 2."
    outcome = run.play("Scout", "Attack", hits={"Scout-4 attacks": 6})
    assert "Scout-4 B turns on you!" in outcome.told
    assert len(outcome.roll("Killer-2 attacks").faces) == 7 + 4
    assert not run.play(*SECURITY).rolls("probes")


def test_the_books_black_ic_does_a_serious_wound_and_gains_two_when_the_icon_is_down(table):
    run = table(
        ic("black", 10), host={"code": "red"}, deck={"hardening": 1}, decker={"body": 4, "reaction": 20}
    )
    outcome = run.play("Wait", hits={"attacks": 2, "Body resists": 2})
    assert (outcome.roll("Body").target, len(outcome.roll("Body").faces)) == (9, 4)
    assert {"You take a Serious wound: 6 of 10 boxes.", "Your icon crashes, but the line stays open!"} <= set(
        outcome.told
    )
    assert "Lethal-10" in run.menu()
    assert list(run.menu("Leave")) == ["Jack out"]
    assert run.play("Wait", hits={"attacks": 1, "Body": 4}).roll("Body").target == 12 - 1


def test_death_by_black_ic_is_followed_by_a_shot_at_the_mpcp_that_can_wipe_the_haul(table):
    run = table(ic("lethal", 7), decker={"physical": 5}, deck={"mpcp": 2}, host={"data": [LEDGER]})
    run.play("Ledger", "Download", hits={"Download": 1})
    assert "Got Ledger." in run.play("Wait").told
    outcome = run.play("Wait", hits={"attacks": 2, "MPCP": 4})
    assert len(outcome.roll("MPCP").faces) == 14
    assert {"You are dead.", "Killed in the Matrix"} <= set(outcome.told)
    assert "Haul: Ledger" not in outcome.told


@pytest.mark.parametrize(("kind", "deck"), [("non-lethal", {}), ("lethal", {"asist": "cold"})])
def test_non_lethal_ic_and_cold_asist_give_stun_that_willpower_resists(table, kind, deck):
    assert (
        "You take Moderate Stun: 3 of 10 boxes."
        in table(ic(kind), deck=deck).play("Wait", hits={"attacks": 1, "Willpower": 2}).told
    )


def test_iccm_takes_the_better_of_body_and_willpower_and_eases_jacking_out(table):
    run = table(ic("lethal"), deck={"iccm": True})
    assert (
        "You take a Light wound: 1 of 10 boxes."
        in run.play("Wait", hits={"attacks": 1, "Resist": 6, "Willpower": 4}).told
    )
    assert run.play("Leave", "Jack out").roll("Willpower").target == 6 - 2 + 1


def test_jacking_out_is_free_until_black_ic_hits_and_then_it_gets_a_last_attack(table):
    assert not table(ic("lethal")).play("Leave", "Jack out").rolls("attacks")
    run = table(ic("lethal"), decker={"body": 6})
    run.play("Wait", hits={"attacks": 1, "Resist": 6, "Body": 6})
    assert "It will not let go." in run.play("Leave", "Jack out").told
    told = run.play("Leave", "Jack out", hits={"Willpower": 1}).told
    assert told[:2] == ["Lethal-6 misses you.", "Jacked out."]


def test_crashing_black_ic_frees_the_decker(table):
    run = table(ic("lethal"), decker={"body": 6})
    run.play("Wait", hits={"attacks": 1, "Resist": 6, "Body": 6})
    run.play("Lethal", "Attack", hits={"Attack": 4})
    run.play("No")
    assert "Graceful Logoff" in run.menu("Leave")


@pytest.mark.parametrize(("rules", "target"), [({}, 7), ({"cerebropathic_mind": True}, 6)])
def test_cerebropathic_ic_leaves_stress_after_a_knockout(table, rules, target):
    run = table(ic("cerebropathic"), house_rules=rules)
    outcome = run.play("Wait", hits={"attacks": 2, "brain": 3}, d6=[4])
    assert (len(outcome.roll("brain").faces), outcome.roll("brain").target) == (12, target)
    assert "Stress: 3 to Willpower" in outcome.told


def test_psychotropic_ic_conditions_the_decker_in_secret(table):
    run = table(ic("judas"))
    outcome = run.play("Wait", hits={"attacks": 1, "Resist": 6, "Willpower resists": 2})
    assert outcome.roll("against Judas").target == 6 + 2
    assert "Conditioned: Judas-6" in set(outcome.said) - set(outcome.told)


def traced(table, **rest):
    run = table(
        ic("trace", 5), programs=[program("Camo"), program("Relocate")], jackpoint={"kind": "legal"}, **rest
    )
    return run, run.play("Wait", hits={"attacks": 4, "Evade": 1})


def test_the_books_trace_takes_four_turns_and_then_finds_the_jackpoint(table):
    run, outcome = traced(table)
    assert "Trace needs 4 more turns." in outcome.said
    found = [any("finds the jackpoint" in line for line in run.play("Wait").said) for _ in range(4)]
    assert found == [False, False, False, True]
    assert "Traced to the jackpoint" in run.leave()


def test_the_books_relocate_trace_stalls_it_and_the_tally_still_rises(table):
    run, _ = traced(table, host={"control": 9}, decker={"computer": 10})
    run.play("This system", "Locate IC", hits={"Locate IC": 1})
    left = run.state.things[-1].progress
    outcome = run.play("Trace", "Relocate", hits={"Relocate": 4, "opposes": 3})
    assert (len(outcome.roll("Relocate").faces), outcome.roll("Relocate").target, run.tally) == (10, 5, 3)
    run.play("No")
    run.play("Wait")
    assert run.state.things[-1].progress == left
    run.play("Trace", "Relocate", hits={"Relocate": 1})
    run.play("Yes")
    assert not any("jackpoint" in line for _ in range(6) for line in run.play("Wait").said)


@pytest.mark.parametrize(("warm", "found"), [(4, False), (5, True)])
def test_a_trace_may_finish_after_a_bare_jack_out(table, warm, found):
    said = traced(table)[0].play("Leave", "Jack out", d6=[warm]).said
    assert ("Traced to the jackpoint" in said) == found


def test_a_hosts_trace_follows_the_decker_out(table):
    run, _ = traced(table)
    run.play("Local", hits={"Logon": 1})
    assert any("finds the jackpoint" in line for _ in range(3) for line in run.play("Wait").said)


@pytest.mark.parametrize(("onward", "follows"), [("Region", True), ("Depot", False)])
def test_a_grids_trace_follows_over_its_rtg_but_not_into_a_host(table, onward, follows):
    run = table(section=LTG)
    with run.arranged() as state:
        sheaf.spawn(state, combat.TRACE, 5)
    run.play("Wait", hits={"attacks": 3})
    run.play(onward, hits={"Logon": 1})
    assert any("ground station" in line for _ in range(4) for line in run.play("Wait").said) == follows
