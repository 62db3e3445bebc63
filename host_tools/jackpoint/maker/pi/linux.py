"""Runs the same firmware on a Raspberry Pi, with Adafruit's display driver and Blinka's pins."""

import contextlib
import io
import socket
import time
from collections import deque
from collections.abc import Sequence
from importlib.metadata import version
from os import urandom
from pathlib import Path
from typing import Any

import serial

from jackpoint.base.errors import Problem
from jackpoint.build import assets
from jackpoint.build.look import LOGO, Look
from jackpoint_deck.deck import Deck
from jackpoint_deck.parts import four_buttons
from jackpoint_deck.parts.framebuffer import Framebuffer
from jackpoint_deck.storage import Storage

_IDLE_SECONDS = 0.004
_LOGO_SECONDS = 1.5


class Cable:
    """The link to a companion, such as a Pi Zero's USB gadget port. With none, the deck plays alone."""

    def __init__(self, url: str | None) -> None:
        self._port = serial.serial_for_url(url, 115200, timeout=0, write_timeout=0.1) if url else None
        self._waiting: deque[int] = deque()

    def read(self) -> int:
        if self._port and not self._waiting:
            with contextlib.suppress(OSError):  # nothing is at the other end
                self._waiting.extend(self._port.read(256))
        return self._waiting.popleft() if self._waiting else -1

    def write(self, data: bytes) -> None:
        if self._port:
            with contextlib.suppress(OSError):
                self._port.write(data)


def hardware(gpios: Sequence[int], address: int) -> tuple[Any, list[Any]]:
    """The display's driver, and the buttons' pins."""
    try:
        import adafruit_ssd1306
        import board
        import digitalio
    except (ImportError, NotImplementedError, RuntimeError) as error:
        raise Problem(
            f"this needs a Raspberry Pi, or the like, and `pip install 'jackpoint[linux]'`: {error}"
        ) from error
    pins = []
    for gpio in gpios:
        if not hasattr(board, f"D{gpio}"):
            raise Problem(
                f"this computer has no GPIO {gpio}. On a Raspberry Pi, choose others with --buttons."
            )
        pins.append(digitalio.DigitalInOut(getattr(board, f"D{gpio}")))
        pins[-1].switch_to_input(pull=digitalio.Pull.UP)
    try:
        return adafruit_ssd1306.SSD1306_I2C(128, 64, board.I2C(), addr=address), pins
    except (OSError, ValueError, RuntimeError) as error:
        raise Problem(
            f"no display at 0x{address:X}: {error}. Turn I2C on with raspi-config, and check the wires."
        ) from error


def assemble(driver: Any, pins: Sequence[Any], folder: Path, cable: Cable, look: Look) -> Deck:
    """A pin's `value` is false while its button is down."""
    files = assets.everything() | look.assets(four_buttons=len(pins) == 4)
    display = Framebuffer(driver)
    if look.logo:
        display.buffer[:] = files[LOGO]
        display.start()
        time.sleep(_LOGO_SECONDS)
    folder.mkdir(parents=True, exist_ok=True)
    deck = Deck(
        socket.gethostname(),
        display,
        lambda: sum((not pin.value) << index for index, pin in enumerate(pins)),
        Storage(str(folder)),
        lambda name: io.BytesIO(files[name]),
        urandom,
        cable,
    )
    display.connect(deck.canvas)
    deck.sync.announce(version=version("jackpoint"))
    if len(pins) == 4:
        four_buttons.fold(deck.buttons)
    return deck


def run(deck: Deck) -> None:
    before = time.monotonic_ns() // 1_000_000
    while True:
        now = time.monotonic_ns() // 1_000_000
        if not deck.tick(now - before):
            time.sleep(_IDLE_SECONDS)
        before = now
