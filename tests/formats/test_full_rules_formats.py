"""What version 4 wrote of the three smaller games is all there: scenarios, sheets, and what runs left."""

from pathlib import Path

import pytest

from jackpoint.campaign import overview
from jackpoint.games import scenario
from jackpoint.table import log
from tests.formats.test_formats import imported, opened

KEPT = Path(__file__).with_name("version-4")


@pytest.mark.parametrize(
    ("game", "key", "value"),
    [
        ("sr6", "arrangement", [5, 6, 4, 5]),
        ("sinless", "deck", "Semi Point Razor"),
        ("savage", "hacking", "d10"),
    ],
)
def test_a_scenario_of_format_3(game, key, value):
    read = scenario.read(KEPT / "scenarios" / f"{game}.toml")
    assert (read.format, read.decker.written()[key]) == (3, value)
    assert scenario.compile_for_deck(read).file().ruleset == game


@pytest.mark.parametrize("read", [opened, imported])
def test_a_campaign_that_keeps_a_decker_and_places_of_each_game(read, tmp_path):
    with read(KEPT, tmp_path / "campaign") as campaign:
        moth, ives = (overview.decker(campaign, name) for name in ("Old Moth", "Old Ives"))
        assert (moth["sheet"]["matrix_damage"], ives["sheet"]["wounds"], ives["nuyen"]) == (1, 2, 5000)
        assert overview.decker(campaign, "Old Juno")["ruleset"] == "sinless"
        lingering = {each["name"]: each["tally"] for each in overview.time(campaign)["alarms"]}
        assert lingering == {"Pier 9 Freight": 14, "Arcade": 419, "Mall security": 12, "Weapons": 7}
        (weapons,) = (
            each for each in campaign.scenarios.get("Old Cold Hulk").networks if each.name == "Weapons"
        )
        assert [each.name for each in weapons.systems if each.bricked] == ["Turret"]
        runs = {run.title: run.name for run in campaign.journals.latest(9)}
        for title, beat in (
            ("Old Night Market", "Yard dog crashes"),
            ("Old Mall Dive", "Watchdog crashes"),
            ("Old Cold Hulk", "Sentinel is down"),
        ):
            assert beat in "\n".join(line.text for line in log.of_run(campaign, runs[title]))
