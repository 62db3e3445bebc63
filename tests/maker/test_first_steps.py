"""What `jackpoint` says to somebody who has just installed it."""

import io
import os
import pty
import re
import subprocess
import sys
from importlib.metadata import version

import httpx
import pytest
import typer
from typer.testing import CliRunner

from jackpoint import cli
from jackpoint.campaign.store import Campaign
from jackpoint.cli import audiences, welcome
from jackpoint.console import server
from tests.support.programs import JACKPOINT


@pytest.fixture
def type_in(tmp_path, monkeypatch):
    """Runs the command as at a terminal. Gives the name of the campaign that it served, and the options."""
    served = []
    monkeypatch.setattr(server, "serve", lambda campaign, options: served.append((campaign.name, options)))
    monkeypatch.setattr(welcome, "is_wanted", lambda: True)
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path / "data")
    monkeypatch.delenv("JACKPOINT_DATA", raising=False)
    monkeypatch.chdir(tmp_path)

    def run(command, *lines):
        served.clear()
        monkeypatch.setattr(sys, "argv", command.split())
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return served[0] if served else ended.value.code

    return run


def test_enter_alone_opens_the_sample_with_a_deck(type_in):
    name, options = type_in("jackpoint", "")
    assert (name, options.demo) == ("Waterfront Nights", True)


def test_a_new_campaign_is_opened_and_is_the_first_offer_next_time(type_in, tmp_path):
    assert type_in("jackpoint", "seven", "2", "Zoë's ../ crew", "")[0] == "Zoë's ../ crew"
    assert (tmp_path / "Documents/Jackpoint/Zoë-s-crew/campaign.sqlite").exists()
    assert type_in("jackpoint", "")[0] == "Zoë's ../ crew"
    (tmp_path / "Documents").rename(tmp_path / "moved")
    assert type_in("jackpoint", "")[0] == "Waterfront Nights"


def test_a_mistake_is_named_and_the_offer_is_made_again(type_in, tmp_path, capsys):
    with Campaign.create(tmp_path / "games/old one", "Old"):
        pass
    typed = ("3", "nowhere", "2", "New", "games/old one", "3", f"'{tmp_path}/games/old one/campaign.sqlite' ")
    assert type_in("jackpoint", *typed)[0] == "Old"
    assert re.search("no campaign in nowhere\n.*already holds a campaign", capsys.readouterr().err)
    assert type_in("jackpoint", "q") is None
    assert "Nothing was changed" in type_in("jackpoint", "3", "Half made")


def test_serve_makes_the_offer_only_where_it_finds_none_and_keeps_its_options(type_in, tmp_path):
    name, options = type_in("jackpoint serve friday --port 9 --no-browser", "2", "Friday", "")
    assert (name, options.port, options.browser) == ("Friday", 9, False)
    assert type_in("jackpoint serve friday")[0] == "Friday"
    name, options = type_in("jackpoint serve --port 9", "2")
    assert (name, options.port) == ("Waterfront Nights", 9)


def test_a_script_is_asked_nothing():
    assert "Usage" in CliRunner().invoke(cli.app, [], input="1\n").output
    assert "no campaign in nowhere" in str(CliRunner().invoke(cli.app, ["serve", "nowhere"]).exception)


def test_at_a_real_terminal_it_asks_and_then_serves(tmp_path):
    ours, theirs = pty.openpty()
    line = [*JACKPOINT, "serve", "new", "--port", "0", "--no-browser"]
    with subprocess.Popen(line, stdin=theirs, stdout=theirs, cwd=tmp_path) as process, open(ours) as screen:
        os.close(theirs)
        try:
            os.write(ours, b"2\nFriday\n\n")
            url = next(found[0] for row in screen if (found := re.search(r"http://\S+", row)))
            assert "Friday" in httpx.get(url).text
        finally:
            process.terminate()


def test_help_lists_each_command_under_those_who_use_it():
    shown = CliRunner().invoke(cli.app, ["--help"]).output
    panels = {
        title: re.findall(r"^│ (\w+)", body, re.MULTILINE)
        for title, body in re.findall(r"╭─ (.+?) ─+╮(.*?)╰", shown, re.DOTALL)
    }
    assert list(panels)[:2] == ["Options", "To begin"]
    assert ("flash" in panels["For makers"], "workshop" in panels["For players"]) == (True, True)
    assert audiences.OTHERS not in panels, "give the new command a place in cli/audiences.py"
    listed = [name for names in panels.values() for name in names]
    assert sorted(listed) == sorted(typer.main.get_command(cli.app).commands)


def test_it_gives_its_version_and_completes_a_word():
    assert CliRunner().invoke(cli.app, ["--version"]).output == f"Jackpoint {version('jackpoint')}\n"
    for words, expected in (("jackpoint fl", "flash"), ("jackpoint flash --bo", "--board")):
        asking = {
            "_JACKPOINT_COMPLETE": "complete_bash",
            "COMP_WORDS": words,
            "COMP_CWORD": str(words.count(" ")),
        }
        assert CliRunner().invoke(cli.app, env=asking, prog_name="jackpoint").output.split() == [expected]
