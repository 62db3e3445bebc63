import pytest

from jackpoint.base.errors import Problem
from tests.support.workshop import DECK, Customer, line


def test_a_search_has_its_modifiers_time_and_cost(campaign):
    wren = Customer(campaign, deck=DECK | {"asist": "cold"})
    working = wren.order("search", 3, faces=[2, 5], topic="Pier 9", knowledge=4, low_profile=True, grids=2)
    assert "against 8 (standard 5, knowledge -1, low profile +2, cold ASIST +1, grids +1)" in line(
        working, "Search"
    )
    assert (working.figures["hours"], wren.spent) == (14, 140)
    wren.finish()
    assert wren.outcome.news == ["The search for Pier 9 found more detail."]


def test_searches_run_side_by_side_up_to_half_intelligence(campaign):
    wren = Customer(campaign, ("Browse", 6), deck=DECK | {"response_increase": 2})
    wren.order("make-frame", kind="smart frame", rating=6, called="Moth", pilot=3, bought=True)
    for target in (4, 5, 6):
        working = wren.order("search", 1, faces=[2], topic="x", depth="detailed", database=0, helper="moth")
        assert (f"against {target} " in line(working, "Search"), working.figures["cost"]) == (
            True,
            4 * 8 * 25,
        )
    with pytest.raises(Problem, match=r"^Searches"):
        wren.order("search", topic="one more")
    wren.pass_days(4)
    assert not wren.shown["projects"]


def test_a_validated_account_expires(campaign):
    wren = Customer(campaign, ("Validate", 4))
    working = wren.order(
        "validate-account", 3, 1, faces=[4], system="Yard", level="security", control=9, security=5
    )
    assert "against 7 " in line(working, "Validate Account")
    wren.pass_days(7.9)
    assert wren.sheet.accounts == {"Yard": "security"}
    wren.pass_days(0.1)
    assert wren.sheet.accounts == {}


def test_paydata_loses_value_while_a_fence_is_found(campaign):
    wren = Customer(campaign)
    campaign.paydata.add("Wren", 7, "A run")
    wren.pass_days(1)
    wren.order("fence", 5, 3, 1)
    assert (campaign.paydata.balance("Wren"), wren.spent) == (0, 0)
    wren.pass_days(2)
    sale = wren.workshop.ledger()[-1]
    assert (sale["amount"], sale["reason"]) == (4 * 2000, "Fenced 4 paydata at 40% of 5,000.")
    wren.workshop.undo()
    assert (campaign.paydata.balance("Wren"), wren.spent) == (4, 0)
    with pytest.raises(Problem, match="has 4 points"):
        wren.order("fence", points=5)


def test_paydata_left_at_home_goes_stale_first(campaign):
    wren = Customer(campaign)
    campaign.paydata.add("Wren", 7, "A run")
    wren.order("fence", 2, points=4, percent=100)
    wren.pass_days(5)
    assert (wren.spent, campaign.paydata.balance("Wren")) == (-(7 - 5) * 5000, 0)


@pytest.fixture
def otaku(campaign):
    customer = Customer(campaign, charisma=4, otaku={"path": "technoshaman", "access": 5})
    customer.order("setup", good_karma=40)
    return customer


def test_an_otaku_learns_a_complex_form(otaku):
    working = otaku.order("learn-form", 2, name="armor", rating=4, karma=1)
    assert "6 dice against 2 " in line(working, "Learning")
    assert working.figures["hours"] == 48 // 3 * 8
    otaku.finish()
    assert (otaku.places, otaku.shown["means"]["Good Karma"]) == ({"Armor 4": "active"}, 38)
    for design in ({"name": "browse"}, {"rating": 6}, {"option": "optimization"}):
        with pytest.raises(Problem, match=r"^Complex forms"):
            otaku.order("learn-form", **{"name": "sleaze", "rating": 4} | design)
    with pytest.raises(Problem, match="has no deck"):
        otaku.order("buy-deck")


def test_all_ones_leave_a_mental_block(otaku):
    otaku.order("learn-form", faces=[1] * 6 + [6, 6], name="armor", rating=2)
    otaku.finish()
    with pytest.raises(Problem, match="mental block against Armor"):
        otaku.order("learn-form", name="armor", rating=1)


def test_submersion_and_the_fading_change_the_living_persona(otaku):
    otaku.order("submerge", echo="masking")
    otaku.order("submerge", echo="overclock")
    otaku.order("raise-channel", channel="access")
    sheet = otaku.sheet
    assert (sheet.deck.masking, sheet.initiative, sheet.otaku.access) == (6, (6, 5), 6)
    assert otaku.shown["means"]["Good Karma"] == 40 - 12 - 14 - 12
    with pytest.raises(Problem, match=r"^Echoes: .*\nKarma: "):
        otaku.order("submerge", echo="overclock")
    assert "3 dice against 7 " in line(otaku.order("fade", 0, age=23), "The Fading")
    assert otaku.sheet.initiative == (6, 4)


def test_an_otaku_runs_only_what_has_been_learnt(campaign):
    ives = Customer(campaign, ("Armor", 2), otaku={"path": "cyberadept"})
    ives.order("buy-program", name="sleaze", rating=3)
    assert ives.places == {"Armor 2": "active", "Sleaze 3": "shelf"}
    with pytest.raises(Problem, match="only complex forms"):
        ives.order("install", program="sleaze")
    with pytest.raises(Problem, match="use learn-form"):
        ives.order("upgrade-program", program="armor", rating=3)
