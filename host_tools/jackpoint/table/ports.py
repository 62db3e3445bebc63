"""Defines the ways that the table reaches a deck."""

import asyncio
import contextlib
import sys
import time
from typing import Protocol

import serial

from jackpoint.table import usb
from jackpoint.table.wifi import WifiPort

_BAUD = 115200
_RETRY_SECONDS = 1.0


class Port(Protocol):
    label: str
    trouble: str
    """Why the deck cannot be reached, in words for the GM."""

    async def exchange(self, output: bytes, elapsed: int) -> bytes:
        """Write, and give what has arrived, without waiting."""

    def close(self) -> None: ...


class SerialPort:
    """Anything that pyserial opens: a device, or a URL such as the rig's `socket://`.

    RTS on with DTR off resets an ESP32, so the lines are never left to pass through that state. DTR stays on,
    because a board with USB on the chip drops its output without it.
    """

    def __init__(self, url: str) -> None:
        self.label = url
        self.trouble = ""
        self._serial: serial.SerialBase | None = None
        self._retry_at = 0.0

    @property
    def is_open(self) -> bool:
        return self._serial is not None

    def _open(self) -> serial.SerialBase:
        port = serial.serial_for_url(
            self.label, _BAUD, timeout=0, write_timeout=0.2, exclusive=True, do_not_open=True
        )
        # This one driver raises the two lines at different moments.
        by_hand = sys.platform == "win32" and any(
            (found.device, found.vid) == (self.label, usb.CP210X) for found in usb.candidates()
        )
        if by_hand:
            port.dtr = port.rts = False
        port.open()
        if by_hand:
            port.dtr = True
            port.rts = True
        return port

    async def exchange(self, output: bytes, elapsed: int) -> bytes:
        try:
            if not self._serial:
                if time.monotonic() < self._retry_at:
                    return b""
                self._serial = await asyncio.to_thread(self._open)
                self.trouble = ""
            if output:
                self._serial.write(output)
            return self._serial.read(4096)
        except (OSError, ValueError) as error:
            # Closed at once: a stale handle makes the board come back under a new name.
            self.trouble = f"{self.label} was unplugged" if self._serial else usb.advice(error, self.label)
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            self.close()
            return b""

    def close(self) -> None:
        port, self._serial = self._serial, None
        if port:
            with contextlib.suppress(OSError):  # a pty has no such lines, nor has a port that is gone
                port.rts = False
                port.dtr = False
            with contextlib.suppress(OSError):
                port.close()


class Routes:
    """One deck's ways in: USB while that is open, and otherwise Wi-Fi."""

    def __init__(self, named: SerialPort | None = None) -> None:
        """A port that the GM has `named` is tried for ever. One that was found is given up when it goes."""
        self.usb = self._named = named
        self.wifi: WifiPort | None = None
        self.label, self.trouble = named.label if named else "", ""

    async def exchange(self, output: bytes, elapsed: int) -> bytes:
        if port := self.usb:
            data = await port.exchange(output, elapsed)
            self.label, self.trouble = (
                (port.label, port.trouble) if port.is_open or not self.wifi else self._radio()
            )
            if port.is_open:
                if self.wifi:
                    self.wifi.close()
                return data
            if self.usb is port:
                self.usb = self._named
        if not self.wifi:
            return b""
        data = self.wifi.transfer(output, elapsed)
        self.label, self.trouble = self._radio()
        return data

    def _radio(self) -> tuple[str, str]:
        assert self.wifi
        return self.wifi.label, self.wifi.trouble

    def close(self) -> None:
        for port in (self.usb, self.wifi):
            if port:
                port.close()
