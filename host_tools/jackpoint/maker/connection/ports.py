"""Finds which serial port a maker means, and whether it can be opened."""

import time
from collections.abc import Callable, Collection

import serial

from jackpoint.base.errors import Problem
from jackpoint.table import usb

Choose = Callable[[str, dict[str, str], str], str]
"""Takes a question, the answers with a description of each, and the option that would have answered it."""

_RETURN_SECONDS = 15
_BOOT_SECONDS = 3  # for an S3 to test its PSRAM and start MicroPython's own port


def plugged_in() -> dict[str, str]:
    return {candidate.device: candidate.chip for candidate in usb.candidates()}


def pick(given: str | None, choose: Choose) -> str:
    """A USB id marks only a candidate, so with several the owner decides."""
    if given:
        return given
    found = plugged_in()
    if not found:
        raise Problem(usb.NO_PORTS)
    return next(iter(found)) if len(found) == 1 else choose("Which port is the deck on?", found, "--serial")


def trouble(port: str) -> str:
    """Why it does not open, and what to do. Empty if it does."""
    try:
        opened = serial.serial_for_url(port, 115200, exclusive=True)
    except (OSError, ValueError) as error:
        return usb.advice(error, port)
    try:
        opened.rts = False  # before DTR, or the board restarts
    except OSError:
        pass
    finally:
        opened.close()
    return ""


def is_on_the_chip(port: str) -> bool:
    """Whether it is the chip's own USB, which goes away when the chip is reset, and not a bridge."""
    return any((found.device, found.vid) == (port, usb.ESPRESSIF) for found in usb.candidates())


def after_restart(port: str, others: Collection[str]) -> str:
    """A chip with its own USB drops off when it restarts, and may come back under another name.

    An S3 also shows its loader's port for a moment as it boots. So a port of that kind is not opened, which
    could reset the chip, until it has lasted.
    """
    deadline = time.monotonic() + _RETURN_SECONDS
    first_seen: dict[str, float] = {}
    while time.monotonic() < deadline:
        time.sleep(0.5)
        now = time.monotonic()
        first_seen = {
            found.device: first_seen.get(found.device, now)
            for found in usb.candidates()
            if (found.vid, found.pid) == (usb.ESPRESSIF, usb.SERIAL_JTAG)
        }
        new = [device for device in plugged_in() if device not in others and device != port]
        for device in [port, *new] if len(new) == 1 else [port]:
            lasted = device not in first_seen or now - first_seen[device] >= _BOOT_SECONDS
            if lasted and not trouble(device):
                return device
    raise Problem(f"the board has not come back on {port}. Unplug it, plug it in, and run this again.")
