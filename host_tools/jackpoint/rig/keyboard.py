"""Plays a device from typed script lines, and prints its screen as that changes."""

import queue
import threading
from collections.abc import Callable, Iterable

from jackpoint.base.errors import Problem
from jackpoint.rig.rig import Crash
from jackpoint.virtual import script
from jackpoint.virtual.hands import Device, Hands
from jackpoint.virtual.screen import Screen

_RULE = "-" * 22
_TEXT_MS = 120  # longer than a frame of any animation


class _Printer:
    def __init__(self, device: Device, say: Callable[[str], None]) -> None:
        self._device, self._say = device, say
        self._screen, self._still_ms, self._said = Screen(b""), 0, ""

    def look(self, elapsed: int) -> None:
        screen = self._device.screen
        if screen != self._screen:
            # A logo is there when the panel lights, and gone once the deck has started, which here is quick.
            if not any(self._screen.pixels) and any(screen.pixels) and not any(screen.rows):
                self._print(screen.dots())
            self._screen, self._still_ms = screen, 0
            return
        before, self._still_ms = self._still_ms, self._still_ms + elapsed
        if before < _TEXT_MS <= self._still_ms and any(screen.rows):
            self._print(str(screen))

    def _print(self, shown: str) -> None:
        if shown != self._said:
            self._said = shown
            self._say(f"{_RULE}\n{shown}")


def play(
    device: Device, lines: Iterable[str], say: Callable[[str], None], warn: Callable[[str], None]
) -> None:
    """It goes on after the last line, until it is interrupted."""
    typed: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        for line in lines:
            typed.put(line)

    threading.Thread(target=listen, daemon=True).start()
    hands = Hands(device)
    hands.after_step = _Printer(device, say).look
    performance = script.Performance(hands)
    while True:
        try:
            if typed.empty():
                hands.wait(_TEXT_MS)
            else:
                performance.play(script.parse(typed.get(), "input"))
        except Crash:
            raise
        except Problem as problem:
            warn(f"error: {problem}")
