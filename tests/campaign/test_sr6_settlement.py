"""What only SR6 leaves in a campaign: backdoors that close with time, alarms, and registered sprites."""

from jackpoint.games import campaign_rules
from jackpoint_rules.sr6.words import news
from tests.support.every_game import JOB, begin, end, errand
from tests.support.preparing import change
from tests.support.remembering import Played


def rewind(campaign, run):
    with campaign.db:
        campaign.run_effects.reverse(run)
        campaign.db.execute("UPDATE journals SET present = 0 WHERE name = ?", (run,))


def annex(campaign):
    return next(thing for thing in Played(campaign, JOB).state.things if thing.name == "Annex")


def test_a_backdoor_is_there_next_time_until_its_minutes_pass_or_an_entry_fails(campaign):
    errand(campaign, "sr6")
    end(campaign, begin(campaign), [news.KEPT_BACKDOOR, "Annex", 3, 100])
    campaign.clock.advance(40)
    assert annex(campaign).probe == [3, 0, 60 * 60]
    end(campaign, begin(campaign, "two.1"), [news.BACKDOOR_CLOSES, "Annex"])
    assert not annex(campaign).probe
    rewind(campaign, "two.1")
    assert annex(campaign).probe
    campaign.clock.advance(60)
    assert not annex(campaign).probe


def test_a_real_run_leaves_its_damage_and_its_alarm_and_a_bricked_deck_is_warned_of(campaign):
    deckers, systems = errand(campaign, "sr6")
    change(deckers, "Ash", mode="AR")
    run = Played(campaign, JOB).gm("Host", "Annex", "Point it out").gm("Host", "Annex", "Raise the alarm")
    run.gm("Overwatch", dial=40)
    assert (deckers.get("Ash").matrix_damage, systems.get("Annex").alarmed) == (10, True)
    assert "deck is bricked" in campaign_rules.sheets_of("sr6").warnings(deckers.get("Ash"))[0]
    rewind(campaign, run.name)
    assert (deckers.get("Ash").matrix_damage, systems.get("Annex").alarmed) == (0, False)


def test_a_registered_sprite_keeps_the_tasks_that_it_has_left(campaign):
    deckers, _ = errand(campaign, "sr6")
    sprites = [{"type": "data", "level": 2, "tasks": 1}, {"type": "fault", "level": 5, "tasks": 4}]
    change(deckers, "Ash", resonance=4, programs=[], sprites=sprites)
    run = Played(campaign, JOB).do("Data sprite", "Other task").do("Fault sprite", "Other task")
    run.do("Leave", "Jack out")
    assert [(each.type, each.level, each.tasks) for each in deckers.get("Ash").sprites] == [("fault", 5, 3)]
    rewind(campaign, run.name)
    assert [each.model_dump() for each in deckers.get("Ash").sprites] == sprites
