"""Runs the deck's loop on a board, with its console and buttons. It stays in memory."""

from __future__ import annotations

import select
import sys
import time
from typing import TYPE_CHECKING, Any, Final

import machine
import vfs

from jackpoint_deck import words
from jackpoint_rules import loader

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_deck.buttons import Buttons
    from jackpoint_deck.deck import Deck

_BLANK_HERTZ: Final = 80_000_000  # any slower, and the buses slow down too and Wi-Fi stops
RADIO_FIRST = "radio-first"
"""A file that marks a restart for the radio's sake."""

hertz = 0
"""The clock while the panel is lit."""

restarted = False
"""Whether this boot is such a restart. If the radio still fails, another would not help."""


class Console:
    """The USB serial port. A poll promises only one byte, and reading more would block."""

    def __init__(self) -> None:
        self.poll = select.poll()
        self.poll.register(sys.stdin, select.POLLIN)
        self.buffer = bytearray(1)
        streams: Any = sys.stdin, sys.stdout
        self.readinto, self.write = streams[0].buffer.readinto, streams[1].buffer.write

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


def _play(deck: Deck, poll: Any) -> None:
    """`sleep_ms` spins for up to the system's tick of 10 ms. A poll sleeps until that tick or a press."""
    before, lit = time.ticks_ms(), True
    while True:
        now = time.ticks_ms()
        if not deck.tick(time.ticks_diff(now, before)):
            poll.ipoll(1)
        if lit != bool(deck.canvas.level):
            lit = not lit
            machine.freq(hertz if lit else _BLANK_HERTZ)
        before = now


def run() -> None:
    """Ctrl-C is not an Exception, so it still ends this and gives the REPL."""
    deck = None
    try:
        loader.once("jackpoint_deck.board.importer").install()
        deck = loader.once("jackpoint_deck.board.esp32").assemble()
        deck.sync.start_radio = lambda sync: loader.module("jackpoint_deck.board.radio").Radio(sync)
        if deck.store.storage.read("wifi"):
            deck.sync.facts["wifi"] = words.RADIO_OFF
            if not deck.safe:
                deck.sync.radio = deck.sync.start_radio(deck.sync)
        _play(deck, deck.sync.transport.poll)
    except Exception as error:
        if deck:
            deck.store.game = None  # which may be what filled the heap
        sys.print_exception(error)
        loader.once("jackpoint_deck.board.crash").report(error, deck)
    finally:
        if deck and not deck.canvas.level:
            machine.freq(hertz)
        if deck and deck.sync.radio:  # being stopped while it joins is no brownout
            deck.store.storage.discard("radio")
        if loader.fetch:  # Thonny and mpremote list the board's files, and the importer's cannot be listed
            loader.fetch = None
            vfs.umount("/_")
