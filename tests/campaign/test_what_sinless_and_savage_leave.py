"""What a run leaves on a Sinless host or a Savage Worlds network is there when the next one begins."""

from jackpoint.campaign import overview
from jackpoint.games import campaign_rules
from jackpoint_rules.contract import KEEP
from jackpoint_rules.savage import marks
from jackpoint_rules.savage.words import full as savage
from jackpoint_rules.sinless.words import full as sinless
from jackpoint_rules.sr6.words import news as sr6
from tests.support import rules_server
from tests.support import savage as ewar
from tests.support.every_game import JOB, begin, end, errand
from tests.support.remembering import Played
from tests.support.story import Story

PLANS = {"name": "Plans", "worth": 500}
DAY = 24 * 60


def test_a_woken_hosts_alert_falls_by_five_a_day(campaign):
    errand(campaign, "sinless")
    end(campaign, begin(campaign), [sinless.LEFT_ALARMED, "Annex", 13])
    found = []
    for _ in range(4):
        found.append(Played(campaign, JOB).state.decker.alert_total)
        campaign.clock.advance(DAY)
    assert found == [13, 8, 3, 0]


def test_a_decker_who_passed_out_is_warned_of_and_dives_with_one_box_free(campaign):
    deckers, _ = errand(campaign, "sinless")
    end(campaign, begin(campaign), [sinless.LEFT_HURT, "Ash", 0, 8])
    assert "all 8 boxes of stun" in deckers.rules.warnings(deckers.get("Ash"))[0]
    assert Played(campaign, JOB).state.decker.stun == 7


def test_a_new_deck_leaves_the_last_ones_damage_and_too_weak_a_program_behind():
    sheet = {"deck": "MasterDeck", "hacking_program": 2, "deck_damage": 2}
    fitted, notes = campaign_rules.sheets_of("sinless").refitted(sheet, "royal durandal")
    assert (fitted, len(notes)) == ({"deck": "Royal Durandal", "hacking_program": 0}, 2)


def test_a_woken_network_is_watchful_for_a_week(campaign):
    _, systems = errand(campaign, "savage")
    sheet = systems.get("Annex").written() | {"programs": [ewar.SENTINEL]}
    systems.save(systems.check(sheet, "edited"))
    end(campaign, begin(campaign), [savage.LEFT_AWAKE, "Annex"])
    found = []
    for days in (6, 1):
        campaign.clock.advance(days * DAY)
        things = Played(campaign, JOB).state.things
        found.append(any(thing.marks & marks.HOSTILE for thing in things))
    assert found == [True, False]


def test_a_system_stays_bricked_until_a_run_repairs_it_and_a_file_stays_erased(story):
    def scars(run):
        kept = [event[1] for event in run.do("Leave", "Jack out").events if event[0] & KEEP]
        return [tuple(scar) for scar in campaign_rules.of("savage").settlement.scars(kept)]

    first = ewar.in_full(story, files=[{"name": "Plans"}])
    first.do("Hatch", "Crack", rolls=[[4, 2]])
    first.do("Plans", "Erase")
    assert scars(first) == [("Doors", "Hatch", "bricked", True), ("Doors", "Plans", "erased", True)]
    second = ewar.in_full(story, systems=[ewar.HATCH | {"bricked": True}])
    second.do("Hatch", "Repair", rolls=[[4, 2]])
    assert scars(second) == [("Doors", "Hatch", "bricked", False)]


def test_a_stolen_files_worth_goes_into_the_purse_once_and_an_undo_takes_it_back(campaign):
    _, systems = errand(campaign, "savage")
    systems.save(
        systems.check(
            systems.get("Annex").written()
            | {"files": [PLANS], "access": "wireless", "programs": [], "rivals": []},
            "edited",
        )
    )
    for number in (1, 2):
        run = Story(rules_server.Server().answer, campaign.scenarios.get(JOB))
        run.do("Annex", "Connect")
        run.do("Plans", "Steal")
        kept = [event[1] for event in run.do("Leave", "Jack out").events if event[0] & KEEP]
        end(campaign, begin(campaign, f"run{number}.1"), *kept)
        assert [(each.amount, each.reason) for each in campaign.nuyen.entries("Ash")] == [
            (500, "Errand. Stole Plans, worth 500.")
        ]
    with campaign.db:
        campaign.db.execute("UPDATE journals SET present = 0")
    assert (campaign.nuyen.balance("Ash"), systems.get("Annex").files[0].worth) == (0, 500)


def test_the_campaign_says_in_words_what_is_wearing_off(campaign):
    errand(campaign, "sr6")
    end(campaign, begin(campaign), [sr6.KEPT_BACKDOOR, "Annex", 2, 61])
    told = []
    for _ in range(3):
        told += [alarm["left"] for alarm in overview.time(campaign)["alarms"]]
        campaign.clock.advance(60)
    assert told == ["a backdoor for 61 more minutes", "a backdoor for 1 more minute"]
