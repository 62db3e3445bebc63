"""Plays a scenario by random presses on the whole firmware, with as little heap as a plain ESP32 has."""

import random
from pathlib import Path

from jackpoint.base.errors import Problem
from jackpoint.build import micropython
from jackpoint.campaign.store import Campaign
from jackpoint.maker.ruleset_kit.findings import Finding, Kind, Place, Report
from jackpoint.maker.ruleset_kit.watching import Watcher
from jackpoint.rig.rig import Rig
from jackpoint.table.seat import Seat
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import BACK, DOWN, OK, UP

HEAP_KB = 80
"""SR3's sample plays in this much over USB, and then also fits a plain ESP32 with Wi-Fi up."""
_PRESSES = 60
_TO_WORK_IN = 8000  # bytes that a record and its screen need beyond what stays
_ADVICE = "Keep less in the run, or list fewer modules as RESIDENT in rules/loading.py"


def _play(rig: Rig, campaign: Campaign, source: str, chance: random.Random) -> list[int]:
    """The bytes in use after each press."""
    seat, name = Seat(campaign), campaign.scenarios.add(source, "the scenario").name
    seat.stage(campaign.scenarios.compile(name))
    hands = Hands(rig, seat)
    hands.wait_until(lambda: not seat.wanted, "the deck to take the scenario")
    hands.settle()
    hands.press(OK)
    hands.wait_until(lambda: seat.run, "the run to start")
    used = [rig.heap()]
    for button in chance.choices((OK, DOWN, UP, BACK), (10, 6, 2, 1), k=_PRESSES):
        if seat.run and seat.run.state.over:
            break
        hands.press(button)
        used.append(rig.heap())
    return used


def measure(
    watcher: Watcher, source: str, largest_run: int, scratch: Path, seed: int, report: Report
) -> None:
    """These presses may not get far, so `largest_run` adds the most that a run took in any other game."""
    interpreter, state = micropython.most_like_a_board(), Place("rules/state.py", 1)
    try:
        with (
            Campaign.create(scratch / "campaign", "Trial") as campaign,
            Rig(scratch / "rig", interpreter, HEAP_KB, seed) as rig,
        ):
            used = _play(rig, campaign, source, random.Random(seed))
    except Problem as problem:
        kind: Kind = "heap" if "MemoryError" in str(problem) else "crash"
        message = (
            f"a plain ESP32 runs out of memory. {_ADVICE}" if kind == "heap" else f"on a deck, {problem}"
        )
        report.add(
            Finding(kind, message, *(watcher.copy.place_on_a_board(str(problem), watcher.ran) or state))
        )
        return
    most = interpreter.on_a_board(max(*used, used[0] + largest_run))
    report.heap = max(report.heap or 0, most)
    if used[0] + largest_run > max(used) and most + _TO_WORK_IN > 1024 * HEAP_KB:
        size = interpreter.on_a_board(largest_run)
        report.add(
            Finding("heap", f"a run grows to {size:,} bytes, too much for a plain ESP32. {_ADVICE}", *state)
        )
    if interpreter.bits != 32:
        report.add(
            Finding("warning", "the heap is an estimate, since this computer has no 32-bit MicroPython")
        )
