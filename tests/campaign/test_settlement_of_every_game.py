"""What a run of one of the kit's games leaves on the campaign's sheets, and how it is taken back."""

import functools

import pytest

from jackpoint.campaign import backups, overview
from jackpoint.campaign.replacement import Choice
from jackpoint.games import campaign_rules
from jackpoint.games.campaign_rules import Alarm, Scar
from jackpoint.games.kit.settlement import Mark, Settlement
from jackpoint.games.story import subjects
from jackpoint_rules.savage.words import sheet as savage
from tests.support.every_game import JOB, KIT_GAMES, begin, end, errand, in_each_kit_game
from tests.support.preparing import change
from tests.support.remembering import Played, remembered

TRACKS = [
    pytest.param(game, track, id=f"{game}-{track.key}")
    for game in KIT_GAMES
    for track in getattr(campaign_rules.of(game).settlement, "tracks", ())
]


def rewind(campaign, run):
    with campaign.db:
        campaign.run_effects.reverse(run)
        campaign.db.execute("UPDATE journals SET present = 0 WHERE name = ?", (run,))


def wounds(campaign, name="Ash"):
    return campaign.deckers.of("savage").get(name).wounds


@pytest.mark.parametrize(("game", "track"), TRACKS)
def test_each_track_reaches_a_decker_who_was_renamed_in_play_and_a_rewind_takes_it_off(campaign, game, track):
    deckers, _ = errand(campaign, game)
    run = begin(campaign)
    change(deckers, "Ash", name="Oak")
    before = deckers.get("Oak")
    first = functools.reduce(getattr, track.key.split("."), before)
    amount = first + 1 if track.began else 1
    end(campaign, run, [track.word, "Ash", *[amount if n == track.place else 0 for n in range(4)]])
    assert functools.reduce(getattr, track.key.split("."), deckers.get("Oak")) == first + 1
    assert [each["title"] for each in overview.history(campaign, 5, "Oak")] == [JOB]
    rewind(campaign, run)
    assert deckers.get("Oak") == before


def test_wounds_from_two_decks_add_up_to_what_a_sheet_holds_and_the_next_run_starts_with_them(campaign):
    errand(campaign, "savage")
    for run in [begin(campaign, "one.1"), begin(campaign, "two.1")]:
        end(campaign, run, [savage.TOOK_WOUNDS, "Ash", 2])
    assert (wounds(campaign), Played(campaign, JOB).state.decker.wounds) == (3, 3)
    rewind(campaign, "two.1")
    assert wounds(campaign) == 2
    end(campaign, begin(campaign, "three.1"), [savage.TOOK_WOUNDS, "Ash", 2])  # those that it began with
    assert wounds(campaign) == 2
    end(campaign, begin(campaign, "four.1"))  # healed in play
    assert wounds(campaign) == 0


def test_a_run_that_is_kept_over_a_restore_settles_again(campaign):
    errand(campaign, "savage")
    backup = backups.make(campaign)
    end(campaign, begin(campaign), [savage.TOOK_WOUNDS, "Ash", 1])
    backups.restore(campaign, backup, Choice(keep_runs=True))
    assert wounds(campaign) == 1


def test_a_mark_is_on_a_system_or_on_a_part_of_the_one_that_it_names():
    rules = Settlement(object, marks=[Mark(7, "down"), Mark(8, "alert", 2)])
    assert list(rules.scars([[7, "Lift", "Annex"], [8, "Annex"], [9, "Annex"]])) == [
        Scar("Annex", "Lift", "down", True),
        Scar("Annex", "", "alert", 2),
    ]


@in_each_kit_game
def test_a_scar_stays_on_the_map_until_a_rewind_unless_the_gm_has_changed_it(campaign, game, monkeypatch):
    _, systems = errand(campaign, game)

    def notes():
        every = campaign.scenarios.get(JOB).story_subjects()
        return {each.name: each.notes for each in every if each.notes}

    device = next(
        each for each in campaign.scenarios.get(JOB).story_subjects() if each.kind == subjects.DEVICE
    )
    scars = [Scar("Annex", part, "notes", "Burnt.") for part in ("", device.name, "No such thing")]
    monkeypatch.setattr(campaign_rules.of(game).settlement, "scars", lambda kept: scars)
    run = begin(campaign)
    change(systems, "Annex", name="Wing")
    end(campaign, run)
    assert notes() == {"Wing": "Burnt.", device.name: "Burnt."}
    (notice,) = campaign.journals.notices.all()
    assert "Annex has changed too much to keep what became of No such thing" in notice.text
    change(systems, "Wing", notes="Rebuilt.")
    rewind(campaign, run)
    assert notes() == {"Wing": "Rebuilt."}


@in_each_kit_game
def test_a_setting_that_lasts_stays_with_its_system_in_any_scenario_and_under_any_name(campaign, game):
    _, systems = errand(campaign, game)
    sheet = systems.get("Annex").written()
    lists = [items for items in sheet.values() if isinstance(items, list)]
    device = next(each for items in lists for each in items if each.get("settings", [])[1:])
    device |= {"name": "Gate", "settings": ["SHUT", "AJAR"], "lasts": True}
    systems.save(systems.check(sheet, "edited"))
    run = Played(campaign, JOB).gm("Story", "Set a device", "Gate", "AJAR").wander(0)
    device["name"] = "Portal"
    systems.save(systems.check(sheet | {"name": "Wing"}, "edited"), "Annex")
    errand(campaign, game, "Oak", "Wing", "Second job")
    assert (None, "Wing", "Device set", "Portal") in remembered(campaign, scenario="Second job")
    assert "AJAR" in Played(campaign, "Second job").menu("Story", "Set a device", who=1)["Portal"]
    rewind(campaign, run.name)
    assert remembered(campaign, host="Wing") == []


def test_what_wears_off_a_system_is_sent_and_told_by_the_games_own_key(campaign, monkeypatch):
    errand(campaign, "sr6")
    rules = campaign_rules.of("sr6")
    monkeypatch.setattr(rules.sheets, "tally_key", "personas")
    monkeypatch.setattr(rules.sheets, "lingering", "")
    monkeypatch.setattr(rules.settlement, "alarms", lambda kept: [Alarm("Annex", 900, True)])
    monkeypatch.setattr(
        rules.settlement, "tally", lambda system, last, minutes, chance: last.tally - minutes if last else 0
    )
    end(campaign, begin(campaign))
    campaign.clock.advance(100)
    assert overview.time(campaign)["alarms"] == [{"name": "Annex", "tally": 800, "left": "personas 800"}]
    assert campaign.scenarios.get(JOB).hosts[0].personas == 800
