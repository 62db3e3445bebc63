import json
import shlex

import pytest
from typer.testing import CliRunner

from jackpoint.base.errors import Problem
from jackpoint.cli import app
from tests.support.preparing import FILES
from tests.support.programs import jackpoint


@pytest.fixture
def run(campaign, monkeypatch):
    """Gives what a command prints, parsed if it is JSON."""
    monkeypatch.chdir(campaign.folder)

    def invoke(line, *more):
        output = CliRunner().invoke(app, [*shlex.split(line), *map(str, more)], catch_exceptions=False)
        assert output.exit_code == 0, output.output
        return json.loads(output.stdout) if "--json" in line else output.stdout

    return invoke


def test_a_run_is_prepared_with_no_toml(run):
    decker = run("decker read --save --json", FILES / "character.json")
    assert [decker[key] for key in ("mpcp", "detection_factor", "hacking_pool", "warnings")] == [8, 7, 6, []]
    run("host stock 'korea rtg' --save")
    assert "7   Trap Probe-5 (Blaster-6)" in run("host read --save --under 'Korea LTG'", FILES / "clinic.csv")
    run("host set 'street clinic' security=4 sheaf.7= data.1.name=2049 data.1.size=40")
    run("host link 'Pharmacy Vault' 'Korea LTG' --cut")
    assert run("host list --json")[0]["neighbours"] == ["Korea RTG", "Street Clinic"]
    run(
        "scenario new Checkup --decker kestrel --system 'Korea LTG' --system 'Street Clinic'"
        " jackpoint.kind=legal"
    )
    assert list(run("forecast checkup --runs 20 --json")["goals"]) == ["2049"]
    assert "suggested" in run("forecast checkup --runs 10 --seed 1 --difficulty deadly --save").lower()
    assert run("host show 'Street Clinic' --json")[0]["index"] != 8
    run("scenario remove checkup")
    run("host remove 'Street Clinic'")


def test_a_campaign_is_kept_exported_and_imported(run, tmp_path):
    run("decker new '[b]Kit' computer=7 --deck 'cmt avatar'")
    run("decker set bkit stun=2 'accounts.Street Clinic=personal' programs.1.loaded=false")
    run("decker pay bkit 5000 Advance")
    assert run("decker pay bkit -1200 Rent --json")["balance"] == 3800
    run("decker pay bkit 4 'Old haul' --paydata")
    assert run("time --days 3 --hours 2") == "2061-01-04 02:00\n[b]Kit holds 1 paydata.\n"
    run("export", tmp_path / "all.toml")
    run("import", tmp_path / "all.toml", tmp_path / "copy")
    shown = run("decker show bkit --data", tmp_path / "copy")
    assert all(
        part in shown for part in ("[b]Kit", "3800", "2 Stun", "Street Clinic (personal)", "CMT Avatar")
    )
    with pytest.raises(Problem, match="already holds a campaign"):
        run("import", tmp_path / "all.toml", tmp_path / "copy")


def test_a_hundred_generated_hosts_have_the_shape_of_those_that_are_read(run):
    line = "host new --code orange --difficulty average --seed 1 --count 100 --json"
    hosts = run(line)
    assert hosts == run(line)
    assert len({json.dumps(host["sheaf"]) for host in hosts}) == 100
    for host in hosts:
        assert host.keys() >= {"name", "code", "security", "access", "control", "index", "files", "slave"}
        assert {step["alert"] for step in host["sheaf"]} == {None, "passive", "active", "shutdown"}
        assert all(ic["type"].islower() and ic["rating"] for step in host["sheaf"] for ic in step["ic"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("computer", "not KEY=VALUE"),
        ("programs.40.rating=1", "from 1 to 8"),
        ("computer.x=1", "has no parts"),
        ("stun=12", "stun"),
    ],
)
def test_a_bad_change_is_refused(run, change, cause):
    with pytest.raises(Problem, match=cause):
        run("decker new Kit", change)
    assert run("decker list --json") == []


def test_an_ambiguous_file_changes_nothing(campaign, tmp_path):
    (tmp_path / "notes.txt").write_text("Bad\nRed-9/15/14\n")
    done = jackpoint("host", "read", "notes.txt", "--save", "--json", "--data", campaign.folder, cwd=tmp_path)
    assert (done.returncode, done.stdout, campaign.systems.names()) == (1, "", [])
    assert done.stderr.startswith("error: notes.txt, line 2: 3 numbers where 6 are needed")
