"""A form's odds, against exact fractions."""

from fractions import Fraction

import pytest

from jackpoint.games.sr3 import odds as exact
from jackpoint_rules.sr3.player import odds
from tests.support.sr3_table import ic, program

SECURITY = ("This system", "Analyze Security")


def percent(run, *labels, dial=0):
    return run.story.call("odds", run.story.command(*labels, dial=dial)[1:])


def whole(chance):
    return max(1, min(99, int(100 * chance + Fraction(1, 2))))


@pytest.mark.parametrize("control", [5, 8, 10, 11, 13, 17, 24])
def test_a_system_test_has_the_exact_odds(table, control):
    run = table(host={"control": control})
    expected = [whole(exact.system_test(6 + pool, control - 4, 7, 6)) for pool in range(5)]
    assert [percent(run, *SECURITY, dial=pool) for pool in range(5)] == expected


def test_the_sums_hold_for_any_dice():
    for dice, theirs in ((1, 1), (4, 9), (12, 6), (48, 24)):
        for target in range(2, 21):
            for detection in (1, 4, 7, 9):
                chance = 100 * exact.system_test(dice, target, theirs, detection)
                assert abs(odds._chance(dice, target, theirs, detection, 0) - min(99, max(1, chance))) < 0.501


def test_one_die_against_one_die_by_hand(table):
    """4 or more is 1 in 2, and the host misses a 6 five times in 6. That matters only if it wins ties."""
    rest = {"decker": {"computer": 1}, "host": {"security": 1}}
    assert percent(table(**rest), *SECURITY) == 50
    assert percent(table(house_rules={"host_wins_ties": True}, **rest), *SECURITY) == 42


def test_there_are_no_odds_until_both_ratings_are_learned(table):
    run = table(secret=True)
    assert percent(run, *SECURITY) is None
    run.play(*SECURITY, hits={"Analyze": 1})
    assert percent(run, *SECURITY) is None
    run.play("This system", "Analyze Host", hits={"Analyze": 5})
    assert percent(run, *SECURITY) == whole(exact.system_test(6, 4, 7, 6))


def test_an_attack_gives_the_chance_to_hit_once_the_foe_is_analyzed(table):
    assert percent(table(ic("killer")), "Killer", "Attack") == whole(1 - Fraction(2, 3) ** 6)
    run = table(ic("killer"), secret=True, programs=[program("Attack", 1, damage="M")])
    run.play(*SECURITY, hits={"Analyze": 1})
    assert percent(run, "Unknown", "Attack") is None
    run.play("Unknown", "Analyze IC", hits={"Analyze": 1})
    assert percent(run, "Killer", "Attack") == 33


def test_an_account_is_certain_but_does_not_tell_which_file_is_paydata(table):
    host = {"account": "personal", "data": [{"name": "Ledger", "size": 9, "known": True}]}
    run = table(host=host, secret=True)
    assert (percent(run, "Search", "Ask the GM", "Locate File"), percent(run, "Ledger", "Download")) == (
        100,
        None,
    )


def test_the_largest_pools_stay_within_a_boards_integers(table):
    run = table(decker={"computer": 24}, host={"security": 20, "control": 10})
    assert percent(run, *SECURITY) == whole(exact.system_test(24, 6, 20, 6))


def test_a_logoff_has_odds_only_while_no_trace_can_add_to_its_target(table):
    run = table(ic("trace"))
    assert percent(run, "Leave", "Graceful Logoff") == whole(exact.system_test(6, 4, 7, 6))
    run.play("Wait", hits={"attacks": 1})
    assert percent(run, "Leave", "Graceful Logoff") is None


def test_a_contact_has_odds(table):
    run = table(section=0, satlink={"terrain": "downtown", "location": "Aztlan"})
    assert percent(run, "Iridium Prime", "Standard") == whole(1 - Fraction(5, 6) ** 6)
