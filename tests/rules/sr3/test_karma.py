"""Karma in a new scenario: the verdict first, an offer only when it could help, and no cost for OK."""

import pytest

from jackpoint_rules.contract import PLAYER
from tests.support.sr3_table import ic

SECURITY = ("This system", "Analyze Security")
LEDGER = {"data": [{"name": "Ledger", "size": 9, "topic": "Books"}]}
OFFER = "Spend 1 of your 3 Karma to reroll?"


@pytest.fixture
def lucky(table):
    return lambda *active, **rest: table(*active, **{"decker": {"karma": 3}, "format": 2} | rest)


def karma(run):
    return run.menu("My deck").get("Karma Pool")


def test_a_failure_is_told_with_the_offer_and_the_default_accepts_it_without_telling_it_twice(lucky):
    run = lucky(secret=True)
    assert run.play(*SECURITY, hits={"Analyze": 1, "opposes": 2}).told == ["Failed."]
    assert list(run.menu()) == [OFFER, "Accept", "Reroll"]
    assert run.send([PLAYER, run.state.agenda[0][3]]).told == []
    assert (karma(run), run.tally) == ("3", 2)


def test_a_reroll_keeps_the_successes_and_the_hosts_roll_and_costs_more_each_time(lucky):
    run = lucky(secret=True)
    run.play(*SECURITY, hits={"Analyze": 1, "opposes": 3})
    second = run.play("Reroll", hits={"Analyze": 1})
    assert (second.told, len(second.roll("Analyze").faces)) == (["You spend 1 Karma.", "Failed."], 5)
    assert "Spend 2 of your 2 Karma to reroll?" in run.menu()
    third = run.play("Reroll", hits={"Analyze": 1})
    assert (third.told[:2], third.rolls("opposes")) == (["You spend 2 Karma.", "Success."], [])
    assert (karma(run), run.tally) == (None, 3)


def test_a_success_that_more_dice_would_not_better_asks_nothing(lucky):
    run = lucky(secret=True)
    assert run.play(*SECURITY, hits={"Analyze": 1}).told[0] == "Success."
    assert not run.state.agenda


@pytest.mark.parametrize(("hits", "asked"), [(4, True), (5, False)])
def test_a_search_is_offered_a_reroll_until_it_has_its_five(lucky, hits, asked):
    run = lucky(host=LEDGER, secret=True)
    told = run.play("Search", "Books", hits={"Locate": hits}).told
    assert told == ["Success.", "Closing in: 4/5." if asked else "Found Ledger."]
    assert (OFFER in run.menu()) == asked


def test_under_a_secret_target_the_offer_does_not_tell_that_every_die_succeeded(lucky):
    menus = []
    for hits in (5, 6):
        run = lucky(secret=True)
        run.play(*SECURITY, hits={"Analyze": hits, "opposes": 7})
        menus.append(run.menu())
    assert menus[0] == menus[1]
    assert (run.play("Reroll").told, karma(run)) == (["No die had failed, so you keep your Karma."], "3")
    run = lucky()
    run.play(*SECURITY, hits={"Analyze": 6, "opposes": 7})
    assert not run.state.agenda


def test_a_blow_given_is_told_before_the_offer_and_a_reroll_meets_the_same_resistance(lucky):
    run = lucky(ic("killer"))
    assert run.play("Killer", "Attack", hits={"Attack": 1, "resists": 2}).told == [
        "You hit Killer-6 for 1. It has 9 left."  # M, down one
    ]
    again = run.play("Reroll", hits={"Attack": 3})  # M, up two and down one: no more is to be had
    assert (again.told[1], again.rolls("resists")) == ("You hit Killer-6 for 6. It has 4 left.", [])
    assert (run.state.agenda, run.menu()["Killer-6"]) == ([], "6/10")


def test_a_blow_taken_is_told_before_the_offer_and_one_that_does_no_damage_has_none(lucky):
    run = lucky(ic("killer"))
    assert run.play("Wait", hits={"attacks": 1, "Resist": 2}).told[-1] == (
        "Killer-6 hits you for 3. You have 7 left."
    )
    assert (run.state.decker.icon, OFFER in run.menu()) == (0, True)
    assert run.play("Accept", hits={"overload": 1}).told[0] == "Armor down to 3."
    assert run.state.decker.icon == 3
    run = lucky(ic("killer"), secret=True)
    run.play("Wait", hits={"attacks": 1, "Resist": 6})
    assert not run.state.agenda


def test_accepting_can_attack_again_in_the_same_press_unless_something_comes_between(lucky):
    run = lucky(ic("killer"))
    run.play("Killer", "Attack", hits={"Attack": 1})
    assert run.play("attack again").told == ["You miss Killer-6."]
    between = run.play("attack again")
    assert (between.told[0], between.rolls("Attack"), run.state.agenda) == ("Killer-6 misses you.", [], [])


def test_an_attack_that_was_put_off_by_a_question_is_forgotten(lucky):
    run = lucky(ic("killer"))
    run.play("Killer", "Attack")
    run.play("attack again")
    run.play("attack again", hits={"attacks": 1})
    assert (run.play("Accept", hits={"overload": 1}).rolls("Attack"), run.state.agenda) == ([], [])


def test_without_the_house_rule_the_offer_comes_first_but_still_only_when_it_could_help(lucky):
    run = lucky(ic("killer"), house_rules={"verdict_first": False})
    assert (run.play("Killer", "Attack", hits={"Attack": 1}).told, OFFER in run.menu()) == ([], True)
    assert run.play("Accept").told == ["You hit Killer-6 for 3. It has 7 left."]
    assert "Killer-6 crashes." in run.play("Killer", "Attack", hits={"Attack": 4}).told  # Deadly already


@pytest.mark.parametrize(("version", "revision"), [(1, 5), (2, 4)])
def test_an_old_scenario_or_an_older_run_asks_first_as_it_did(lucky, version, revision):
    run = lucky(format=version)
    with run.arranged() as state:
        state.rules = revision
    assert run.play(*SECURITY, hits={"Analyze": 1}).told == []
    assert list(run.menu()) == ["Reroll the dice that failed, for 1 Karma?", "No", "Yes"]
