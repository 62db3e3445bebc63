"""Powers and resets the display as `board.json` says, and gives it a picture while the rest loads."""

from __future__ import annotations

import os
import time
from binascii import crc32
from struct import unpack
from typing import Any, Final

from machine import I2C, Pin

from jackpoint_deck.board import ports
from jackpoint_deck.canvas import HEADER, WIDTH
from jackpoint_deck.oled import Oled
from jackpoint_deck.parts.framebuffer import Framebuffer
from jackpoint_deck.ui.pen import FIRST_SLOTS, SLOT

__all__ = ["bus"]  # for scripts that are run on a board

_BUS_HZ: Final = 400_000
_SETTLE_MS: Final = 20
_SIZE: Final = 6  # among what `os.stat` gives


def bus(board: dict[str, Any]) -> I2C:
    if board.get("power"):
        Pin(board["power"][0], Pin.OUT, value=board["power"][1])
        time.sleep_ms(_SETTLE_MS)
    if board.get("reset") is not None:
        for level in (0, 1):
            Pin(board["reset"], Pin.OUT, value=level)
            time.sleep_ms(_SETTLE_MS)
    return I2C(0, sda=Pin(board["sda"]), scl=Pin(board["scl"]), freq=_BUS_HZ)


def display(board: dict[str, Any]) -> Any:
    """A maker's own /deck_display.py may supply another driver, as `driver(i2c)`."""
    i2c = bus(board)
    if "deck_display.py" in os.listdir("/"):
        theirs: dict[str, Any] = {}
        execfile("/deck_display.py", theirs)  # type: ignore[name-defined]  # noqa: F821
        try:
            return Framebuffer(theirs["driver"](i2c))
        except OSError:
            pass  # no panel answers, and ours can wait for one
    return Oled(
        i2c, board["controller"], board["address"], board.get("rotation", 0), board.get("contrast", 127)
    )


def show_meanwhile(display: Any, board: dict[str, Any], data: str) -> None:
    """The maker's logo, or else the last screen if nothing has been played since, or else the title's art."""
    if board["logo"]:
        with ports.asset("logo") as file:
            file.readinto(display.buffer)
    elif not _read_last_screen(display.buffer, data + "/"):
        _read_art(memoryview(display.buffer))
    try:
        display.start()
    except OSError:
        pass


def _read_last_screen(pixels: bytearray, data: str) -> bool:
    """`store/bookmark.py` has the layout."""
    try:
        with open(data + "bookmark", "rb") as file, open(data + "current") as current:
            segment, size = file.readline().decode().split()[:2]
            same = current.read().startswith(segment.split("/")[0])
            return same and os.stat(data + segment)[_SIZE] == int(size) and bool(file.readinto(pixels))
    except (OSError, ValueError):
        return False


def _read_art(pixels: Any) -> None:
    """As `Pen.picture` would, which needs the rest of the deck."""
    key = crc32(b"title")
    with ports.asset("all-pictures") as file:
        file.seek(SLOT * (key % FIRST_SLOTS))
        found = 0
        while found != key:
            found, offset, width, rows = unpack("<IIBB", file.read(SLOT))
        file.seek(offset)
        for row in range(HEADER, HEADER + rows):
            file.readinto(pixels[row * WIDTH :][:width])
