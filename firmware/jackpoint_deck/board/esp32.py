"""Puts a deck together on an ESP32, wired as `board.json` says. It leaves memory when it has."""

from __future__ import annotations

import json
import os
import sys
from binascii import hexlify
from typing import TYPE_CHECKING, Any

from machine import Pin, unique_id

from jackpoint_deck.board import loop
from jackpoint_rules import loader

if TYPE_CHECKING:
    from jackpoint_deck.deck import Deck

# Leaves first: that keeps imports shallow, for a board's small stack, and packs the heap between them.
_RESIDENT = """link.frames link.messages link.channel rules.menu rules.dice rules.state rules.engine
deck.store.scenario deck.store.journal deck.store.game deck.canvas deck.ui.text deck.buttons deck.ui.page
deck.ui.choice deck.ui.result deck.ui.navigator deck.sync.session deck.store.randomness deck.store.run_store
deck.storage"""
# One string, because a short one would stay in the heap as a name.
_OPTIONAL = "piezo neopixel outputs"
_SHED = (
    "deck canvas oled parts.framebuffer buttons store.run_store store.randomness ui.navigator sync.session"
)


def assemble(data: str = "/data") -> Deck:
    _forget_shed()
    with loop.asset("board.json") as file:
        board = json.load(file)
    _set_up_chip(board, data)
    loader.module("jackpoint_deck.oled")
    display = loader.once("jackpoint_deck.board.panel").display(board)
    if board["logo"]:
        with loop.asset("logo") as file:
            file.readinto(display.buffer)
        try:
            display.start()
        except OSError:
            pass
    pins = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in board["buttons"]]
    levels = [pin.value for pin in pins]
    buttons = loop.buttons(*levels) if len(pins) > 4 else loop.buttons(*(levels + [lambda: 1]))
    for name in _RESIDENT.split():
        loader.module("jackpoint_" + name)
    storage = loader.module("jackpoint_deck.storage").Storage(data)
    deck: Deck = loader.module("jackpoint_deck.deck").Deck(
        hexlify(unique_id()).decode(), display, buttons, storage, loop.asset, os.urandom, loop.Console()
    )
    if board["logo"]:
        deck.canvas.dirty = 0xFF
    deck.sync.facts["version"] = board["version"]
    fitted = [name for name in _OPTIONAL.split() if board.get(name) not in (None, {})]
    if fitted or len(pins) == 4 or hasattr(display, "canvas"):
        loader.once("jackpoint_deck.board.extras").connect(deck, board)
    deck.buttons.latching = True
    latch = loop.latch(deck.buttons, pins)
    for pin in pins:
        pin.irq(latch, Pin.IRQ_FALLING)
    if "first-boot" in storage.names() and not deck.safe:
        deck.navigator.show(loader.once("jackpoint_deck.parts.first_boot").FirstBoot(deck))
    _shed(deck)
    return deck


def _set_up_chip(board: dict[str, Any], data: str) -> None:
    chip = loader.once("jackpoint_deck.board.chip")
    chip.set_clock(board.get("mhz"))
    chip.limit_heap()
    chip.serve_radio_first(data)
    chip.load_names()


def _shed(deck: Deck) -> None:
    """There is one of each of these, so the code that made it is a KB that the rules can use."""
    canvas, store, sync = deck.canvas, deck.store, deck.sync
    parts: Any = deck, canvas, canvas.display, deck.buttons, store, store.randomness, deck.navigator, sync
    for part in parts:
        type(part).__init__ = None


def _forget_shed() -> None:
    """For a deck that is started again from the REPL."""
    for name in _SHED.split():
        if "jackpoint_deck." + name in sys.modules:
            loader.unload("jackpoint_deck." + name)
