import pytest

from jackpoint_rules.contract import GM
from tests.support.sr3 import PROGRAMS, inside, scenario, tally
from tests.support.story import No

PRIME = ("Iridium Prime", "Standard")
NAMES = (
    "Angel SatComm",
    "Renraku GlobalLink",
    "Iridium Global",
    "Nova Teledyne",
    "Iridium Prime",
    "Ares SkyFire",
)


@pytest.mark.parametrize(
    ("location", "targets"),
    [
        ("UCAS", (3, 3, 4, 4, 3, 5)),
        ("NAN", (3, 3, 4, 4, 3, 8)),
        ("Aztlan", (7, 7, 8, 8, 6, 9)),
        ("Germany", (6, 3, 4, 7, 3, 5)),
        ("Great Britain", (7, 3, 4, 7, 3, 5)),
        ("Tir na nOg", (7, 6, 4, 7, 3, 5)),
        ("Caribbean League", (7, 3, 4, 4, 3, 9)),
        ("Quebec", (6, 3, 4, 4, 3, 5)),
        ("elsewhere", (7, 3, 4, 4, 3, 5)),
    ],
)
def test_each_constellation_shows_its_target_for_the_place(story, location, targets):
    menu = story(scenario(satlink={"location": location, "terrain": "downtown"})).menu()
    assert [menu[name] for name in NAMES] == [f"{target}+" for target in targets]


def test_each_antenna_shows_its_target(story):
    sky = {"location": "Aztlan", "terrain": "suburban", "speed": 20, "antennas": ["portable", "fixed"]}
    menu = story(scenario(satlink=sky)).menu("Iridium Prime")
    assert (menu["Standard"], menu["Portable"], menu["Fixed"]) == ("6+", "5+", "4+")


@pytest.mark.parametrize(("successes", "minutes"), [(1, 3), (2, 2), (3, 1), (6, 1)])
def test_extra_successes_shorten_the_lock_to_one_minute(story, successes, minutes):
    run = story(scenario())
    assert run.do(*PRIME, rolls=[[5] * successes]).told == [f"LOCKED in {minutes} min."]
    assert run.state.seconds == 60 * minutes


def test_a_failure_costs_the_base_time_and_a_die_of_minutes(story):
    run = story(scenario())
    assert run.do(*PRIME, rolls=[[], [4]]).told == ["No signal. The next try is 4 min later."]
    run.do("Again", rolls=[[5]])
    assert run.state.seconds == 60 * (3 + 4 + 3)


def test_a_legal_account_needs_no_test(story):
    run = story(scenario(satlink={"accounts": ["Ares SkyFire"]}))
    assert "You are in Ares SkyFire." in run.do("Ares", "Standard", rolls=[[5]]).told


def test_a_black_box_always_tests_and_replaces_sleaze_for_that_logon_only(story):
    run = story(scenario(satlink={"accounts": ["Iridium Prime"], "ground_station": "red"}))
    run.do(*PRIME, rolls=[[5]])
    run.do("Black Box")
    up = run.do("Iridium Prime", rolls=[[6, 1], [4]])
    assert up.roll("Logon to RTG").modifiers == [("Access", 11), ("Deception", -4)]
    assert (len(up.roll("opposes").faces), up.roll("opposes").target) == (5, 4)  # (Masking 6 + 2) / 2
    assert run.do("Region", rolls=[[5]]).roll("opposes").target == 6
    assert tally(run) == 1  # carried down from the ground station


@pytest.mark.parametrize(
    ("box", "why"),
    [
        ({"constellation": "Ares SkyFire"}, "no account"),
        ({"obsolete": True}, "obsolete"),
        ({"loaded": False}, "Load"),
    ],
)
def test_a_constellation_needs_its_own_working_card(story, box, why):
    with pytest.raises(No, match=why):
        story(scenario(programs=[PROGRAMS[-1] | box])).do(*PRIME)


def test_the_gm_can_make_a_black_box_obsolete(story):
    run = story(scenario())
    run.do(*PRIME, rolls=[[5]])
    run.do("Satlink", "obsolete", "Iridium Prime", who=GM)
    with pytest.raises(No, match="obsolete"):
        run.do("Iridium Prime")


def test_a_satellite_offers_only_logon_to_rtg(story):
    run = story(scenario(satlink={"accounts": list(NAMES)}))
    run.do("Nova", "Standard", rolls=[[5]])
    assert list(run.menu()) == ["Region", "Go there...", "My deck...", "Satlink...", "Leave..."]
    assert "Drop the lock" not in run.menu("Satlink")
    run.do("Region", rolls=[[5]])
    assert not set(NAMES) & set(run.menu())


@pytest.mark.parametrize(("name", "speed"), [("Angel", "100"), ("Ares", "200")])
def test_io_is_the_lower_of_the_deck_and_ten_times_the_bandwidth(story, name, speed):
    run = story(scenario(satlink={"accounts": list(NAMES)}))
    run.do(name, "Standard", rolls=[[6, 1]])
    assert run.menu("My deck")["I/O speed"] == speed


def test_moving_on_hands_off_with_no_test_unless_conditions_worsen(story):
    run = inside(story(scenario()))
    calm = run.do("Satlink", "Elsewhere", "Germany")
    assert (calm.told[1], calm.rolls("lock")) == ("Handed off to the next satellite.", [])
    worse = run.do("Satlink", "Germany", "Aztlan", rolls=[[4]])
    assert (worse.roll("Hold the lock").target, worse.told[-1]) == (4, "The lock holds.")


def test_failing_the_retest_dumps_the_decker_who_may_then_try_again(story):
    run = inside(story(scenario()))
    outcome = run.do("Satlink", "Jam", dial=3, who=GM)
    assert outcome.told[1:] == ["LINK LOST", "You take Serious Stun: 6 of 10 boxes."]
    assert run.menu()["Iridium Prime"] == "7+"  # 2 - 1, 3 of interference, 3 of wounds
    assert run.do(*PRIME, rolls=[[6, 1]]).told == ["LOCKED in 3 min."]


def test_losing_a_lock_before_logging_on_gives_no_shock(story):
    run = story(scenario())
    run.do(*PRIME, rolls=[[5]])
    assert run.do("Satlink", "Cut the link", who=GM).told == ["LINK LOST"]


def test_after_mending_with_no_lock_the_constellations_are_still_listed(story):
    run = story(scenario(programs=[*PROGRAMS, {"name": "Medic", "rating": 2}], deck={"active_memory": 900}))
    with run.arranged() as state:
        state.decker.icon = 3
    run.do("My deck", "Persona", "Medic", rolls=[[5, 5]])
    assert next(iter(run.menu())) == "Iridium Prime"
