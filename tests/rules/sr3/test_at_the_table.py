"""Real dice, table pace and standing orders."""

import pytest

from jackpoint_rules.contract import GM
from tests.support.sr3_table import ic

SECURITY = ("This system", "Analyze Security")
ORDERS = ("My deck", "Standing orders")


def test_with_real_dice_the_player_enters_successes_and_the_deck_rolls_for_the_host(table):
    run = table(house_rules={"real_dice": True})
    assert not run.play(*SECURITY, dial=2).rolls("")
    assert (list(run.menu()), run.dial()) == (
        ["Analyze Security: roll 8 dice, target 4. Successes?"],
        (0, 8, 0),
    )
    outcome = run.play(dial=3, hits={"opposes": 3})
    assert ("Success." in outcome.told, len(outcome.rolls("")), run.tally) == (True, 1, 3)


def test_real_dice_resist_damage_too_and_can_be_switched_on_mid_run(table):
    run = table(ic("killer"))
    run.play(*ORDERS, "Real dice")
    run.play("Wait", hits={"attacks": 1})
    assert list(run.menu()) == ["Resist: roll 6 dice, target 2. Successes?"]
    assert "Killer-6 hits you for 1. You have 9 left." in run.play(dial=4).told


@pytest.mark.parametrize(("answer", "who"), [("Next pass", GM), ("Go on without", 0)])
def test_at_table_pace_the_run_stops_after_each_pass(table, answer, who):
    run = table(house_rules={"table_pace": True}, deck={"response_increase": 1})
    run.play("This system", "Analyze Host")
    assert (list(run.menu()), run.state.passes) == (["Go on without"], 0)
    assert "Turn 1, pass 1 is over." in run.menu(who=GM)
    run.play(answer, who=who)
    assert ("Wait" in run.menu(), run.state.passes) == (True, 1)


def test_the_standing_order_for_defence_goes_from_never_to_ask_to_half_to_always(table):
    run = table(ic("killer"))
    assert len(run.play("Wait", hits={"attacks": 1, "Resist": 6}).roll("Resist").faces) == 6
    assert run.play(*ORDERS, "Defence").told == ["Defence: ask."]
    run.play("Wait", hits={"attacks": 1})
    assert len(run.play(dial=1, hits={"Resist": 6}).roll("Resist").faces) == 6 + 1
    assert run.play(*ORDERS, "Defence").told == ["Defence: half."]
    assert len(run.play("Wait", hits={"attacks": 1, "Resist": 6}).roll("Resist").faces) == 6 + 2
    assert run.play(*ORDERS, "Defence").told == ["Defence: always."]
    assert len(run.play("Wait", hits={"attacks": 1, "Resist": 6}).roll("Resist").faces) == 6 + 4


@pytest.mark.parametrize(("picks", "tally", "detection"), [(1, 0, "5"), (2, 6, "6")])
def test_a_standing_order_answers_for_suppression(table, picks, tally, detection):
    run = table(ic("probe"))
    for _ in range(picks):
        run.play(*ORDERS, "Suppress")
    run.play("Probe", "Attack", hits={"Attack": 4})
    assert (run.tally, run.menu("My deck")["Detection Factor"]) == (tally, detection)
