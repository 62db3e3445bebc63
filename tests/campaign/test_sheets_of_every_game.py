"""Each game's deckers and systems outlast a run, a rename, a restart, an export and a restore."""

import contextlib
import dataclasses

import pytest

from jackpoint.base.errors import Problem
from jackpoint.campaign import archive, backups, consequences, overview
from jackpoint.campaign.store import Campaign
from jackpoint.games import campaign_rules, scenario, titles
from jackpoint.games.forecasting.job import Forecast
from jackpoint.games.story import mentions
from tests.support.every_game import (
    GAMES,
    JOB,
    errand,
    in_each_kit_game,
    in_every_game,
    job_of,
    rolled,
    sample_of,
    shared,
)
from tests.support.preparing import change
from tests.support.remembering import Played, remembered


def held(campaign):
    return [
        (kept.ruleset, [each.written() for each in kept.all()])
        for sheets in (campaign.deckers, campaign.systems)
        for kept in sheets.games()
    ]


def rename(kept, old, new):
    kept.save(kept.get(old).model_copy(update={"name": new}), old)


@pytest.fixture
def mixed(campaign):
    for game in GAMES:
        errand(campaign, game, f"Ash of {game}", f"Annex of {game}", f"Job of {game}")
    return campaign


@in_every_game
def test_a_scenario_plays_the_same_once_its_sheets_are_the_campaigns(campaign, game):
    played = shared(campaign, game)
    rules, data = campaign_rules.sheets_of(game), campaign.scenarios.data(played.name)
    decker, systems = rules.sheets_in(played)
    assert (data["decker"], data[rules.key]) == (decker.name, [each.name for each in systems])
    assert campaign.scenarios.get(played.name).written() == played.written()
    assert [kept.ruleset for kept in campaign.deckers.games()] == [game]


@in_every_game
def test_every_mention_follows_a_rename(campaign, game):
    name = shared(campaign, game).name
    before, systems, deckers = (
        campaign.scenarios.get(name),
        campaign.systems.of(game),
        campaign.deckers.of(game),
    )
    old = systems.names()
    for each in old:
        rename(systems, each, f"New {old.index(each)}")
    change(deckers, deckers.names()[0], name="Nobody")
    after = campaign.scenarios.get(name)
    assert after.decker.name == "Nobody"
    assert not {each.name for each in mentions.every(after.written())} & set(old)
    for each in old:
        rename(systems, f"New {old.index(each)}", each)
    change(deckers, "Nobody", name=before.decker.name)
    assert scenario.compile_for_deck(campaign.scenarios.get(name)) == scenario.compile_for_deck(before)


@in_each_kit_game
def test_a_goal_follows_a_renamed_file_of_the_map(campaign, game):
    _, systems = errand(campaign, game)
    file = next(each for each in campaign.scenarios.get(JOB).story_subjects() if "\n" in each.text).name
    campaign.scenarios.save(campaign.scenarios.data(JOB) | {"goals": [{"text": "Read", "read": file}]}, JOB)
    sheet = systems.get("Annex").written()
    (part,) = (
        each
        for items in sheet.values()
        if isinstance(items, list)
        for each in items
        if each.get("name") == file
    )
    part["name"] = "Dossier"
    systems.edit(systems.check(sheet, "edited"), "Annex")
    assert campaign.scenarios.get(JOB).goals[0].read == "Dossier"


@in_every_game
def test_a_sheet_that_a_scenario_uses_stays_and_a_replacement_says_what_it_erases(campaign, game):
    deckers, systems = errand(campaign, game)
    for kept, name in ((deckers, "Ash"), (systems, "Annex")):
        with pytest.raises(Problem, match=f"the scenario '{JOB}' uses {name}"):
            kept.remove(name)
    other = rolled(game, "Annex", seed=2, business="hospital")
    told = "".join(consequences.of(campaign, lambda: systems.bring([other], replace=True)))
    assert "Annex loses" in told
    assert "its description" in told
    assert systems.get("Annex") != other


@in_every_game
def test_a_downloaded_scenario_plays_alone_and_finds_its_sheets_again(campaign, game):
    errand(campaign, game)
    source, data = campaign.scenarios.standalone(JOB), campaign.scenarios.data(JOB)
    assert scenario.parse(source, "file") == campaign.scenarios.get(JOB)
    campaign.scenarios.remove(JOB)
    campaign.scenarios.add(source, "file")
    assert campaign.scenarios.data(JOB) == data


def test_the_games_keep_apart(mixed):
    for game in GAMES:
        assert mixed.deckers.of(game).names() == [f"Ash of {game}"]
        assert [each["name"] for each in overview.chart(mixed, game)] == [f"Annex of {game}"]
        assert overview.decker(mixed, f"ash of {game}")["ruleset"] == game
    assert mixed.deckers.names() == ["Ash of sr3"]
    with pytest.raises(Problem, match="Ash of sr6 is a decker of Shadowrun 6, not of Sinless"):
        mixed.scenarios.save(
            mixed.scenarios.data("Job of sinless") | {"decker": "Ash of sr6"}, "Job of sinless"
        )
    with pytest.raises(Problem, match="already has a system named 'Annex of sr6', in Shadowrun 6"):
        mixed.systems.of("savage").save(rolled("savage", "Annex of sr6"))
    with pytest.raises(Problem, match="Savage Worlds has no points of paydata"):
        mixed.paydata.add("Ash of savage", 1, "Found")


def test_a_namesake_of_another_game_gets_nothing_of_a_run(campaign):
    errand(campaign, "sr3")
    own = campaign_rules.sheets_of("savage").new_decker() | {"name": "Ash"}
    campaign.scenarios.save(job_of("savage", rolled("savage", "Annex"), name="Other", decker=own), None)
    Played(campaign, "Other").wander(30)
    assert [run["decker"] for run in overview.history(campaign, 5)] == [None]
    assert remembered(campaign, scenario="Other")
    assert remembered(campaign, scenario=JOB) == []


def test_a_restart_an_export_and_a_restore_keep_every_game(mixed, tmp_path):
    mixed.choose_ruleset("Shadowrun 6")
    mixed.nuyen.add("Ash of sinless", 40, "Fee")
    before, backup = held(mixed), backups.make(mixed)
    with contextlib.closing(archive.load(archive.export(mixed.db), "export")) as db:
        copy = Campaign.copy_of(db, tmp_path / "copy")
    with copy, Campaign(mixed.folder) as again:
        for each in (copy, again):
            assert (held(each), each.ruleset, each.nuyen.balance("Ash of sinless")) == (before, "sr6", 40)
    change(mixed.deckers.of("savage"), "Ash of savage", name="Oak")
    change(mixed.systems.of("sr6"), "Annex of sr6", notes="Sold.")
    mixed.systems.of("sinless").move("Annex of sinless", 5, 5)
    mixed.choose_ruleset("sinless")
    assert backups.losses(mixed, backup).changes == [
        "Its game, Sinless: it becomes Shadowrun 6",
        "Changes to the decker Oak (once Ash of savage)",
        "Changes to the system Annex of sr6",
        "Places on the map: Annex of sinless",
    ]
    backups.restore(mixed, backup)
    assert (held(mixed), mixed.ruleset) == (before, "sr6")


def test_the_sheets_of_a_ruleset_that_is_missing_wait_for_it(mixed, tmp_path):
    with mixed.db:
        for table in ("deckers", "systems"):
            mixed.db.execute(f"UPDATE {table} SET ruleset = 'gone' WHERE ruleset = 'savage'")
        mixed.db.execute("UPDATE campaign SET ruleset = 'gone'")
    with contextlib.closing(archive.load(archive.export(mixed.db), "export")) as db:
        assert archive.contents(db)["deckers"] == len(GAMES)
    assert (mixed.ruleset, overview.time(mixed)["alarms"]) == ("sr3", [])
    with pytest.raises(Problem, match="keeps no sheets for gone"):
        overview.decker(mixed, "Ash of savage")


def test_a_scenario_of_an_older_format_keeps_its_own_sheets(campaign, monkeypatch):
    errand(campaign, "savage")
    name = campaign.scenarios.add(sample_of("savage"), "sample").name
    monkeypatch.setattr(campaign_rules.sheets_of("savage"), "oldest_format", scenario.FORMAT + 1)
    for refused in (lambda: campaign.scenarios.share(name), lambda: campaign.scenarios.get(JOB)):
        with pytest.raises(Problem, match="keeps its own sheets; the campaign's are for format"):
            refused()
    assert campaign.scenarios.compile(name).file().ruleset == "savage"


def test_a_game_with_no_forecast_or_generator_says_so(monkeypatch):
    bare = dataclasses.replace(campaign_rules.of("savage"), forecast=None, generator=None)
    monkeypatch.setattr(campaign_rules, "of", lambda ruleset: bare)
    with pytest.raises(Problem, match=f"{titles.title('savage')} has no forecast"):
        Forecast(scenario.parse(sample_of("savage"), "sample"), 10, 1)
    with pytest.raises(Problem, match="has no generator"):
        campaign_rules.generator_of("savage")
