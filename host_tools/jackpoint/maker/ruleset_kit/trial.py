"""Imports, builds and plays a ruleset. It runs in a process of its own, whose home holds no other."""

import ast
import dataclasses
import importlib
import json
import random
import sys
from collections.abc import Mapping
from pathlib import Path

from jackpoint.base import catalogue, toml_file
from jackpoint.base.errors import Problem
from jackpoint.build import firmware, micropython
from jackpoint.games import scenario
from jackpoint.games.campaign_rules import CampaignRules
from jackpoint.maker.ruleset_kit import on_micropython, reading, undefined
from jackpoint.maker.ruleset_kit.calls import Calls
from jackpoint.maker.ruleset_kit.findings import Copy, Finding, Found, Report
from jackpoint.maker.ruleset_kit.game import LONGEST, Game
from jackpoint.maker.ruleset_kit.phrases import Phrases
from jackpoint.maker.ruleset_kit.watching import Watcher

_NEEDED = {
    "rules/__init__.py": ("start", "choices", "apply", "view", "state"),
    "rules/state.py": ("Run",),
    "prep/scenario.py": ("Scenario",),
}
_FOR_A_CAMPAIGN = "prep/campaign_rules.py"
_OF_SHEETS = ("decker_model", "system_model")


def _is_sound(report: Report) -> bool:
    return all(finding.kind != "mistake" for finding in report.findings)


def read(copy: Copy, report: Report) -> Mapping[str, ast.Module]:
    """All that can be told without building or playing it."""
    trees = reading.trees(copy)
    for finding in (*undefined.names(copy, trees), *reading.of_words(trees), *reading.of_dice(trees)):
        report.add(finding)
    if not _is_sound(report):
        return trees
    for file, names in _NEEDED.items():
        module = importlib.import_module(copy.module(file))
        if missing := [name for name in names if not hasattr(module, name)]:
            raise Found(Finding("mistake", f"this file must define or import {', '.join(missing)}", file, 1))
    run = importlib.import_module(copy.module("rules/state.py")).Run()
    if run.package not in ("", package := copy.module("rules")):
        named = (node for node in ast.walk(trees["rules/state.py"]) if isinstance(node, ast.Name))
        line = next((node.lineno for node in named if node.id == "package"), 1)
        message = f'package must be "{package}", after the name of the folder'
        raise Found(Finding("mistake", message, "rules/state.py", line))
    for finding in undefined.attributes(copy, trees, run):
        report.add(finding)
    for finding in reading.of_looks(copy) if _is_sound(report) else ():
        report.add(finding)
    if _FOR_A_CAMPAIGN in trees:
        _check_campaign_rules(copy)
    return trees


def _check_campaign_rules(copy: Copy) -> None:
    """Otherwise a mistake there would show only when a page first loads it."""
    rules = getattr(importlib.import_module(copy.module(_FOR_A_CAMPAIGN)), "RULES", None)
    if not isinstance(rules, CampaignRules):
        mistake = "this file must define RULES = CampaignRules(...)"
    elif classes := [part for part, given in vars(rules).items() if isinstance(given, type)]:
        mistake = f"{classes[0]} is a class. Give RULES one of it, by writing () after its name"
    elif rules.generator and not rules.sheets:
        mistake = "a generator needs sheets, which RULES does not have"
    elif rules.sheets and (lacking := [name for name in _OF_SHEETS if not hasattr(rules.sheets, name)]):
        mistake = f"its sheets must have {', '.join(lacking)}"
    else:
        return
    raise Found(Finding("mistake", mistake, _FOR_A_CAMPAIGN, 1))


def build() -> None:
    firmware.image() if firmware.can_compile() else firmware.lowered()


def play(watcher: Watcher, words: Phrases, path: Path, games: int, seed: int, report: Report) -> list[Game]:
    """The games of one scenario, on this Python."""
    rules, prep = (importlib.import_module(watcher.copy.module(file)) for file in ("rules", "prep/scenario"))
    calls = Calls(watcher, rules, scenario.compile_for_deck(scenario.read(path)).file())
    secrets, played = getattr(prep, "secrets", lambda run: ()), []
    for number in range(1, games + 1):
        chance = random.Random(f"{seed} {number}")
        played.append(game := Game(calls, words, secrets, report, f"game {number} of {path.name}", chance))
        game.play()
        report.games += 1
        if watcher.has_hung:
            break
    if not report.faults() and not any(game.ended_by_itself for game in played):
        report.add(
            Finding("warning", f"in up to {LONGEST} commands, no game ended but by leaving", path.name)
        )
    return played


def _why_no_micropython() -> str:
    if sys.platform == "win32":
        return "it needs Linux or macOS. On Windows, run this in WSL"
    try:
        micropython.most_like_a_board()
    except Problem as problem:
        return str(problem)
    return ""


def _test(watcher: Watcher, words: Phrases, path: Path, games: int, seed: int, report: Report) -> None:
    played = play(watcher, words, path, games, seed, report)
    if reason := _why_no_micropython():
        report.add(Finding("warning", f"MicroPython and the heap were not tried: {reason}"))
        return
    from jackpoint.maker.ruleset_kit import heap  # the rig does not import on Windows

    scratch = catalogue.HOME / path.name
    largest = on_micropython.replay(watcher, scenario.read(path), played, scratch, report)
    if all(finding.kind in ("leaked secret", "heap") for finding in report.faults()):
        heap.measure(watcher, toml_file.read_text(path), largest, scratch, seed, report)


def examine(copy: Copy, scenarios: list[Path], games: int, seed: int) -> Report:
    report = Report()
    try:
        trees = read(copy, report)
        if _is_sound(report):
            build()
            watcher = Watcher(copy)
            for path in scenarios:
                _test(watcher, Phrases(watcher, reading.words(trees)), path, games, seed, report)
                report.unreached = watcher.unreached()
    except Found as found:
        report.add(*found.args)
    except (Exception, SystemExit) as error:
        report.add(copy.finding_of(error, "mistake"))
    return report


if __name__ == "__main__":
    name, games, seed, *paths = sys.argv[1:]
    result = examine(Copy(catalogue.HOME, name), list(map(Path, paths)), int(games), int(seed))
    (catalogue.HOME / "report.json").write_text(json.dumps(dataclasses.asdict(result)), "utf-8")
