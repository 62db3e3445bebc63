"""Programs that are already owned: versions, copies, upgrades and checks."""

import pytest

from jackpoint.base.errors import Problem
from tests.support.workshop import Customer, line

MOTH = {"kind": "smart frame", "rating": 4, "called": "Moth", "masking": 4, "pilot": 3}


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ([], [], False),
        ([], ["sneak 1"], False),
        (["noise 1"], [], False),
        ([], ["one-shot"], True),
        (["sneak 1"], [], True),
    ],
)
def test_a_new_version_replaces_only_what_it_outdoes(campaign, old, new, kept):
    wren = Customer(campaign, {"name": "Browse", "rating": 3, "options": old})
    wren.order("buy-program", name="browse", rating=4, option=new)
    assert [program.rating for program in wren.sheet.programs] == [3] * kept + [4]


def test_copies_of_a_one_shot_outlast_its_upgrade(campaign):
    wren = Customer(campaign, {"name": "Browse", "rating": 4, "options": ["one-shot"]}, ("Spoof", 2))
    wren.order("install", program="browse", copies=3)
    wren.order("upgrade-program", 2, 2, program="browse", rating=6)
    wren.finish()
    assert [(each.rating, each.size) for each in wren.start().state.programs] == [(2, 12), *[(6, 9)] * 3]
    with pytest.raises(Problem, match="not a one-shot"):
        wren.order("install", program="spoof", copies=2)


def test_upgrading_a_stale_evaluate_restores_its_rating(campaign):
    wren = Customer(campaign, ("Evaluate", 6))
    wren.order("setup", data_brokerage=6)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("jackpoint.games.sr3.workshop.working.Working.roll", lambda *_: 5)
        wren.pass_days(30)
    assert wren.places == {"Evaluate 4": "active"}
    assert wren.order("upgrade-program", 4, program="evaluate", plan=False).figures["days"] == (72 - 32) // 4
    wren.finish()
    assert wren.places == {"Evaluate 6": "active"}


def test_an_upgraded_core_is_allocated_again(campaign):
    wren = Customer(campaign)
    wren.order("make-frame", **MOTH, bought=True)
    with pytest.raises(Problem, match="Persona Points: 4 are spent, of 3"):
        wren.order("upgrade-program", program="moth", rating=3)
    with pytest.raises(Problem, match="Pilot rating: skill 6"):
        wren.order("upgrade-program", program="moth", rating=7, points="pilot=7")
    wren.order("upgrade-program", 2, 2, program="moth", rating=6, points="bod=2, initiative dice=3")
    wren.finish()
    (moth,) = wren.sheet.frames
    assert (moth.core, moth.bod, moth.masking, moth.pilot, moth.initiative_dice) == (6, 2, 4, 3, 3)


def test_a_core_keeps_its_bugs_on_the_deck(campaign):
    wren = Customer(campaign)
    wren.order("make-frame", 4, **MOTH, plan=False, language="HoloLISP", faces=[5, 1, 1, 1, 1, 1])
    wren.finish()
    assert wren.shown["programs"][0]["secrets"] == f"glitches 1 use in {5 - 4 // 2}"


def test_a_frame_carries_its_programs_worm_to_the_deck(campaign):
    wren = Customer(campaign)
    wren.order("make-frame", **MOTH, bought=True)
    wren.order("buy-program", name="browse", rating=3, option="sneak 1", worm="tapeworm=4", shelve=True)
    wren.order("load-frame", 2, frame="moth", carry="browse")
    wren.finish()
    assert {each["title"]: each["secrets"] for each in wren.shown["programs"]}["Moth"] == "tapeworm 4"


@pytest.mark.parametrize(
    ("successes", "hurry", "found", "hours"),
    [(0, 0, "nothing is learnt", 43), (1, 3, "a dataworm", 43), (3, 3, "a dataworm", 15)],
)
def test_the_deck_is_analyzed_as_a_512_mp_program(campaign, successes, hurry, found, hours):
    wren = Customer(campaign, worms=[{"type": "dataworm", "rating": 4}])
    working = wren.order("verify", successes, hurry=hurry)
    assert (line(working, "Found"), working.figures["hours"]) == (f"{found}: ", hours)


def test_a_worm_adds_its_size_to_a_program_until_it_is_removed(campaign):
    wren = Customer(campaign)
    wren.order("buy-program", name="browse", rating=3, worm="tapeworm=4")
    assert [each.megapulses for each in campaign.deckers.get("Wren").programs] == [9 + 32]
    wren.order("disinfect", 1, program="browse")
    assert [each.megapulses for each in campaign.deckers.get("Wren").programs] == [9]


def test_guardian_keeps_its_response_through_an_upgrade(campaign):
    wren = Customer(campaign, ("Guardian", 3))
    wren.order("set-guardian", response="jolt")
    wren.order("upgrade-program", 2, 2, program="guardian", rating=4)
    wren.finish()
    assert [(each.rating, each.response) for each in campaign.deckers.get("Wren").programs] == [(4, "jolt")]


def test_a_command_set_is_written_like_a_program_up_to_the_programming_skill(campaign):
    wren = Customer(campaign)
    with pytest.raises(Problem, match="up to rating 6"):
        wren.order("write-command-set", called="Cleanup", steps=7)
    working = wren.order("write-command-set", 1, called="Cleanup", steps=6, plan=False, faces=[4])
    assert line(working, "Base time").startswith("20 days")
    wren.finish()
    assert [(file.name, file.size, file.steps) for file in campaign.deckers.get("Wren").files] == [
        ("Cleanup", 20, 6)
    ]
