"""Runs the deck's loop on a board, from power-on to a crash or Ctrl-C. It stays in memory."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING, Any, Final

import machine
import vfs

from jackpoint_deck import words
from jackpoint_deck.board import crash, esp32, importer
from jackpoint_deck.board.radio import Radio
from jackpoint_rules import loader

if TYPE_CHECKING:
    from jackpoint_deck.deck import Deck

__all__ = ["run"]  # for main.py

_BLANK_HERTZ: Final = 80_000_000  # any slower, and the buses slow down too and Wi-Fi stops


def _play(deck: Deck, poll: Any, hertz: int) -> None:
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
    deck, hertz = None, 0
    try:
        importer.install()
        deck = esp32.assemble("/data", lambda sync: Radio(sync))
        hertz = machine.freq()
        while deck.canvas.dirty:  # the screen need not wait for the radio
            deck.canvas.flush_one()
        if deck.store.storage.read("wifi"):
            deck.sync.announce(wifi=words.RADIO_OFF)
            deck.sync.switch_radio(not deck.safe)
        console: Any = deck.sync.transport
        _play(deck, console.poll, hertz)
    except Exception as error:
        if deck:
            deck.store.close()  # the run may be what filled the heap
        sys.print_exception(error)
        crash.report(error, deck)
    finally:
        if deck and not deck.canvas.level:
            machine.freq(hertz)
        if deck and deck.sync.radio:  # being stopped while it joins is no brownout
            deck.store.storage.discard("radio")
        if loader.fetch:  # Thonny and mpremote list the board's files, and the importer's cannot be listed
            loader.fetch = None
            vfs.umount("/_")
