"""What one run leaves is there in the next, and never stands in the way of its goals."""

import shutil
from pathlib import Path

import pytest

from jackpoint.campaign.journal_rows import Record
from jackpoint.campaign.store import FILE, Campaign
from jackpoint.games.sr3.sheets.system import System
from jackpoint.table import hosts
from jackpoint_rules.contract import END
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import settings, sheet
from jackpoint_rules.story.places import DRIVEN
from jackpoint_rules.words import RUN_OVER
from tests.support.remembering import DIARY, DOOR, LIFT, ORDER, Played, host, job, remembered
from tests.support.shared_table import SharedTable


@pytest.fixture
def campaign(campaign):
    campaign.db.execute("PRAGMA synchronous = OFF")
    campaign.scenarios.save(job(), None)
    return campaign


def rewrite(campaign, **changes):
    campaign.scenarios.save(job(**changes), "Lantern")


def first_visit(campaign, story=True):
    run = Played(campaign, story=story).log_on().find("Sato").find("Lab").find("Money")
    return run.read("Order").do("Door", "Open").do("Lift", "ROOF") if story else run


def notices(campaign):
    return " ".join(notice.text for notice in campaign.journals.notices.all())


def test_the_next_run_starts_with_what_was_found_read_and_set(campaign):
    orders = "My deck", "Standing orders"
    first_visit(campaign).do(*orders, "Defence").do(*orders, "Pool dice").log_off()
    run = Played(campaign)
    assert list(run.menu("Files and messages")) == ["Order", "Office"]
    assert run.menu("Files and messages")["Order"] == ""
    assert run.state.storyline[DRIVEN] == ["maglock"]
    assert (run.menu(*orders)["Defence"], run.menu(*orders)["Pool dice"]) == ("ask", "none")
    assert not run.state.settings.tag(settings.DEFENCE)  # a deck of revision 4 would misread "ask" there
    menu = run.log_on().menu()
    assert (menu["Order"], menu["Door"], menu["Lift"], menu["Vault"]) == ("", "OPEN", "1", "")
    assert not run.sees("Diary")
    assert list(run.menu("Search")) == ["Gossip", "Ask the GM"]
    assert notices(campaign) == ""


def test_another_decker_gets_the_hosts_changes_and_nothing_else(campaign):
    run = first_visit(campaign).do("My deck", "Standing orders", "Defence")
    run.gm("Add", "File", "plain view", dial="Memo").gm("Add", "Device", "Hidden", dial="Safe")
    run.gm("Reveal", "Safe").gm("Reveal", "ratings").gm("Set", "Files", "Memo", "Paydata", dial=3).log_off()
    campaign.scenarios.save(job("Sequel", "Wasp"), None)
    other = Played(campaign, "Sequel")
    assert not other.sees("Files and messages")
    assert not other.state.settings.tag(settings.DEFENCE)
    other.log_on()
    assert [thing.name for thing in other.state.things if thing.marks & marks.KNOWN and thing.size != 5] == [
        "Lab",
        "Lift",
        "Memo",
    ]
    assert (other.thing("Memo").paydata, other.thing("Safe").marks, any(other.state.system.seen)) == (
        3,
        0,
        False,
    )
    assert other.find("Lab").menu()["Door"] == "OPEN"
    assert Played(campaign).log_on().sees("Safe")


def test_a_second_scenario_with_the_same_decker_and_host_remembers(campaign):
    first_visit(campaign).log_off()
    campaign.scenarios.save(job("Sequel", briefing="Go back."), None)
    assert list(Played(campaign, "Sequel").menu("Files and messages")) == ["Briefing", "Order", "Office"]


def test_ratings_are_kept_without_an_alerts_two_points_until_the_gm_changes_them(campaign):
    rewrite(campaign, office={"alert": "passive", "index": 3})
    run = Played(campaign).log_on().gm("Reveal", "ratings")
    assert run.state.system.seen == [4, 4, 5, 4, 4, 1]
    run.log_off()
    rewrite(campaign, office={"index": 3, "slave": 4})
    system = Played(campaign).log_on().state.system
    assert (system.seen, system.alert) == ([2, 2, 3, 2, 0, 1], sheet.NO_ALERT)


def test_what_was_learnt_in_a_host_that_was_left_counts_too(campaign):
    run = Played(campaign).log_on().find("Gossip").find("Money").gm("Add", "File", "Hidden", dial="Memo")
    run.gm("Reveal", "Memo").do("Vault").gm("Reveal", "ratings").log_off()
    run = Played(campaign).log_on()
    assert run.sees("Diary")
    assert run.sees("Memo")
    assert run.do("Vault").state.system.seen == [2, 2, 2, 3, 2, 1]


def test_new_contents_are_not_read_and_a_new_file_brings_its_search_back(campaign):
    first_visit(campaign).log_off()
    files = [ORDER | {"contents": "She stays."}, DIARY, {"name": "Photo", "topic": "Sato", "size": 7}]
    rewrite(campaign, office={"data": files})
    run = Played(campaign).log_on()
    assert list(run.menu("Files and messages")) == ["Office"]
    assert not run.sees("Photo")
    assert run.find("Sato").read("Order").sees("Photo")


def test_a_setting_that_is_put_back_or_no_longer_lasts_is_not_kept(campaign):
    first_visit(campaign).log_off()
    rewrite(campaign, office={"devices": [DOOR | {"lasts": False}, LIFT]})
    assert Played(campaign).log_on().menu()["Door"] == "LOCKED"
    rewrite(campaign)
    Played(campaign).log_on().do("Door", "Lock").gm("Story", "Set a device", "Lift", "ROOF").log_off()
    run = Played(campaign).log_on()
    assert (run.menu()["Door"], run.menu()["Lift"], run.state.storyline[DRIVEN]) == ("LOCKED", "1", [])


def test_goals_and_triggers_about_what_is_remembered_still_come_about(campaign):
    first_visit(campaign).log_off()
    conditions = [{"read": "Order"}, {"found": "Door"}, {"found": "Vault"}, {"set": {"Door": "OPEN"}}]
    goals = [{"text": f"Goal {n}"} | each for n, each in enumerate([*conditions, {"got": "Order"}])]
    triggers = [{"when": each, "message": f"Fired {n}"} for n, each in enumerate(conditions)]
    rewrite(campaign, goals=goals, triggers=triggers)
    run = Played(campaign).do("Read Order").log_on().do("Order", "Download").do("Wait")
    assert run.menu()["Goals"] == "5/5"
    assert sorted(line for line in run.told if "Fired" in line) == [f"Fired {n}" for n in range(4)]
    run.log_off()
    assert {f"Fired {n}" for n in range(4)} < set(Played(campaign).menu("Files and messages"))


def test_what_a_trigger_revealed_in_a_host_that_was_never_entered_is_known(campaign):
    data = job(triggers=[{"when": {"entered": "Office"}, "reveal": ["Vault", "Gold"]}])
    data["systems"][1]["data"] = [{"name": "Gold", "size": 10}]
    campaign.scenarios.save(data, "Lantern")
    Played(campaign).log_on().log_off()
    campaign.scenarios.save(data | {"triggers": []}, "Lantern")
    assert Played(campaign).log_on().do("Vault").sees("Gold")


def test_what_the_gm_removed_stays_away_unless_the_run_needs_it(campaign):
    run = first_visit(campaign).gm("Remove", "Files", "Order").gm("Remove", "Ways", "Vault")
    run.find("Gossip").do("Diary", "Erase").log_off()
    run = Played(campaign).log_on()
    assert (run.sees("Order"), run.sees("Diary"), run.sees("Vault", "Search")) == (False, True, False)
    assert "The way to Vault, which you removed from Office, is back" in notices(campaign)
    assert "Order" not in notices(campaign)
    rewrite(campaign, goals=[{"text": "Get it", "got": "Order"}])
    assert Played(campaign).log_on().sees("Order")
    assert "Order, which you removed from Office, is back" in notices(campaign)


def test_a_host_that_the_gm_closed_stays_closed_until_opened_or_needed(campaign):
    first_visit(campaign).gm("Remove", "Hosts", "Vault").log_off()
    rewrite(campaign, goals=[{"text": "Get in", "entered": "Vault"}])
    assert Played(campaign).log_on().do("Vault").menu()["Goals"] == "1/1"
    rewrite(campaign)
    run = Played(campaign).log_on()
    assert (run.sees("Vault"), notices(campaign)) == (False, "")
    run.gm("Add", "Host", "Vault").log_off()
    assert Played(campaign).log_on().do("Vault").state.system.name == "Vault"


def test_an_addition_that_a_host_has_no_room_for_is_left_out_with_a_warning(campaign):
    Played(campaign).log_on().gm("Add", "File", "plain view", dial="Memo").log_off()
    files = [{"name": f"File {n}", "size": 1, "known": True, "scramble": 3} for n in range(22)]
    rewrite(campaign, office={"data": files, "devices": [LIFT]})
    run = Played(campaign).log_on()
    assert (len(run.state.things), run.sees("Memo")) == (48, False)
    assert "Memo, which you added to Office, is left out" in notices(campaign)


def test_a_host_brought_from_the_map_is_there_next_time_with_its_story(campaign, tmp_path):
    plans = {"name": "Plans", "size": 10, "known": True, "contents": "Level four."}
    campaign.systems.add(System.model_validate(host("Annex", data=[plans], description="A shed.")))
    player = SharedTable(campaign, tmp_path).deck("Moth").start(campaign.scenarios.compile("Lantern"))
    hosts.bring(player.log_on("Office").seat, player.seat.run, "Annex")
    player.table.settle()
    player.gm("Add", "Host", "Annex")
    player.log_on("Annex").play("Plans", "Download").play("Wait").log_off()
    run = Played(campaign)
    assert run.menu("Files and messages") == {"Plans": "new", "Annex": "", "Office": ""}
    assert run.log_on().do("Annex").do("Office").state.system.name == "Office"
    digest = run.compiled.file().digest()
    assert not campaign.scenarios.sent(digest).outdated
    campaign.systems.save(System.model_validate(host("Annex")))
    assert campaign.scenarios.sent(digest).outdated
    campaign.systems.remove("Annex")
    assert not Played(campaign).log_on().sees("Annex")

    player.undo()
    assert remembered(campaign) == []


def test_a_run_on_firmware_with_no_story_is_remembered_and_remembers(campaign):
    first_visit(campaign, story=False).log_off()
    run = Played(campaign, story=False).log_on()
    assert (run.state.storyline, run.sees("Order"), run.sees("Door")) == (None, True, True)


def test_a_run_that_cannot_be_replayed_is_remembered_as_far_as_it_can_until_the_deck_says_more(campaign):
    run = Played(campaign).log_on().find("Sato")
    good, stored = run.length, campaign.journals.append
    campaign.journals.append = lambda *arguments: None
    run.find("Gossip").log_off()
    stored(run.name, Record(good + 1, [0, 9999], [], [[END, [RUN_OVER]]], ""), run.text)
    assert [name for *_, what, name in remembered(campaign) if what == "File found"] == ["Order"]
    assert f"cannot be followed past record {good}" in notices(campaign)
    run.length = good + 1
    run.take_snapshot()
    assert [name for *_, what, name in remembered(campaign) if what == "File found"] == ["Order", "Diary"]
    assert notices(campaign) == ""


def test_memory_outdates_what_a_deck_has_once(campaign):
    run = first_visit(campaign)
    digest = run.compiled.file().digest()
    assert not campaign.scenarios.sent(digest).outdated
    run.log_off()
    assert campaign.scenarios.sent(digest).outdated
    again = Played(campaign).log_on().log_off().compiled.file().digest()
    assert not campaign.scenarios.sent(again).outdated


def test_two_runs_at_once_each_leave_what_is_new_in_them(campaign):
    idle = Played(campaign).log_on().find("Gossip")
    first_visit(campaign).log_off()
    idle.log_off()
    menu = Played(campaign).log_on().menu()
    assert (menu["Door"], "Order" in menu, "Diary" in menu) == ("OPEN", True, True)


def test_memory_that_was_garbled_by_hand_is_left_out(campaign):
    first_visit(campaign).log_off()
    assert remembered(campaign)
    with campaign.db:
        campaign.db.execute("UPDATE memories SET value = '7'")
    assert not Played(campaign).log_on().sees("Order")
    assert "all of it is left out" in notices(campaign)


def test_a_run_of_the_release_is_remembered_when_it_ends(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "formats" / "version-1" / FILE, tmp_path)
    with Campaign(tmp_path) as campaign:
        (entry,) = (run for run in campaign.journals.latest(9) if not run.ended)
        assert remembered(campaign) == []
        run = Played.resumed(campaign, entry.name)
        while run.state.agenda:
            run.do("")
        run.gm("Reveal", "ratings").gm("Add", "File", "plain view", dial="Memo").do("Leave", "Jack out")
        while not run.state.over:
            run.do("")
        assert ("Wren", "Pier 9 Freight", "Rating learnt", "Index") in remembered(campaign)
        assert b'"Memo"' in campaign.scenarios.compile(entry.title).data
