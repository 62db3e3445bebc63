"""Each kind of row in the table of old paths gives the very thing that has the new path."""

import os
import pkgutil
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from jackpoint.base.old_paths import MOVED
from jackpoint.campaign.journals import Journals

LOCKPICK = Path(__file__).parents[2] / "examples" / "lockpick"


def python(*arguments, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=os.environ | environment, input="", capture_output=True, text=True)


def test_each_old_module_and_name_is_the_new_one():
    for old, new in MOVED.items():
        if "." not in old.partition(":")[2]:
            assert pkgutil.resolve_name(old) is pkgutil.resolve_name(new), old


@pytest.mark.parametrize(
    "program",
    [
        "import jackpoint.prep.sr3.decker; jackpoint.prep.sr3.decker.Decker",
        "import jackpoint; jackpoint.prep.scenario.Scenario",
        "from jackpoint.maker import build; build.image",
        "from jackpoint.table.errands import *; Errands",
        "import pickle; pickle.loads(b'cjackpoint.campaign.ledger\\nLedger\\n.')",
    ],
)
def test_an_old_path_works_as_a_programs_first_import(program):
    assert python("-c", program).stderr == ""


def test_an_old_module_runs_as_a_program():
    assert "EOFError" in python("-m", "jackpoint.prep.forecast.worker").stderr  # it was given no work


def test_a_path_that_never_was_is_not_found():
    with pytest.raises(ModuleNotFoundError):
        import jackpoint.prep.sr3.nothing  # noqa: F401


def test_old_attributes_and_keywords_work(campaign):
    journals = Journals(campaign.db, ledger=campaign.ledger)
    assert journals.ledger is journals.run_effects is campaign.run_effects


def test_an_installed_ruleset_keeps_its_old_imports(tmp_path):
    for part in ("rules", "prep"):
        shutil.copytree(LOCKPICK / part, tmp_path / "rulesets" / part / "lockpick")
    prep = tmp_path / "rulesets/prep/lockpick"
    (prep / "sheets.py").write_text("from ..model import Name\nfrom ..sr3.decker import Decker\n")
    source = (prep / "scenario.py").read_text().replace("jackpoint.games", "jackpoint.prep")
    (prep / "scenario.py").write_text(f"{source}from jackpoint.prep.lockpick.sheets import Name\n")
    program = (
        "from jackpoint.prep.lockpick.scenario import Scenario\n"
        "from jackpoint.games.scenario import model_of\n"
        "assert model_of('lockpick') is Scenario"
    )
    assert python("-c", program, JACKPOINT_HOME=str(tmp_path)).stderr == ""
