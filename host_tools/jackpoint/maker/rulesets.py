"""Keeps a maker's rulesets: a folder with `rules/` and `prep/` is copied in, and is then like any other."""

import json
import keyword
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from os import environ
from pathlib import Path

from jackpoint import games
from jackpoint.base import catalogue, import_hook, names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.maker.ruleset_kit import scaffold
from jackpoint.maker.ruleset_kit.findings import PARTS, Copy, Finding, Report

_NEEDED = ("rules/__init__.py", "rules/state.py", "rules/words", "prep/scenario.py")
# A ruleset's text is kept under its name, beside these. Any other has a hyphen, which no ruleset's name has.
_ASSETS = ("font", "logo", "practice", "deck", "shared")
_ORIGIN = "origin.txt"  # beside its copy of prep/, the folder that it was added from
_PATIENCE_SECONDS = 900


def own() -> list[str]:
    return sorted(name for name, path in catalogue.folders().items() if path.parent == catalogue.OWN_RULES)


def _name_of(folder: Path) -> str:
    """A folder called `Neon Heist` or `neon-heist` holds `neon_heist`."""
    name = re.sub(r"[ -]+", "_", folder.resolve().name).lower()
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,19}", name) or keyword.iskeyword(name):
        raise Problem(
            f"'{folder.resolve().name}' cannot name a ruleset: give its folder up to 20 letters and digits,"
            " of which the first is a letter"
        )
    ours = [path.stem for root in (catalogue.RULES, Path(games.__file__).parent) for path in root.iterdir()]
    if name in (*ours, *_ASSETS) or import_hook.has_left(games.__name__, name):
        raise Problem(f"Jackpoint uses the name '{name}' itself; give the folder another")
    return name


def _checked_name(folder: Path) -> str:
    if missing := [part for part in _NEEDED if not (folder / part).exists()]:
        raise Problem(f"{folder} is not a ruleset: it has no {', '.join(missing)}")
    return _name_of(folder)


def new(folder: Path) -> str:
    """Writes a small working game there, and gives its name."""
    name = _name_of(folder)
    scaffold.write(folder, name)
    return name


def _trial(folder: Path, name: str, scenarios: Sequence[Path] = (), count: int = 0, seed: int = 0) -> Report:
    with tempfile.TemporaryDirectory() as scratch:
        _copy(folder, Copy(Path(scratch), name))
        program = [sys.executable, "-P", "-m", "jackpoint.maker.ruleset_kit.trial"]
        try:
            done = subprocess.run(
                [*program, name, str(count), str(seed), *scenarios],
                env=environ | {"JACKPOINT_HOME": scratch},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_PATIENCE_SECONDS,
            )
        except subprocess.TimeoutExpired as error:
            raise Problem(f"{folder} was still running after {_PATIENCE_SECONDS // 60} minutes") from error
        if not (result := Path(scratch, "report.json")).exists():
            raise Problem(f"{folder} stopped Python:\n{done.stderr.decode(errors='replace')[-1000:]}")
        fields = json.loads(result.read_text("utf-8"))
    return Report(**fields | {"findings": [Finding(**each) for each in fields["findings"]]})


def test(folder: Path, count: int, seed: int) -> Report:
    """Plays `count` games of each scenario in the folder. It need not have been added, and is not."""
    name = _checked_name(folder)
    files = {path: toml_file.parse(toml_file.read_text(path), str(path)) for path in folder.glob("*.toml")}
    ours = [path for path, data in files.items() if names.key(str(data.get("ruleset"))) == names.key(name)]
    if not ours:
        raise Problem(f'{folder} has no scenario to play. Put a TOML file there that says ruleset = "{name}"')
    return _trial(folder, name, sorted(ours), count, seed)


def add(folder: Path, warn: Callable[[str], None] = lambda warning: None) -> str:
    """Gives its name, which is the folder's. One that has a mistake, or does not build, changes nothing."""
    name = _checked_name(folder)
    findings = _trial(folder, name).findings
    if mistakes := [finding.told(folder) for finding in findings if finding.kind == "mistake"]:
        raise Problem("\n".join([f"{folder} does not build:", *mistakes]))
    for finding in findings:
        warn(finding.told(folder))
    _copy(folder, copy := Copy(catalogue.HOME, name))
    (copy.root("prep") / _ORIGIN).write_text(str(folder.resolve()), "utf-8")
    return name


def remove(name: str) -> None:
    name = names.look_up(name, {known: known for known in own()}, "ruleset of your own")
    for root in (catalogue.OWN_RULES, catalogue.OWN_PREP):
        shutil.rmtree(root / name)


def explain(error: Exception) -> str:
    """Where a ruleset that has been added went wrong, in the files that it came from. Empty if none did."""
    for copy in (Copy(catalogue.HOME, name) for name in own()):
        if copy.place_of(error):
            origin = copy.root("prep") / _ORIGIN
            folder = Path(origin.read_text("utf-8") if origin.exists() else copy.name)
            return f"{copy.finding_of(error, 'crash').told(folder)}\nMend it, and add the ruleset again."
    return ""


def _copy(folder: Path, copy: Copy) -> None:
    for part in PARTS:
        shutil.rmtree(copy.root(part), ignore_errors=True)
        shutil.copytree(folder / part, copy.root(part), ignore=shutil.ignore_patterns(".*", "__pycache__"))
