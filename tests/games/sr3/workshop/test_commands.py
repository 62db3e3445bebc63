import json
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from jackpoint.base.errors import Problem
from jackpoint.cli import app
from jackpoint.games.sr3.workshop import form_index
from tests.support.workshop import Customer

MANUAL = Path(__file__).parents[4] / "docs" / "workshop.md"


@pytest.fixture
def say(campaign):
    """Runs `jackpoint workshop ...` in the campaign, and gives what it prints."""
    runner = CliRunner(env={"JACKPOINT_DATA": str(campaign.folder), "COLUMNS": "200"})

    def run(line):
        done = runner.invoke(app, ["workshop", *shlex.split(line)], catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return json.loads(done.stdout) if "--json" in line else done.stdout

    return run


def test_a_program_is_estimated_written_and_taken_back(campaign, say):
    wren = Customer(campaign)
    order = "write-program attack-S --rating 6 --option targeting --mainframe green-4"
    assert say(f"{order} --estimate").startswith("An estimate only. Write Attack-S 6 (targeting)")
    assert "Own dice left over" in say(f"{order} --estimate --rolled 3,8,2")
    assert not say("show --json")["projects"]
    written = say(f"{order} --rolled 3,8 --json")
    assert (written["days"], written["cost"], written["due"]) == (32, 32 * 400, "2061-02-05 04:00")
    assert "Attack-S 6 (targeting) is on the deck." in say("wait")
    assert "256 Mp  active" in say("show")
    assert say("ledger --json")[-1]["reason"] == "Mainframe time for Attack-S 6 (targeting)"
    assert "-12,800      987,200" in say("ledger")
    assert "Wait for: Write Attack-S" in say("history")
    assert [say("undo --json")["undone"][:5] for _ in range(2)] == ["Wait ", "Write"]
    assert (wren.places, wren.spent, campaign.clock.now()) == ({}, 0, 0)


def test_a_broken_rule_is_named_until_the_gm_allows_it(campaign, say):
    wren = Customer(campaign)
    with pytest.raises(Problem, match=r"^MPCP limit: Bod 7 is above MPCP 6.\nThe GM can allow it"):
        say("buy-deck --bod 7 --sensor 3")
    assert "Allowed by the GM" in say("buy-deck --bod 7 --sensor 3 --allow")
    assert wren.sheet.deck.bod == 7
    assert "MPCP limit: Bod 7 is above MPCP 6." in say("show")


def test_a_title_with_a_comma_names_one_program(campaign, say):
    Customer(campaign, {"name": "Browse", "rating": 4, "options": ["sneak 1", "squeeze"]}, ("Armor", 2))
    assert say("load-out --unload 'Browse 4 (sneak 1, squeeze), armor' --json")["loaded"] == []


def test_the_decker_is_named_only_when_there_are_several(campaign, say):
    with pytest.raises(Problem, match="no deckers yet"):
        say("show")
    Customer(campaign)
    Customer(campaign, name="Ives")
    with pytest.raises(Problem, match="--decker: Ives, Wren"):
        say("show")
    say("credit 5 --reason '[b]Tea' --spent --decker ives")
    assert "[b]Tea" in say("ledger --decker ives")
    assert "Tea" not in say("ledger --decker wren")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("search x --rolled many", "rolled: "),
        ("buy-program slease --rating 3", "Did you mean 'Sleaze'"),
        ("buy-program sleaze --rating 0", "rating: "),
        ("buy-part bod", "Bod needs a rating"),
        ("buy-account 'iridium prim'", "Accounts: .*Did you mean 'Iridium Prime'"),
        ("abandon 7", "no project 7"),
    ],
)
def test_a_mistake_is_explained_and_costs_nothing(campaign, say, line, message):
    wren = Customer(campaign)
    with pytest.raises(Problem, match=message):
        say(line)
    assert wren.spent == 0


def test_the_manuals_commands_work_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = re.findall(r"^jackpoint (.*)", MANUAL.read_text("utf-8").replace("\\\n", ""), re.MULTILINE)
    assert len(lines) > 20
    for line in ["new", *lines]:
        done = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
        assert done.exit_code == 0, done.output


def test_every_form_is_a_command(say):
    listed = say("--help")
    assert [name for name in form_index.forms() if f" {name} " not in listed] == []


def test_the_sheet_keeps_the_gms_secrets(campaign, say, tmp_path):
    wren = Customer(campaign, name="<i>Wren")
    wren.order("buy-program", name="armor", rating=3, option="bug-ridden 4", worm="tapeworm=1")
    say(f"sheet {tmp_path / 'sheet.html'}")
    page = (tmp_path / "sheet.html").read_text("utf-8")
    assert "<h1>&lt;i&gt;Wren</h1>" in page
    assert "Armor 3" in page
    assert [secret for secret in ("bug", "glitch", "worm") if secret in page] == []
    assert "glitches 1 use in 8, tapeworm 1" in say("show")
