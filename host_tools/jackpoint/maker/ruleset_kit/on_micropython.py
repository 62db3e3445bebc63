"""Plays games again on real MicroPython, in the bytecode that a deck gets, and compares every answer."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jackpoint.build import firmware, micropython
from jackpoint.build.lowering import Lowering
from jackpoint.games import scenario
from jackpoint.games.story import compiling
from jackpoint.maker.ruleset_kit.findings import Finding, Report
from jackpoint.maker.ruleset_kit.game import Asked, Game
from jackpoint.maker.ruleset_kit.watching import Watcher
from jackpoint_rules.contract import GM
from jackpoint_rules.story.places import MARKS

_SCRIPT = Path(__file__).parents[1] / "on_board" / "replay.py"
_PATIENCE_SECONDS = 120
_DIFFERS = (
    "MicroPython answers otherwise here. Its dicts and sets have no order, and its sorting is not stable"
)


def _answers(folder: Path, requests: list[Any]) -> list[str]:
    """There are fewer than requests if it stopped, or never returned."""
    script = Lowering({"replay": _SCRIPT.read_text("utf-8")}).lower("replay")
    command = [*micropython.most_like_a_board().with_heap(4096), "-c", script]
    given = "".join(json.dumps(request) + "\n" for request in requests).encode()
    try:
        said = subprocess.run(
            command,
            input=given,
            cwd=folder,
            env={"MICROPYPATH": str(folder)},
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
        ).stdout
    except subprocess.TimeoutExpired as error:
        said = error.stdout or b""
    return said.decode(errors="replace").split("\x1e")[1:]


def _difference(asked: Asked, theirs: Any) -> Finding | None:
    """Only in what a deck shows: the console's panels and the GM's menus are drawn from the laptop's."""
    call, ours = asked.request[0], asked.answer
    if call == "choices" and asked.request[1] == GM:
        return None
    if (ours := ours[: len(theirs)] if call == "view" else ours) == theirs:
        return None
    events = zip(asked.events, ours, theirs, strict=False) if call == "apply" else ()
    place = next((at for at, one, other in events if one != other), asked.place)
    return Finding("replay", _DIFFERS, *place, after=asked.after)


def _fault(watcher: Watcher, asked: Asked, answer: str) -> Finding | None:
    if answer.startswith("="):
        return _difference(asked, json.loads(answer[1:].partition("\n")[0]))
    errors = [line for line in answer.splitlines()[1:] if line and not line.startswith(" ")]
    message = f"on MicroPython, {errors[0] if errors else 'this stops or does not end'}"
    place = watcher.copy.place_on_a_board(answer, watcher.ran) or asked.place
    return Finding("crash", message, *place, after=asked.after)


def _contents(model: scenario.Scenario) -> list[Any]:
    """Its sections, and its story's entries and text."""
    compiled = scenario.compile_for_deck(model)
    file, count = compiled.file(), len(compiling.first_storyline(model.story_plot())[MARKS])
    sections = [list(file.section(number)) for number in range(len(file.sections))]
    entries = [None, *map(file.entry, range(1, count))]  # 0 stands for none
    return [sections, entries, file.passage(0, len(compiled.data))]


def replay(
    watcher: Watcher, model: scenario.Scenario, games: Sequence[Game], scratch: Path, report: Report
) -> int:
    """Gives the most bytes that a run took at its end."""
    firmware.write(firmware.image(), scratch)
    made = [[call for call in game.asked if call.request != ["view", GM]] for game in games]
    requests = [each for calls in made for each in (*(call.request for call in calls), ["drop"])]
    load, largest = ["load", watcher.copy.name, *_contents(model)], 0
    answers = iter(_answers(scratch / firmware.HOME, [load, *requests]))
    loaded = next(answers, "")
    for calls in made:
        *theirs, dropped = (next(answers, "") for _ in range(len(calls) + 1))
        if loaded.startswith("!"):
            theirs = [loaded] * len(theirs)
        faults = (_fault(watcher, *pair) for pair in zip(calls, theirs, strict=True))
        if fault := next(filter(None, faults), None):
            report.add(fault)
        if not dropped:
            break
        report.on_micropython += 1
        largest = max(largest, int(dropped[1:].partition("\n")[0]))
    return largest
