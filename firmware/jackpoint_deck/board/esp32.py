"""Puts a deck together on an ESP32, wired as `board.json` says. It leaves memory when it has."""

from __future__ import annotations

import json
import os
import select
import sys
from binascii import hexlify
from typing import Any

from machine import Pin, unique_id

from jackpoint_deck import loading
from jackpoint_deck.board import chip, extras, panel, ports
from jackpoint_deck.deck import Deck
from jackpoint_deck.parts.first_boot import FirstBoot
from jackpoint_deck.storage import Storage
from jackpoint_rules import loader

__all__ = ["assemble"]  # for scripts that are run on a board


def assemble(data: str = "/data", start_radio: Any = None) -> Deck:
    _forget_shed()
    with ports.asset("board.json") as file:
        board = json.load(file)
    chip.set_up(board, data)
    display = panel.display(board)
    panel.show_meanwhile(display, board, data)
    chip.grow_heap()
    chip.load_names()
    pins = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in board["buttons"]]
    levels = [pin.value for pin in pins]
    buttons = ports.buttons(*levels) if len(pins) > 4 else ports.buttons(*(levels + [lambda: 1]))
    for name in loading.AT_POWER_ON:
        loader.module(name)
    identity = hexlify(unique_id()).decode()
    deck = Deck(identity, display, buttons, Storage(data), ports.asset, os.urandom, _console(), start_radio)
    deck.sync.announce(version=board["version"])
    optional = "piezo neopixel outputs battery datajack".split()  # noqa: SIM905  (short strings stay as names)
    fitted = [name for name in optional if board.get(name) not in (None, {})]
    if fitted or len(pins) == 4 or hasattr(display, "canvas"):
        extras.connect(deck, board)
    latch = ports.latch(deck.buttons, pins)
    for pin in pins:
        pin.irq(latch, Pin.IRQ_FALLING)
    if "first-boot" in deck.store.storage.names() and not deck.safe:
        deck.navigator.show(FirstBoot(deck))
    _shed(deck)
    return deck


def _console() -> ports.Console:
    console = ports.Console()
    console.poll, console.buffer = select.poll(), bytearray(1)
    console.poll.register(sys.stdin, select.POLLIN)
    streams: Any = sys.stdin, sys.stdout
    console.readinto, console.write = streams[0].buffer.readinto, streams[1].buffer.write
    return console


def _shed(deck: Deck) -> None:
    """Each of these is made only once, so dropping their `__init__` frees a KB for the rules."""
    canvas, store, sync = deck.canvas, deck.store, deck.sync
    parts: Any = deck, canvas, canvas.display, deck.buttons, store, store.randomness, deck.navigator, sync
    for part in parts + tuple(deck.extras):
        type(part).__init__ = None


def _forget_shed() -> None:
    """For a deck that is started again from the REPL."""
    for name in loading.SINGLE_USE:
        if name in sys.modules:
            loader.unload(name)
