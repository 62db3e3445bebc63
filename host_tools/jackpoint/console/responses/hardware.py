"""Declares the decks that the campaign has met, serial ports, and Wi-Fi networks."""

from typing import Literal

from jackpoint.console.responses.typed import Shape


class DeckHealth(Shape):
    id: str
    name: str
    virtual: bool
    """It lives in the companion, and has no board."""
    pairing: Literal["paired", "revoked", "not paired"]
    address: str
    """Where it was last found on Wi-Fi."""
    linked: bool
    link: str
    """The port or the address that it is reached at."""
    usb: bool
    """It answers on a USB cable, so it can be paired."""
    trouble: str
    wifi: str
    """The state of its radio, in words."""
    battery: int | None
    """An estimate of its charge in percent, while it is linked and measures one."""
    version: str
    """Of its firmware."""
    run: str
    """The scenario that it is playing, if any."""
    at_prompt: bool
    """The board is at MicroPython's prompt, and the firmware is not running."""
    warnings: list[str]
    log: list[str]
    """The latest lines that the board has printed."""


class SilentPort(Shape):
    """A serial port at which no deck has answered."""

    device: str
    trouble: str
    left_alone: bool
    """The console has stopped trying it, until it is told to `retry`."""


class Hardware(Shape):
    decks: list[DeckHealth]
    ports: list[SilentPort]


class HeardNetwork(Shape):
    ssid: str
    """The exact bytes of its name, in hexadecimal."""
    name: str
    signal: int
    """In dBm."""
    open: bool
    """It needs no password."""
