"""Measures on a real board what `make bench` can only model."""

import math
from collections import defaultdict
from dataclasses import dataclass

from jackpoint.maker.connection.repl import Repl

_ROUNDS = 2000
_PYSTONES_A_ROUND = 2150 / 20_000  # as timed beside pystone_lowmem on Debian's 32-bit MicroPython


@dataclass(frozen=True)
class Timing:
    name: str
    value: float
    unit: str
    expected: str
    """The budget, or what the model takes for granted."""


def measure(board: Repl) -> list[Timing]:
    """Each part starts on a fresh heap, as the deck does. The first sets the clock for the others."""
    seen = defaultdict(list)
    try:
        for code in ("clear(); playing()", f"processor({_ROUNDS})", "resuming()"):
            board.restart("benchmark")
            for name, _, value in (line.partition(" ") for line in board.run(code).splitlines()):
                if value.isdecimal():
                    seen[name].append(int(value))
    finally:
        board.restart("benchmark")
        board.run("clear()")
    rows = (
        ("Press to pixels, p95: cursor move", "move", 0.95, 1e3, "ms", "at most 30"),
        ("Press to pixels, p95: scroll", "scroll", 0.95, 1e3, "ms", "at most 60"),
        ("Press to saved result, median", "save", 0.5, 1e3, "ms", "at most 120"),
        ("Press to saved result, p95", "save", 0.95, 1e3, "ms", "at most 250"),
        ("Start to a resumed run", "resume", 1, 1e6, "s", "at most 3"),
        ("Heap in all, Wi-Fi off", "heap", 1, 1024, "KB", "at least 100"),
        ("Heap in use in a run", "live", 1, 1024, "KB", "at most three quarters"),
        ("One append to flash, median", "append", 0.5, 1e3, "ms", "modelled as 80 and up"),
    )
    speed = round(1e6 * _PYSTONES_A_ROUND * _ROUNDS / max(1, *seen["loop"]))
    return [
        Timing(
            title, round(sorted(seen[name])[math.ceil(share * len(seen[name])) - 1] / per, 1), unit, expected
        )
        for title, name, share, per, unit, expected in rows
        if seen[name]
    ] + [Timing("Processor", speed, "pystones a second", "modelled as 900, or 600 on a C3")]
