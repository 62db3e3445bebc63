"""Maneuvers, utilities and their options, in the decker's hands and a defender's."""

import pytest

from jackpoint_rules.contract import GM
from jackpoint_rules.sr3.combat import maneuvers
from jackpoint_rules.sr3.words import advanced
from tests.support.sr3_table import ic, program
from tests.support.story import No

SECURITY = ("This system", "Analyze Security")
PERSONA = ("My deck", "Persona")
PROGRAMS = ("My deck", "Programs")
RANGER = {"name": "Ranger", "mpcp": 4, "initiative_dice": 1}


def test_parry_raises_the_next_attacks_target_only(table):
    run = table(ic("killer"), programs=[program("Cloak", 3)])
    outcome = run.play("Killer", "Parry", hits={"Parry": 3, "resists": 1})
    assert (
        len(outcome.roll("Parry").faces),
        outcome.roll("Parry").target,
        outcome.roll("resists").target,
    ) == (5, 4, 5)
    assert [run.play("Wait").roll("attacks").target for _ in range(2)] == [6, 4]


def test_position_buys_an_easier_or_a_stronger_attack_and_losing_it_helps_the_foe(table):
    for answer, target, power in (("easier", 3, 6), ("Power", 5, 8)):
        run = table(ic("killer"))
        run.play("Killer", "Position", hits={"Position": 2})
        run.play(answer)
        outcome = run.play("Killer", "Attack", hits={"Attack": 1})
        assert (outcome.roll("Attack").target, outcome.roll("resists").target) == (target, power)
    run.play("Killer", "Position", hits={"resists": 1})
    assert ("Its position", -1) in run.play("Wait").roll("attacks").modifiers


def test_evading_hides_the_decker_for_turns_that_new_tally_takes_away(table):
    run = table(ic("killer"))
    run.play("Killer", "Evade", hits={"Evade": 3})
    run.play(*SECURITY, hits={"opposes": 1})
    assert [bool(run.play("Wait").rolls("attacks")) for _ in range(2)] == [False, True]


def test_a_held_action_comes_after_the_ic_in_the_same_pass(table):
    run = table(ic("killer"))
    assert run.play("Killer", "Hold").told == ["You let them go first.", "Killer-6 misses you."]
    assert (run.state.turn, run.state.simple) == (1, 2)


def test_the_books_area_attack_is_one_roll_against_each_targets_own_number(table):
    rivals = [RANGER | {"programs": [program("Armor"), program("Attack", damage="L")]}]
    rivals.append(rivals[0] | {"name": "Serpico"})
    run = table(deckers=rivals, host={"code": "green"}, programs=[program("Attack", 8, "area 2", damage="M")])
    with run.arranged() as state:
        maneuvers.followed(state, state.things[-2].id, advanced.PARRY, 2, 0)
    run.play("Ranger", "Attack", dial=3)
    outcome = run.play(dial=1, hits={"Attack": (7, 8, 10)})
    assert (len(outcome.roll("Attack").faces), outcome.roll("Attack").successes) == (11, 3)
    assert [roll.target for roll in outcome.rolls("resists")] == [8 - 6, 8 - 6]
    assert [line for line in outcome.told if "You hit" in line] == [
        f"You hit {foe} for 6. It has 4 left." for foe in ("Ranger-4 A", "Serpico-4 B")
    ]


def test_the_books_hog_crashes_one_of_the_two_best_utilities(table):
    hog = RANGER | {"programs": [program("Hog", 6)]}
    best = [program("Sleaze", 8, "crashguard 2"), program("Deception", 6), program("Attack", damage="M")]
    run = table(deckers=[hog], programs=best, deck={"mpcp": 8, "hardening": 3})
    outcome = run.play("Wait", hits={"attacks": 7, "MPCP": 4}, d6=[1])
    assert (len(outcome.roll("MPCP").faces), outcome.roll("MPCP").target) == (8, 3)
    assert [line for line in outcome.told if "crashes" in line] == ["Sleaze-8 crashes."]


def test_slow_takes_actions_and_ic_with_none_left_hangs(table):
    run = table(ic("killer"), programs=[program("Slow")])
    assert "Killer-6 hangs." in run.play("Killer", "Slow", hits={"Slow": 3, "resists": 1}).told
    run.play("No")
    assert not run.play("Wait").rolls("attacks")
    assert run.play("Wait").rolls("attacks")


def test_steamroller_does_deadly_damage_to_tar_that_cannot_touch_it(table):
    run = table(ic("tar pit", utility="offensive"), programs=[program("Steamroller", 5, "stealth 2")])
    assert "Tar Pit-6 crashes." in run.play("Tar Pit", "Steamroller", hits={"Steamroller": 1}).told
    run.play("No")
    assert run.tally == 6 - 2


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Poison", "Its Bod is down to 1."),
        ("Restrict", "Its Evasion is down to 1."),
        ("Reveal", "Its Masking is down to 1."),
        ("Blinder", "Its Sensor is down to 1."),
        ("Hog", "It loses Attack."),
        ("Track", "You will find its jackpoint in 2 turns."),
        ("Killjoy", "Its user goes down."),
        ("Black Hammer", "Its user goes down."),
        ("Redecorate", "Redecorate on Ranger-4 B: done, with 4 to spare. Tell the GM."),
    ],
)
def test_some_utilities_work_only_on_a_persona(table, name, told):
    run = table(ic("killer"), deckers=[RANGER], programs=[program(name)])
    assert name not in run.menu("Killer")
    assert told in run.play("Ranger", name, hits={name: 4}).told


def test_shield_cancels_successes_and_wears_with_each_use(table):
    run = table(ic("killer"), programs=[program("Shield")])
    outcome = run.play("Wait", hits={"attacks": 2, "Shield": 2})
    assert (outcome.roll("Shield").target, outcome.told[:2]) == (
        7,
        ["Shield down to 3.", "The attack is turned aside."],
    )


def test_medic_mends_boxes_and_restore_mends_ratings(table):
    run = table(ic("killer"), ic("acid", 5), programs=[program("Medic"), program("Restore")])
    run.play("Wait", hits={"Killer-6 attacks": 1, "Crippler-5 attacks": 4, "overload": 1})
    mended = run.play(*PERSONA, "Medic", hits={"Medic": 4})
    assert (mended.roll("Medic").target, mended.told[0]) == (
        6,
        "Your icon has 2 of 10 boxes filled. Medic down to 3.",
    )
    restored = run.play(*PERSONA, "Restore", hits={"Restore": 3})
    assert (restored.roll("Restore").target, restored.told[0]) == (5, "Bod back to 5.")


@pytest.mark.parametrize(("resisted", "target"), [(0, 5), (2, 3), (4, 2)])
def test_simsense_overload_costs_a_box_of_stun(table, resisted, target):
    outcome = table(ic("killer")).play("Wait", hits={"attacks": 1, "Resist": resisted})
    assert (outcome.roll("overload").target, "You take Light Stun: 1 of 10 boxes." in outcome.told) == (
        target,
        True,
    )


@pytest.mark.parametrize(
    ("net", "told"),
    [
        (False, "Killer-6 hits you for 3. You have 7 left."),
        (True, "Killer-6 hits you for 6. You have 4 left."),
    ],
)
def test_a_house_rule_stages_by_net_successes(table, net, told):
    assert (
        told
        in table(ic("killer"), house_rules={"net_staging": net})
        .play("Wait", hits={"attacks": 3, "Resist": 4})
        .told
    )


@pytest.mark.parametrize(("option", "detection"), [("noise 2", 4), ("sneak 2", 8)])
def test_noise_and_sneak_move_the_detection_factor_for_that_test(table, option, detection):
    run = table(programs=[program("Analyze", 4, option)])
    assert run.play(*SECURITY).roll("opposes").target == detection
    assert run.play("Local").roll("opposes").target == 6


def test_a_one_shot_is_gone_after_one_use(table):
    run = table(programs=[program("Analyze", 4, "one-shot")])
    assert [run.play(*SECURITY).roll("Analyze").target for _ in range(2)] == [4, 8]


@pytest.mark.parametrize(("make", "target"), [("MCT", 4), ("Fuchi", 8)])
def test_a_sensitive_utility_works_on_one_make(table, make, target):
    run = table(host={"make": make}, programs=[program("Analyze", 4, "sensitive", make="mct")])
    assert run.play(*SECURITY).roll("Analyze").target == target


@pytest.mark.parametrize("option", ["limit", "selective"])
def test_limit_and_selective_spare_a_security_decker(table, option):
    run = table(ic("killer"), deckers=[RANGER], programs=[program("Attack", 6, option, damage="M")])
    assert "will not work" in run.play("Ranger", "Attack", hits={"Attack": 2}).told[0]
    assert "hit" in run.play("Killer", "Attack", hits={"Attack": 2}).told[0]


def test_an_adaptive_utility_follows_a_burnt_mpcp_down_and_others_stop(table):
    best = [program("Analyze", 7, "adaptive"), program("Browse", 7)]
    run = table(ic("jam-rip"), deck={"sensor": 1}, programs=best)
    run.play("Wait", hits={"attacks": 2, "MPCP": 2})
    assert (run.menu(*PROGRAMS)["Analyze-6"], run.menu(*PROGRAMS)["Browse-7"]) == ("on", "off")


@pytest.mark.parametrize(
    ("d6", "target", "icon"),
    [((1, 1), 5, 0), ((1, 3), 6, 0), ((2, 3), 8, 0), ((4, 4), 8, 0), ((6, 2, 4), 7, 6)],
)
def test_a_bug_shows_every_few_uses_as_a_glitch(table, d6, target, icon):
    run = table(programs=[program("Analyze", 4, "bug-ridden 10")])
    assert run.play(*SECURITY).roll("Analyze").target == 4
    assert (run.play(*SECURITY, d6=d6).roll("Analyze").target, run.state.decker.icon) == (target, icon)


def test_a_squeezed_utility_loads_twice_as_fast_and_must_be_unpacked(table):
    run = table(
        programs=[program("Crash", 4, "squeeze", size=400, loaded=False)], deck={"active_memory": 900}
    )
    run.play(*PROGRAMS, "Crash", "Swap")
    assert run.play("Wait").told == ["Crash-4 is in, but packed."]
    assert run.play(*PROGRAMS, "Crash", "Decompress").told == ["Crash-4 is ready."]


def test_a_dinab_runs_itself_and_degrades_when_it_fails(table):
    run = table(host={"data": [{"name": "Ledger", "size": 9}]}, programs=[program("Browse", 4, "dinab 3")])
    run.play(*PROGRAMS, "Browse", "Run by itself")
    outcome = run.play("Locate File", hits={"Locate File": (2, 2, 2)})
    assert (len(outcome.roll("Locate File").faces), outcome.told[-1]) == (3, "DINAB down to 2.")
    assert not run.play("Wait").rolls("Locate File")
    assert "Closing in: 2/5." in run.play("Wait", hits={"Locate File": 2}).told
    assert "Browse-4 crashes." in run.play("Wait").told


def test_an_improvised_attack_is_written_from_pool_dice_and_works_once(table):
    run = table(ic("killer"))
    written = run.play(*PERSONA, "Write an attack", dial=4, hits={"Write": 3})
    assert (written.roll("Write").target, written.told) == (7, ["Written: Improvised-4, Serious."])
    assert (
        "You hit Killer-6 for 6. It has 4 left."
        in run.play("Killer", "Improvised", hits={"Improvised": 1}).told
    )
    assert "Improvised attack" not in run.menu("Killer")


def test_an_improvised_defence_cancels_successes(table):
    run = table(ic("killer"))
    run.play("My deck", "Standing orders", "Improvise")
    run.play("Wait", hits={"attacks": 2})
    outcome = run.play(dial=3, hits={"Improvised defence": 2})
    assert (outcome.roll("defence").target, outcome.told[0]) == (4, "The attack is turned aside.")


def test_a_mode_trades_half_of_one_rating_for_half_of_another(table):
    run = table()
    run.play(*PERSONA, "mode")
    run.play("Masking")
    assert run.play("Bod").told == ["Masking: 9", "Bod: 3"]
    assert run.menu("My deck")["Detection Factor"] == "7"
    run.play(*PERSONA, "mode")
    assert list(run.menu())[1:] == ["Evasion", "Sensor", "Back to normal"]
    run.play("normal")
    assert run.state.decker.persona == [6, 5, 6, 4]


def test_karma_rerolls_the_failures_at_a_rising_price(table):
    run = table(decker={"karma": 4})
    run.play(*SECURITY, hits={"Analyze": 1})
    assert len(run.play("Yes", hits={"Analyze": 2}).roll("Analyze").faces) == 5
    assert "Reroll the dice that failed, for 2 Karma?" in run.menu()
    assert "Success." in run.play("Yes", hits={"opposes": 3}).told
    assert run.menu("My deck")["Karma Pool"] == "1"


def test_a_security_decker_fights_calls_for_help_mends_and_runs(table):
    rival = RANGER | {"programs": [program("Attack", damage="M"), program("Medic")]}
    run = table(deckers=[rival])
    assert len(run.play("Wait").roll("Ranger-4 attacks").faces) == 4 + 2  # with its pool
    run.play("Ranger", "Attack", hits={"Attack": 1})
    assert "Depot: Active alert!" in run.play("Wait").told
    run.play("Ranger", "Attack", hits={"Attack": 1})
    assert "Ranger-4 mends its icon." in run.play("Wait").told
    run.play("Ranger", "Attack", hits={"Attack": 1})
    assert "Ranger-4 logs off." in run.play("Wait").told


def test_a_knowbot_restricts_the_decker_who_can_block_that(table):
    run = table(deckers=[RANGER | {"kind": "knowbot"}])
    run.play("Wait", hits={"Restrict Icon": 2})
    assert run.menu(*SECURITY)["Restricted"] == "+2"
    assert "Last action: Restrict Icon" in run.play("Ranger", "Analyze Operation", hits={"Analyze": 1}).told
    run.play("Ranger", "Block", hits={"Block": 2})
    assert "Restricted" not in run.menu(*SECURITY)


def test_the_gm_can_take_over_a_defender_and_an_unlinked_deck_goes_on_without(table):
    run = table(deckers=[RANGER])
    run.play("Pace", "Take over Ranger", who=GM)
    assert run.play("Wait").told == []
    assert "Depot: Active alert!" in run.play("Sound the alarm", who=GM).told
    run.play("Wait")
    assert run.play("Go on without").rolls("Ranger-4 attacks")


def test_scan_icon_needs_no_system_test_and_invalidate_evens_the_fight(table):
    run = table(deckers=[RANGER], host={"code": "red"}, programs=[program("Scanner", 1)])
    scan = run.play("Ranger", "Scan Icon", hits={"Scan": 2})
    assert (scan.roll("Scan").target, scan.told, scan.rolls("opposes")) == (2, ["MPCP: 4", "Attack: 4"], [])
    run.play("Ranger", "Invalidate", hits={"Invalidate": 1})
    assert run.play("Ranger", "Attack").roll("Attack").target == 3


def test_a_utility_that_is_not_loaded_cannot_attack(table):
    with pytest.raises(No, match="need Attack in active memory"):
        table(ic("killer"), programs=[program("Attack", damage="M", loaded=False)]).play("Killer", "Attack")
