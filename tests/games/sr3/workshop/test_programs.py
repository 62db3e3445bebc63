import pytest

from jackpoint.base.errors import Problem
from tests.support.workshop import DECK, Customer, line

BOX = {"name": "Black Box", "rating": 4, "constellation": "Iridium Prime"}


def test_a_program_arrives_when_its_days_have_passed(campaign):
    wren = Customer(campaign, ("Deception", 4))
    wren.order("write-program", 8, name="attack-S", rating=6, option="targeting", plan=False)
    wren.pass_days(31)
    assert [project["percent"] for project in wren.shown["projects"]] == [97]
    assert wren.places == {"Deception 4": "active"}
    wren.pass_days(1)
    assert wren.sheet.programs[1].written() == {
        "name": "Attack", "rating": 6, "damage": "S", "options": {"targeting": 1}
    }  # fmt: skip


@pytest.mark.parametrize(("hours", "boxes", "days"), [(8, 0, 9), (10, 0, 8), (8, 3, 18), (8, 6, 36)])
def test_overtime_and_wounds_change_the_days(campaign, hours, boxes, days):
    wren = Customer(campaign, physical=boxes)
    wren.order("setup", hours_a_day=hours)
    wren.order("write-program", 1, name="browse", rating=3, plan=False)
    wren.pass_days(days - 1)
    assert not wren.sheet.programs
    wren.pass_days(1)
    assert wren.places == {"Browse 3": "active"}


def test_projects_take_their_turn_at_the_bench(campaign):
    wren = Customer(campaign)
    wren.order("write-program", 1, name="browse", rating=2, plan=False)
    wren.order("write-program", 1, name="decrypt", rating=3, plan=False)
    assert [project["due"] for project in wren.shown["projects"]] == ["2061-01-04 08:00", "2061-01-13 08:00"]
    wren.order("abandon", project="1")
    assert [project["due"] for project in wren.shown["projects"]] == ["2061-01-09 08:00"]


def test_a_failure_shows_after_the_base_time_over_2d6(campaign):
    wren = Customer(campaign)
    working = wren.order("write-program", 0, faces=[3, 4], name="armor", rating=5, plan=False)
    assert working.figures["days"] == 11
    wren.finish()
    assert (wren.places, wren.outcome.news) == ({}, ["Write Armor 5: the programming has failed."])


@pytest.mark.parametrize(("change", "days"), [({"rating": 6}, 72 - 32), ({"rating": 3}, 5), ({}, 8)])
def test_an_upgrade_takes_the_difference_or_a_quarter(campaign, change, days):
    wren = Customer(campaign, ("Deception", 4))
    assert wren.order("upgrade-program", 1, program="deception", plan=False, **change).figures["days"] == days
    wren.finish()
    assert wren.places == {f"Deception {change.get('rating', 4)}": "active"}


def test_object_code_cannot_be_upgraded_unless_the_gm_allows_it(campaign):
    wren = Customer(campaign)
    wren.order("buy-program", name="sleaze", rating=4, object_only=True)
    assert wren.spent == 48 * 150
    with pytest.raises(Problem, match=r"^Source code: "):
        wren.order("upgrade-program", program="sleaze", add="squeeze")
    working = wren.order("upgrade-program", 1, 1, program="sleaze", add="squeeze", allow=True)
    assert line(working, "Allowed by the GM").startswith("Source code")


def test_the_street_takes_time_and_its_index(campaign):
    wren = Customer(campaign)
    wren.order("buy-program", 2, name="browse", rating=7, street=True)
    wren.pass_days(6)
    assert (wren.spent, wren.places) == (49 * 500 * 2, {})
    wren.pass_days(1)
    assert wren.places == {"Browse 7": "active"}


def test_what_does_not_fit_or_run_waits_on_the_shelf(campaign):
    wren = Customer(campaign, {"name": "Track", "rating": 8, "size": 1950, "loaded": False})
    wren.order("buy-program", name="browse", rating=9)
    wren.order("buy-program", name="armor", rating=5)
    assert wren.places == {"Track 8": "storage", "Browse 9": "shelf", "Armor 5": "shelf"}
    wren.order("shelve", program="track")
    wren.order("install", program="armor")
    assert wren.places["Armor 5"] == "active"
    with pytest.raises(Problem, match=r"^MPCP limit"):
        wren.order("install", program="browse")


def test_an_adaptive_program_runs_on_a_lesser_deck(campaign):
    wren = Customer(campaign)
    wren.order("buy-program", name="browse", rating=9, option="adaptive")
    assert wren.places == {"Browse 9 (adaptive)": "active"}


def test_a_sensitive_program_needs_its_make(campaign):
    wren = Customer(campaign, ("Browse", 4))
    with pytest.raises(Problem, match="one make of system"):
        wren.order("upgrade-program", program="browse", add="sensitive")
    wren.order("upgrade-program", 1, 1, program="browse", add="sensitive", make="Renraku")
    wren.finish()
    assert [(program.make, program.megapulses) for program in wren.sheet.programs] == [("Renraku", 8)]


def test_a_suite_and_its_self_coder_help(campaign):
    wren = Customer(campaign)
    wren.order("buy-program", name="suite", rating=4, option="self-coder=4")
    working = wren.order("write-program", 2, name="armor", rating=6, plan=False, self_coder=True)
    assert "5 dice and 4 complementary" in line(working, "Programming")
    assert working.figures["days"] == 108 // 2 // 3


def test_bugs_reach_the_deck_and_are_hunted_down(campaign):
    wren = Customer(campaign)
    best_is_five = [5, 1, 1, 1, 1, 1]
    wren.order(
        "write-program",
        3,
        faces=best_is_five,
        name="armor",
        rating=4,
        plan=False,
        language="oblong",
        careful=1,
    )
    wren.finish()
    assert wren.sheet.programs[0].options == {"bug-ridden": 12 - (5 - 2 + 3 + 3)}
    assert wren.order("debug", 2, program="armor").figures["hours"] == 48
    wren.finish()
    assert wren.sheet.programs[0].options == {"bug-ridden": 1}
    with pytest.raises(Problem, match=r"^Languages: .* Oblong"):
        wren.order("upgrade-program", program="armor", language="metacomm")


def test_bought_code_is_verified_and_disinfected_before_it_can_infect(campaign):
    wren = Customer(campaign, ("Purge", 3))
    wren.order("buy-program", name="attack-L", rating=4, option="selective", worm="deathworm=5", shelve=True)
    found = line(wren.order("verify", 2, program="attack"), "Found")
    assert ("deathworm" in found, "rating is 4" in found, "selective" in found) == (True, True, False)
    assert "selective" in line(wren.order("verify", 1, program="attack"), "Found")
    wren.order("install", 1, program="attack")
    assert [worm.type for worm in wren.sheet.worms] == ["deathworm"]
    assert "against 10 " in line(wren.order("disinfect", 1), "Disinfecting")
    assert "against 6 " in line(wren.order("disinfect", 1, program="attack"), "Disinfecting")
    wren.order("install", 1, program="attack")
    assert not wren.sheet.worms


def test_evaluate_goes_stale_by_the_month_and_can_be_freshened(campaign):
    wren = Customer(campaign, ("Evaluate", 24), deck=DECK | {"mpcp": 24, "active_memory": 2000})
    wren.pass_days(29)
    assert wren.sheet.programs[0].rating == 24
    wren.pass_days(7 * 30 - 29)
    (stale,) = wren.sheet.programs
    assert (24 - 7 * 3 <= stale.rating < 24, stale.megapulses) == (True, 1152)
    wren.order("setup", good_karma=1)
    wren.order("freshen", program="evaluate")
    assert wren.sheet.programs[0].rating == stale.rating + 1
    with pytest.raises(Problem, match=r"^Evaluate: .*Data Brokerage"):
        wren.order("upgrade-program", program="evaluate")


def test_a_black_box_is_written_cooked_made_obsolete_and_renewed(campaign):
    wren = Customer(campaign)
    wren.order("buy-gear", item="blank card")
    wren.order("write-program", 4, 0, **BOX, plan=False)
    wren.finish()
    assert (wren.places, wren.spent) == ({"Black Box 4 (Iridium Prime)": "shelf"}, 25 + 500 + 140)
    assert wren.order("cook-box", 2, box="iridium").figures["hours"] == 2 * 8
    wren.finish()
    wren.order("obsolete", box="Iridium Prime")
    assert wren.sheet.programs[0].obsolete
    wren.order("upgrade-program", 1, 1, program="iridium", plan=False)
    wren.finish()
    assert [program.written() for program in wren.sheet.programs] == [BOX]


def test_an_agent_is_written_and_loaded(campaign):
    wren = Customer(campaign, ("Deception", 5), ("Browse", 4))
    wren.order("make-frame", 9, kind="agent", rating=6, called="Ferret", pilot=5, masking=6, plan=False)
    wren.finish()
    assert wren.order("load-frame", 2, frame="ferret", carry="deception, browse").figures["hours"] == 25 * 8
    wren.finish()
    (frame,) = wren.sheet.frames
    assert (frame.kind, frame.masking, frame.megapulses) == ("agent", 6, 360 + 50 + 16)


def test_an_allowed_design_that_no_deck_can_play_stays_on_the_shelf(campaign):
    wren = Customer(campaign)
    wren.order("make-frame", kind="dumb frame", rating=2, called="Odd", pilot=1, bought=True, allow=True)
    assert wren.places == {"Odd": "shelf"}


def test_a_load_out_suits_its_job(campaign):
    attack = {"name": "Attack", "rating": 6, "damage": "S"}
    owned = [("Sleaze", 6), ("Deception", 6), ("Spoof", 6), ("Armor", 6), ("Browse", 6)]
    owned = [{"name": name, "rating": rating} for name, rating in owned] + [attack, BOX]
    wren = Customer(campaign)
    wren.edit(programs=[p | {"loaded": False} for p in owned], deck=DECK | {"active_memory": 410})

    def loaded(**values):
        wren.order("load-out", **values)
        return {program.name for program in wren.sheet.programs if program.loaded}

    assert loaded(job="overwatch", constellation="iridium prime") == {
        "Sleaze",
        "Deception",
        "Spoof",
        "Browse",
        "Black Box",
    }
    assert loaded(job="fight", unload="black box") == {"Attack", "Armor", "Deception", "Browse"}
    with pytest.raises(Problem, match="468 Mp"):
        loaded(load="sleaze")
