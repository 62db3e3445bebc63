"""The sourcebook's own examples, with its figures."""

import json

import pytest

from jackpoint.games.sr3.workshop import labour
from tests.support.programs import jackpoint
from tests.support.workshop import broken, calculate, line

DECK = {"mpcp": 8, "bod": 6, "evasion": 6, "masking": 6, "sensor": 6, "response_increase": 2, "hardening": 4}
DECK |= {"io_speed": 480, "iccm": True, "active_memory": 1000, "storage": 1500}


def test_the_custom_deck_costs_459988():
    working = calculate("price-deck", **DECK)
    assert (working.figures["price"], broken(working)) == (459_988, [])
    assert calculate("price-deck", **DECK, discount=5).figures["price"] == 436_989


def test_its_reality_filter_costs_56832():
    assert calculate("price-part", component="Reality Filter", mpcp=8).figures["price"] == 56_832


def test_the_256_mp_attack_utility_is_written_in_32_days():
    design = {"name": "attack-S", "rating": 6, "option": "targeting"}
    working = calculate("time-program", **design, skill=6, memory=1000, suite=5, rolled="3, 8")
    assert [working.figures[key] for key in ("design_size", "plan_hours", "days")] == [256, 28, 32]
    assert "4 dice against 3 " in line(working, "Program plan")
    assert "25 Mp" in line(working, "Planning")
    assert "6 dice and 5 complementary against 2 " in line(working, "Programming")


def test_the_team_of_four_works_7_days_each():
    team = {"skill": 8, "team": [5, 2, 7], "suite": 6, "memory": 384}
    working = calculate("time-program", name="armor", rating=8, **team, rolled=[2, 6])
    assert (working.figures["design_size"], working.figures["days"], broken(working)) == (192, 7, [])
    assert "5 dice and 2 complementary against 4 " in line(working, "Programming")
    assert line(working, "Task period").startswith("32 days")


def test_the_agent_is_640_mp_and_takes_50_days_to_load():
    points = {"bod": 4, "evasion": 4, "masking": 5, "sensor": 3, "pilot": 8, "initiative_dice": 5}
    carry = "deception=5, sleaze=5, browse=5, attack-D=5"
    working = calculate("design-frame", kind="agent", rating=8, **points, carry=carry)
    keys = ("design_size", "persona_points", "frame_points", "payload", "loading_days")
    assert [working.figures[key] for key in keys] == [640, 16, 48, 20, 50]
    assert working.figures["loaded_size"] == 640 + 25 * (2 + 3 + 1 + 5)
    assert broken(working) == []


def test_the_program_command():
    done = jackpoint("program", "attack-M", "--rating", 6, "--option", "stealth=4", "--json")
    reply = json.loads(done.stdout)
    assert (reply["design_size"], reply["actual_size"], reply["price"]) == (300, 300, 60_000)
    assert calculate("program", name="attack-M", rating=6).figures["price"] == 21_600


@pytest.mark.parametrize(
    ("hours", "boxes", "done"),
    [(10, 0, 9), (8, 2, 8), (19, 0, 8 + 3.5 + 1), (2, 3, 1), (8, 6, 2), (8, 10, 0)],
)
def test_overtime_and_wounds(hours, boxes, done):
    assert labour.progress(hours, boxes) == done
