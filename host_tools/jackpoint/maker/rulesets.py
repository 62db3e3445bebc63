"""Adds a maker's own ruleset: a folder with `rules/` and `prep/` is copied in, and is then like any other."""

import keyword
import re
import shutil
import subprocess
import sys
import tempfile
from os import environ
from pathlib import Path

from jackpoint import games
from jackpoint.base import catalogue, import_hook, names
from jackpoint.base.errors import Problem

_NEEDED = ("rules/__init__.py", "rules/state.py", "rules/words", "prep/scenario.py")
_ASSETS = ("font", "logo", "practice", "deck", "shared")  # a ruleset's text is kept under its name
_TRIAL = """
import importlib, sys
from jackpoint.build import firmware
from jackpoint.games import scenario
firmware.image() if firmware.can_compile() else firmware.lowered()
importlib.import_module(f"jackpoint.games.{sys.argv[1]}.scenario").Scenario
rules = importlib.import_module(f"jackpoint_rules.{sys.argv[1]}")
rules.start, rules.choices, rules.apply, rules.view, rules.state.Run
"""


def own() -> list[str]:
    return sorted(name for name, path in catalogue.folders().items() if path.parent == catalogue.OWN_RULES)


def add(folder: Path) -> str:
    """Gives its name, which is the folder's. One that does not import and build changes nothing."""
    name = folder.resolve().name
    if missing := [part for part in _NEEDED if not (folder / part).exists()]:
        raise Problem(f"{folder} is not a ruleset: it has no {', '.join(missing)}")
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,19}", name) or keyword.iskeyword(name):
        raise Problem(f"'{name}' cannot name a ruleset: give its folder up to 20 small letters and digits")
    ours = [path.stem for root in (catalogue.RULES, Path(games.__file__).parent) for path in root.iterdir()]
    if name in (*ours, *_ASSETS) or import_hook.has_left(games.__name__, name):
        raise Problem(f"Jackpoint uses the name '{name}' itself; rename the folder")
    with tempfile.TemporaryDirectory() as scratch:
        _copy(folder, name, Path(scratch))
        trial = subprocess.run(
            [sys.executable, "-c", _TRIAL, name],
            env=environ | {"JACKPOINT_HOME": scratch},
            capture_output=True,
            text=True,
        )
        if trial.returncode:
            raise Problem(f"{folder} does not build:\n{_their_part(trial.stderr, folder, Path(scratch))}")
    _copy(folder, name, catalogue.HOME)
    return name


def remove(name: str) -> None:
    name = names.look_up(name, {known: known for known in own()}, "ruleset of your own")
    for root in (catalogue.OWN_RULES, catalogue.OWN_PREP):
        shutil.rmtree(root / name)


def _copy(folder: Path, name: str, home: Path) -> None:
    for part in ("rules", "prep"):
        target = home / "rulesets" / part / name
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(folder / part, target, ignore=shutil.ignore_patterns(".*", "__pycache__"))


def _their_part(traceback: str, folder: Path, home: Path) -> str:
    """The error, and the last place in the maker's own files that led to it."""
    places = re.findall(rf'File "{re.escape(str(home))}.rulesets.(\w+).\w+.(.+?)", line (\d+)', traceback)
    where = [f"{folder / part / file}, line {line}" for part, file, line in places[-1:]]
    error = re.split(r"^  .*\n(?=\S)", traceback, flags=re.MULTILINE)[-1]
    return "\n".join([*where, error.strip().removeprefix("jackpoint.base.errors.Problem: ")])
