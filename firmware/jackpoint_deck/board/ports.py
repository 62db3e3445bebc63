"""Reads the board's console, buttons and assets, and knows why it started. It stays in memory."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_deck.buttons import Buttons

RADIO_FIRST = "radio-first"
"""A file that marks a restart for the radio's sake."""

anchors: list[Any] = []
"""What keeps an area of the heap from being given back."""

restarted = False
"""Whether this boot is such a restart. If the radio still fails, another would not help."""


def note_restart() -> None:
    global restarted
    restarted = True


class Console:
    """The USB serial port. A poll promises only one byte, and reading more would block.

    `esp32.py` fills one in.
    """

    poll: Any
    buffer: bytearray
    readinto: Callable[[bytearray], int]
    write: Any

    def read(self) -> int:
        for _ in self.poll.ipoll(0):
            self.readinto(self.buffer)
            return self.buffer[0]
        return -1


def buttons(up: Any, down: Any, ok: Any, back: Any, jack: Any) -> Callable[[], int]:
    """Each argument reads a pin, which is low while its button is down."""
    return lambda: 31 ^ (up() | down() << 1 | ok() << 2 | back() << 3 | jack() << 4)


def latch(buttons: Buttons, pins: list[Any]) -> Callable[[Any], None]:
    """The handler for a pin that falls. If that is during a flash erase, it runs straight after."""
    return lambda pin: buttons.latch(1 << pins.index(pin))


def asset(name: str) -> Any:
    return open("assets/" + name, "rb")
