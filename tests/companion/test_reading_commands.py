"""`jackpoint host read` with fixes, refused hosts and a story, and the names of `jackpoint program`."""

import json

import pytest
from typer.testing import CliRunner

from jackpoint.base.errors import Problem
from jackpoint.cli import app
from tests.games.sr3.test_reading_runs import GATE, LOBBY, STORY, node

NOTES = (
    "Shed\nGreen-5/9/10/8/9/8\n4 Kiler-6\n8 Blastr-5\nLinks: Korea LTG, Attic\n\nKiosk\nBlue-4/8/8/1O/8/8\n"
)


@pytest.fixture
def run(campaign, monkeypatch):
    monkeypatch.chdir(campaign.folder)
    (campaign.folder / "notes.txt").write_text(NOTES)
    (campaign.folder / "run.json").write_text(json.dumps({"hosts": [node("Vault"), GATE, LOBBY]} | STORY))
    return lambda *words: CliRunner().invoke(app, words, catch_exceptions=False)


def kinds(host):
    return [ic.type for step in host.sheaf for ic in step.ic]


def test_no_fix_is_made_unasked_and_a_refused_host_stops_no_other(run, campaign):
    run("host", "stock", "Korea RTG", "--save")
    told = run("host", "read", "notes.txt", "--save").stderr
    assert (kinds(campaign.systems.get("Shed")), campaign.systems.find("Kiosk")) == ([], None)
    assert told.startswith("warning: a host is not imported: notes.txt, line 8")
    assert "fix: line 3: change 'Kiler' to 'Killer'?" in told
    assert ("'Attic'" in told, "'Korea LTG'" in told) == (True, False)


def test_fixes_are_accepted_by_line_or_all_at_once(run, campaign):
    run("host", "read", "notes.txt", "--save", "--fix-line", "4")
    assert kinds(campaign.systems.get("Shed")) == ["blaster"]
    run("host", "read", "notes.txt", "--save", "--replace", "--fix")
    assert (kinds(campaign.systems.get("Shed")), campaign.systems.get("Kiosk").index) == (
        ["killer", "blaster"],
        10,
    )
    assert (campaign.folder / "notes.txt").read_text() == NOTES
    with pytest.raises(Problem, match="no fix for line 2"):
        run("host", "read", "notes.txt", "--fix-line", "2")


def test_a_file_that_is_refused_offers_its_fix(run, campaign):
    (campaign.folder / "notes.txt").write_text("Kiosk\nBlue-4/8/8/1O/8/8")
    with pytest.raises(Problem, match="change '1O' to '10'"):
        run("host", "read", "notes.txt")


def test_a_runs_briefing_and_entry_point_make_a_scenario(run, campaign):
    run("decker", "new", "Moth")
    run("host", "read", "run.json", "--save", "--scenario", "--decker", "moth")
    run("host", "read", "run.json", "--save", "--replace", "--scenario")
    made = campaign.scenarios.get("Cold call")
    assert (made.briefing, made.jackpoint.system, made.decker.name) == ("Find the memo.", "Lobby", "Moth")
    assert campaign.scenarios.get("Cold call 2").decker.name == "Stock decker"
    assert "The decker reads: Meet at noon." in run("host", "show", "Lobby", "--whole").stdout


def test_a_scenario_that_is_refused_leaves_no_host_behind(run, campaign):
    with pytest.raises(Problem, match="Nobody"):
        run("host", "read", "run.json", "--save", "--scenario", "--decker", "Nobody")
    assert campaign.systems.names() == []


@pytest.mark.parametrize(
    ("written", "name"), [("Erosion: Blinder", "blinder"), ("Attack (Serious)", "attack-S")]
)
def test_program_takes_the_names_that_import_does(run, written, name):
    priced, expected = (run("program", each, "--rating", "4", "--json").stdout for each in (written, name))
    assert json.loads(priced) == json.loads(expected)


def test_saving_every_stock_grid_leaves_a_campaigns_own_seattle(run, campaign):
    run("host", "stock", "seattle", "--save")
    run("host", "set", "Seattle RTG", "access=3")
    assert "Seattle RTG is left out" in run("host", "stock", "--save", "--replace").stderr
    assert (campaign.systems.get("Seattle RTG").access, len(campaign.systems.names())) == (3, 2 * (8 + 23))
