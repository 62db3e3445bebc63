"""Where the sourcebook's words decide a number. A run that began before revision 4 keeps the older one."""

import pytest

from jackpoint_rules.sr3.words import combat, gear
from tests.support.sr3_table import ic, order, program
from tests.support.story import No

PROGRAMS, PERSONA = ("My deck", "Programs"), ("My deck", "Persona")
HERE = "This system"
ADMIN, SUBSYSTEMS = (HERE, "Accounts"), (HERE, "Subsystems")
LEDGER = {"name": "Ledger", "size": 100, "known": True}
FILTER = {"reality_filter": True}
WORM = {"type": "tapeworm", "rating": 6}


def older(run):
    with run.arranged() as state:
        del state.rules
    return run


@pytest.mark.parametrize(("begun", "mpcp"), [(lambda run: run, 6), (older, 7)])
def test_a_reality_filter_lowers_the_mpcp_that_a_blaster_rolls_against(table, begun, mpcp):
    run = begun(table(ic("blaster"), deck=FILTER))
    assert run.play("Wait", hits={"attacks": 4}).roll("goes for the MPCP").target == mpcp


def test_a_reality_filter_lowers_it_for_worms_tar_pits_and_a_host_that_fights_a_crash(table):
    run = table(ic("tar pit"), host={"data": [LEDGER | {"worm": WORM}]}, deck=FILTER)
    opened = run.play("Ledger", "Edit File", hits={"Edit": 1, "grabs": 1})
    assert [opened.roll(label).target for label in ("infect", "goes for the MPCP")] == [6, 6]
    assert run.menu("My deck")["MPCP"] == "6"
    crashing = run.play(*ADMIN, "Crash Host", hits={"Crash Host": 1}).rolls("fights") + run.play(
        "Wait"
    ).rolls("fights")
    assert crashing[0].target == 6


@pytest.mark.parametrize(
    ("account", "paydata", "tested"), [("superuser", 2, False), ("personal", 0, False), ("personal", 2, True)]
)
def test_an_account_decrypts_a_file_that_it_may_open(table, account, paydata, tested):
    run = table(host={"account": account, "data": [LEDGER | {"scramble": 4, "paydata": paydata}]})
    outcome = run.play("Ledger", "Decrypt File", hits={"Decrypt": 2, "opposes": 1} if tested else {})
    assert ("Ledger is open." in outcome.told, bool(outcome.rolls("")), run.tally) == (True, tested, tested)


@pytest.mark.parametrize(("burden", "scan"), [(gear.RESTRICTED, 3), (gear.INCOMPATIBLE, 6)])
def test_restriction_raises_system_tests_and_an_archaic_system_computer_tests(table, burden, scan):
    run = table(deckers=[{"mpcp": 4}])
    with run.arranged() as state:
        state.visit.set(burden, 3)
    assert run.play("Decker", "Attack").roll("Attack").target == 5
    assert run.play("Decker", "Scan Icon").roll("Scan").target == scan
    assert run.play(HERE, "Analyze Security").roll("Analyze").target == 8 - 4 + 3
    assert run.play("Decker", "Parry").roll("Parry").target == 3


def test_a_dumb_frame_takes_its_second_complex_action_in_the_next_pass(launched):
    run = launched("dumb", program("Browse"), host={"data": [{"name": "Plans", "size": 9}]})
    turn = run.state.turn
    assert len(order(run, "Locate File").rolls("Locate File")) == 1
    second = order(run, "Locate File")
    lines = [line.text for line in second.lines]
    assert second.told[1] == "Imp-4 does that next pass."
    assert lines.index(f"Turn {turn + 1} begins.") < lines.index("Imp-4: Locate File")
    assert "Imp-4 does that next pass." in order(run, "Locate File").told


def test_a_dumb_frame_makes_two_simple_attacks_in_a_pass(launched):
    run = launched("dumb", program("Attack", damage="L"), active=[ic("probe")])
    assert ["next pass" in " ".join(order(run, "Attack").told) for _ in range(2)] == [False, False]


def test_an_account_lasts_a_die_of_days_for_each_of_the_tests_successes(table):
    run = table(programs=[program("Validate")])
    run.play(*ADMIN, "Validate")
    cues = run.play("Personal", hits={"Validate": 4, "opposes": 3}, d6=[5]).cues
    assert cues == ["Account on Depot: Personal, for 20 days"]


def test_restrict_block_and_alter_icon_go_by_the_tests_successes_too(table):
    run = table(deckers=[{"mpcp": 4}])
    with run.arranged() as state:
        state.visit.set(gear.RESTRICTED, 5)
        state.things[-2].set(gear.RESTRICTED, 5)
    assert (
        "Its tests are 4 harder."
        in run.play("Decker", "Restrict Icon", hits={"Restrict": 4, "opposes": 3}).told
    )
    assert (
        "Its restriction is down to 1." in run.play("Decker", "Block", hits={"Block": 4, "opposes": 3}).told
    )
    assert "4 changes" in run.play(*ADMIN, "Alter Icon", hits={"Alter": 4, "opposes": 3}).cues[0]


def test_a_dinab_acts_once_a_turn_and_degrades_when_its_damage_is_wholly_resisted(table):
    run = table(ic("probe"), programs=[program("Attack", 6, "dinab 3", damage="M")])
    run.play(*PROGRAMS, "Attack", "Run by itself")
    first = run.play("Attack", hits={"Attack-6: Attack": 1, "resists": 4})
    assert first.told[-2:] == ["Probe-6 takes no damage.", "DINAB down to 2."]
    run.play(*PROGRAMS, "Attack", "Run by itself")
    assert run.play("Attack").told[-1] == "Attack-6 goes on next turn."
    assert not run.play("Wait").rolls("Attack")
    second = run.play("Wait", hits={"Attack-6: Attack": 1})
    assert (len(second.rolls("Attack")), second.told) == (1, ["You hit Probe-6 for 3. It has 7 left."])
    assert "Attack-6 crashes." in run.play("Wait").told


def test_taking_a_utility_back_from_its_dinab_costs_a_free_action(table):
    run = table(ic("probe"), programs=[program("Attack", 6, "dinab 3", damage="L")])
    run.play(*PROGRAMS, "Attack", "Run by itself")
    run.play("Attack", hits={"Attack-6: Attack": 1})
    run.play("Wait")
    assert "You override Attack-6." in run.play("Probe", "Attack").told
    assert (run.state.free, run.state.simple, run.play("Wait").rolls("Attack")) == (0, 1, [])


def test_a_worm_swells_its_file_and_comes_off_with_a_plain_computer_test(table):
    run = table(host={"data": [LEDGER | {"worm": WORM}]}, programs=[program("Purge", 3)])
    run.play("Ledger", "Analyze Icon", hits={"Analyze": 1})
    assert "Sending 172 Mp." in run.play("Ledger", "Send Data", hits={"Send": 1}).told  # and 6 x 6 x 2
    run.play("Wait")
    assert (
        [row for row in run.menu("Tapeworm") if "Disinfect" in row],
        run.menu("Tapeworm", "Disinfect")["Target"],
    ) == (["Disinfect file"], "3")
    cleaned = run.play("Tapeworm", "Disinfect", hits={"Disinfect": 1})
    assert (cleaned.roll("Disinfect").target, cleaned.rolls("opposes"), cleaned.told[1]) == (
        3,
        [],
        "Tapeworm-6 is gone.",
    )
    assert "Copying 100 Mp." in run.play("Ledger", "Download", hits={"Download": 1}).told


@pytest.mark.parametrize(
    ("worm", "size"), [({"type": "dataworm", "rating": 4}, 148), (WORM | {"size": 36}, 136)]
)
def test_a_worms_size_is_its_own_and_is_added_once_however_often_the_decker_returns(table, worm, size):
    run = table(host={"data": [LEDGER | {"worm": worm}], "known": True})
    run.play("Local", hits={"Logon": 1})
    run.play("Depot", hits={"Logon": 1})
    assert f"Copying {size} Mp." in run.play("Ledger", "Download", hits={"Download": 1}).told


def test_a_deathworm_hinders_shield_medic_and_sensor(table):
    host = {"sheaf": [{"step": 1, "ic": [ic("probe", 5)]}]}
    decker = {"worms": [{"type": "deathworm", "rating": 6}]}
    run = table(ic("killer"), host=host, decker=decker, programs=[program("Shield"), program("Medic")])
    assert run.play("Wait", hits={"attacks": 1}).roll("Shield").target == 7 + 3
    assert run.play(*PERSONA, "Medic").roll("Medic").target == 6 + 3
    assert ("Sluggish deck", 3) in run.play(HERE, "Analyze Security", hits={"opposes": 1}).roll(
        "Sensor"
    ).modifiers


def test_the_cap_of_five_dice_is_on_the_bonus(table):
    run = table(
        decker={"interface": "pure dni"}, deck=FILTER | {"response_increase": 3}, host={"wireless": True}
    )
    assert run.menu("My deck")["Reaction"] == "16+6D6"


@pytest.mark.parametrize(
    ("kind", "archaic", "turns"),
    [("knowbot", {}, 8), ("decker", {}, 5), ("decker", {"archaic": {"poor_tracking": 4}}, 7)],
)
def test_track_takes_longer_against_a_knowbot_and_in_a_system_that_tracks_poorly(table, kind, archaic, turns):
    run = table(deckers=[{"mpcp": 4, "kind": kind}], host=archaic, programs=[program("Track")])
    assert (
        f"You will find its jackpoint in {turns} turns."
        in run.play(kind.title(), "Track", hits={"Track": 2}).told
    )


def test_a_swap_is_compressed_only_by_choice(table):
    run = table(
        programs=[
            program("Compressor"),
            program("Medic", loaded=False),
            program("Shield", size=300, loaded=False),
        ],
        deck={"active_memory": 2000, "storage": 3000},
    )
    run.play(*PROGRAMS, "Medic", "Swap Memory")
    assert "Medic-4 is ready." in run.play("Wait").told
    assert run.dial(*PROGRAMS, "More", "Shield", "Swap compressed") == (0, 0, 0)
    run.play(*PROGRAMS, "More", "Shield", "Swap compressed")
    assert "Shield-4 is in, but packed." in run.play("Wait").told  # 150 Mp, at 200 a turn
    assert "Shield-4 is ready." in run.play(*PROGRAMS, "More", "Shield", "Decompress").told


class TestInterceptData:
    @pytest.fixture
    def run(self, table):
        run = table(programs=[program("Sniffer", size=300)], deck={"active_memory": 2000})
        assert "Sending 300 Mp." in run.play(*SUBSYSTEMS, "Files", "Upload sniffer", hits={"Upload": 1}).told
        run.play("Wait")
        with pytest.raises(No, match="First: Upload sniffer"):
            run.play(*SUBSYSTEMS, "Files", "Intercept")
        assert "Sniffer has arrived." in run.play("Wait").told
        return run

    def test_rolls_no_masking_if_its_control_test_succeeds(self, run):
        outcome = run.play(*SUBSYSTEMS, "Files", "Intercept", hits={"Intercept": 1, "Disguise": 1})
        assert (outcome.roll("Disguise").modifiers, outcome.rolls("Masking")) == (
            [("Control", 8), ("Sniffer", -4)],
            [],
        )
        assert "Left behind: Sniffer in Depot" in run.leave()

    def test_rolls_masking_if_that_fails_and_can_try_again(self, run):
        outcome = run.play(*SUBSYSTEMS, "Files", "Intercept", hits={"Intercept": 1, "Masking": 2})
        assert "Sniffer is noticed in 2 hours unless it is disguised." in outcome.said
        assert (
            "It looks official now." in run.play(*SUBSYSTEMS, "Files", "Disguise", hits={"Disguise": 1}).cues
        )


def test_a_probe_rolls_apart_so_it_raises_the_tally_and_cannot_spoil_the_test(table):
    run = table(ic("probe"))
    outcome = run.play(HERE, "Analyze Security", hits={"Analyze": 1, "probes": 3})
    assert ("Success." in outcome.told, run.tally, run.state.things[-1].type) == (True, 3, combat.PROBE)
