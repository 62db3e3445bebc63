import pytest

from jackpoint.base.errors import Problem
from jackpoint.games.sr3.workshop import components
from tests.support.workshop import DECK, Customer, line


def test_a_chip_goes_through_all_four_stages(campaign):
    wren = Customer(campaign)
    working = wren.order("build-part", 4, 5, 2, 1, component="sensor", rating=6, plan=False)
    assert "4 dice against 4 " in line(working, "Design")
    assert "8 dice against 4 " in line(working, "Cook")
    assert "against 3 (base 6, design -2, shop -1)" in line(working, "Installation")
    assert working.figures["hours"] == 16 + 15 * 8 + 4 * 8 + 1
    assert wren.spent == 72 * 5 + 35 * 36
    wren.finish()
    assert (wren.sheet.deck.sensor, wren.shown["spares"]) == (6, ["Sensor 6 source", "Sensor 5 module"])


def test_every_component_can_be_built(campaign):
    wren = Customer(campaign)
    ratings = {"active-memory": 600, "storage": 600, "io-speed": 400, "response-increase": 2, "mpcp": 9}
    for component in components.TITLES:
        rating = ratings.get(component, 4)
        wren.order(
            "build-part", *[1] * 5, component=component, rating=rating, software="buy-chip", allow=True
        )
        wren.finish()
        assert components.title(component, rating) in wren.parts
    changed = {"mpcp": 9, "response_increase": 2, "active_memory": 600, "storage": 600, "io_speed": 400}
    changed |= dict.fromkeys((*components.PERSONA, "hardening"), 4)
    assert wren.sheet.deck.written() == changed | {"iccm": True, "reality_filter": True, "asist": "cold"}


def test_a_failed_design_makes_the_rest_harder_and_a_failed_installation_keeps_the_chip(campaign):
    wren = Customer(campaign)
    working = wren.order("build-part", 0, 1, 0, component="hardening", rating=2, software="buy")
    assert "against 6 " in line(working, "Cook")
    wren.finish()
    assert (wren.sheet.deck.hardening, wren.shown["spares"]) == (
        0,
        ["Hardening 2 source", "Hardening 2 chip"],
    )
    assert wren.order("build-part", 1, 2, component="hardening", rating=2).figures["cost"] == 140
    wren.finish()
    assert wren.sheet.deck.hardening == 2


@pytest.mark.parametrize(
    ("spent_on", "cook", "installation"),
    [("cook", 2, 5), ("both", 3, 4), ("installation", 4, 3), ("speed", 4, 5)],
)
def test_four_design_successes_are_worth_two_points(campaign, spent_on, cook, installation):
    wren = Customer(campaign)
    working = wren.order(
        "build-part", 4, 1, 1, component="bod", rating=6, software="buy", design_for=spent_on
    )
    assert f"against {cook} " in line(working, "Cook")
    assert f"against {installation} " in line(working, "Installation")


def test_both_tests_of_an_installation_must_succeed(campaign):
    wren = Customer(campaign)
    assert not wren.order("build-part", 1, 3, 0, component="iccm", software="buy-chip").figures["succeeded"]


@pytest.mark.parametrize(
    ("setup", "part", "rule"),
    [
        ({"tools": "kit"}, {"component": "hardening", "rating": 1}, "Tools"),
        ({}, {"component": "sensor", "rating": 7}, "Persona total"),
        ({}, {"component": "mpcp", "rating": 10}, "Program ratings"),
        ({}, {"component": "mpcp", "rating": 12, "software": "buy-chip"}, "Money"),
    ],
)
def test_what_breaks_a_rule_is_refused_and_costs_nothing(campaign, setup, part, rule):
    wren = Customer(campaign)
    wren.order("setup", **setup)
    with pytest.raises(Problem, match=f"^{rule}: "):
        wren.order("build-part", *[1] * 5, **part)
    assert (wren.spent, wren.shown["projects"], wren.shown["spares"]) == (0, [], [])


def test_hardwiring_halves_the_parts_doubles_the_time_and_allows_one_upgrade(campaign):
    wren = Customer(campaign)
    working = wren.order(
        "build-part", 1, 1, component="hardening", rating=2, hardwired=True, software="buy-chip"
    )
    assert (line(working, "Parts")[:3], line(working, "At the bench")[:7]) == ("70¥", "32 days")
    wren.finish()
    working = wren.order("upgrade-part", 4, 1, 1, 1, component="hardening", plan=False)
    assert line(working, "Base time").startswith(f"{72 - 32} days")
    assert "against 5 (base 8, design -1, upgrade -2)" in line(working, "Installation")
    wren.finish()
    assert wren.parts["Hardening 3"] == "hardwired, upgraded"
    with pytest.raises(Problem, match="once already"):
        wren.order("upgrade-part", component="hardening")
    assert "against 6 " in line(wren.order("salvage", 1, component="hardening"), "Removal")
    wren.finish()
    assert (wren.sheet.deck.hardening, wren.shown["spares"][-1]) == (0, "Hardening 3 chip")


def test_a_new_mpcp_leaves_old_parts_mismatched(campaign):
    wren = Customer(campaign)
    wren.order("buy-part", component="mpcp", rating=9)
    assert wren.spent == (8 + 9 * 120) * 81
    assert wren.parts["Response Increase 1"] == "mismatched, made for MPCP 8"
    wren.order("salvage", component="response increase")
    assert wren.sheet.deck.response_increase == 0
    assert "against 6 (base 2, mismatched +4)" in line(
        wren.order("refit", 1, spare="response"), "Installation"
    )


def test_scrap_pays_for_the_next_parts(campaign):
    wren = Customer(campaign)
    wren.order("salvage", component="evasion")
    wren.order("scrap", spare="evasion")
    assert (
        wren.order("build-part", 1, component="storage", rating=3000).figures["cost"] == 16_500 - 35 * 36 // 2
    )
    with pytest.raises(Problem, match="cannot run without"):
        wren.order("salvage", component="bod")


def test_a_burnt_mpcp_is_replaced(campaign):
    wren = Customer(campaign)
    with pytest.raises(Problem, match="is burnt"):
        wren.order("repair")
    wren.order("burn", points=2)
    assert wren.parts["MPCP 8"] == "burnt down to 6"
    wren.order("repair", deckmeister=True)
    assert (wren.sheet.deck.mpcp, wren.spent, wren.shown["spares"]) == (8, (8 + 8 * 110) * 64, [])
    assert set(wren.parts.values()) == {""}


def test_a_smaller_deck_keeps_what_fits(campaign):
    wren = Customer(campaign, ("Track", 8), ("Sleaze", 8), ("Armor", 3))
    wren.order("buy-deck", mpcp=8, active_memory=200, storage=500)
    assert wren.places == {"Armor 3": "active", "Sleaze 8": "storage", "Track 8": "shelf"}


def test_parts_for_a_cranial_deck_are_dearer_and_limited(campaign):
    wren = Customer(campaign)
    wren.order("buy-deck", housing="cranial", active_memory=200)
    assert (
        wren.order("build-part", 1, 1, component="io-speed", rating=500).figures["cost"] == 35 * 50 * 6 // 5
    )
    with pytest.raises(Problem, match=r"^Cranial decks"):
        wren.order("buy-part", component="maser")


def test_an_mpcp_that_the_gm_lowers_on_the_sheet_is_not_burnt(campaign):
    wren = Customer(campaign)
    wren.edit(deck=DECK | {"mpcp": 9})
    wren.pass_days(1)
    wren.edit(deck=DECK)
    assert (wren.parts["MPCP 8"], wren.shown["warnings"]) == ("", [])


def test_a_repair_is_not_started_twice(campaign):
    wren = Customer(campaign)
    wren.order("burn")
    wren.order("repair", 2, 2, software="buy-chip")
    with pytest.raises(Problem, match="already on its way: Replace MPCP 8"):
        wren.order("repair", deckmeister=True)


def test_programs_above_a_lesser_deck_wait_for_a_better_one(campaign):
    wren = Customer(campaign, ("Browse", 6), {"name": "Decrypt", "rating": 6, "loaded": False}, ("Spoof", 3))
    wren.order("buy-stock-deck", model="Allegiance Sigma")
    assert wren.spent == 14_000
    assert wren.places == {"Spoof 3": "active", "Browse 6": "shelf", "Decrypt 6": "shelf"}
    wren.order("buy-stock-deck", model="CMT Avatar")
    assert wren.places == {"Spoof 3": "active", "Browse 6": "active", "Decrypt 6": "storage"}
