"""Adds to the rig a radio that fails as the real one does. Its sockets are real, and on loopback."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jackpoint.rig.rig import HEAP_KB, SHIMS, Restart, Rig

_ACTIVE, _CONNECT, _DISCONNECT, _STATUS, _SCAN, _CONFIG, _HOSTNAME, _ADDRESS, _DRIVER = _CALLS = range(16, 25)
_IDLE, _CONNECTING, _GOT_IP, _NO_AP_FOUND = 1000, 1001, 1010, 201
_INTERNAL_ERROR, _UNKNOWN_ERROR, _OUT_OF_MEMORY = 1, 2, 12
_JOIN_US, _SCAN_US, _START_US = 2_000_000, 2_200_000, 60_000
_LONGEST_SSID = 32
_SHIM_KB = 3  # the radio's model shares an ordinary interpreter's heap, which a board's driver does not
_WPA2 = 3
_FULL_POWER, _LOW_POWER = 80, 34  # quarters of a dBm
_BROWNOUT = b"\r\nBrownout detector was triggered\r\n"
_NO_BUFFERS = b"E (5230) wifi:Expected to init 10 rx buffer, actual is 4\r\n"


@dataclass
class AccessPoint:
    ssid: bytes
    password: str = ""
    signal: int = -50
    hidden: bool = False
    five_ghz: bool = False


class WirelessRig(Rig):
    def __init__(
        self,
        *arguments: Any,
        networks: Sequence[AccessPoint] = (),
        shims: Sequence[Path] = (),
        **options: Any,
    ) -> None:
        self.networks = list(networks)
        self.host = 1
        """The last number of the address that a network gives it, in 127.0.0."""
        self.poor_antenna = False
        """It hears a network at any power, but joins only at a low one."""
        self.poor_cable = False
        """Starting the radio browns the board out."""
        self.glitches = 0
        """So many of the next attempts raise an error that the port has no name for."""
        self.no_memory = False
        """The radio cannot get its buffers, however much the system has left."""
        self.attempts = 0
        options["shims"] = [SHIMS / "wifi.py", *shims]
        if not options.get("interpreter"):
            options.setdefault("heap_kb", HEAP_KB + _SHIM_KB)
        super().__init__(*arguments, **options)

    def power_on(self) -> None:
        self.radio_on, self.hostname = False, ""
        self._half_started = False
        self._power = _FULL_POWER
        self._wanted: tuple[bytes, str] | None = None
        self._since = 0
        super().power_on()

    def soft_reset(self) -> None:
        """Ctrl-D. The radio goes on as it was."""
        radio = self.radio_on, self.hostname, self._power, self._wanted, self._since
        self.restart()
        self.radio_on, self.hostname, self._power, self._wanted, self._since = radio

    def _status(self) -> int:
        """It tries for ever, and calls a wrong password "connecting"."""
        if not self._wanted:
            return _IDLE
        found = [each for each in self.networks if each.ssid == self._wanted[0] and not each.five_ghz]
        if self.now - self._since < _JOIN_US:
            return _CONNECTING
        if not found:
            return _NO_AP_FOUND
        heard = not self.poor_antenna or self._power <= _LOW_POWER
        return _GOT_IP if heard and found[0].password == self._wanted[1] else _CONNECTING

    def _serve(self, call: int, argument: int, data: bytes) -> int:
        if call not in _CALLS:
            return super()._serve(call, argument, data)
        if call == _DRIVER:
            return self._start_driver(bool(argument))
        busy = self._status() in (_CONNECTING, _NO_AP_FOUND)
        needs_radio = call in (_CONNECT, _DISCONNECT, _SCAN, _CONFIG)
        if (call in (_CONNECT, _CONFIG) and busy) or (needs_radio and not self.radio_on):
            self._errno = _INTERNAL_ERROR
        elif call == _CONNECT and self.glitches:
            self._errno, self.glitches = _UNKNOWN_ERROR, self.glitches - 1
        elif call == _SCAN:
            heard = b"[]" if busy else self._heard()
            self.reply(len(heard).to_bytes(2, "little") + heard)
            return _SCAN_US
        else:
            self._obey(call, argument, data)
            self.reply((self.host if call == _ADDRESS else self._status()).to_bytes(2, "little"))
        return _START_US if call == _ACTIVE else 0

    def _start_driver(self, has_buffers: bool) -> int:
        """A start that fails leaves its interface behind, so every later one fails too until a reset."""
        if self._half_started:
            self._errno = _UNKNOWN_ERROR
        elif self.no_memory or not has_buffers:
            self._errno, self._half_started = _OUT_OF_MEMORY, True
            return self.uart.transmit(_NO_BUFFERS, self.now)
        else:
            self.reply(bytes(2))
        return 0

    def _obey(self, call: int, argument: int, data: bytes) -> None:
        if call == _ACTIVE and argument and self.poor_cable:
            raise Restart(_BROWNOUT)
        if call == _ACTIVE:
            self.radio_on = bool(argument)
        elif call == _CONNECT:
            self._wanted, self._since = (data[:argument][:_LONGEST_SSID], data[argument:].decode()), self.now
            self.attempts += 1
        elif call == _CONFIG and argument:
            self._power = argument
        elif call == _HOSTNAME and not self.radio_on:
            self.hostname = data.decode()
        if call == _DISCONNECT or not self.radio_on:
            self._wanted = None

    def _heard(self) -> bytes:
        heard = [
            [[] if each.hidden else list(each.ssid), each.signal, _WPA2 if each.password else 0]
            for each in self.networks
            if not each.five_ghz
        ]
        return json.dumps(heard, separators=(",", ":")).encode()
