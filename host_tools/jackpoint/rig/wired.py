"""Adds to the rig all that a profile can wire: the panel's reset and power, and every optional part."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jackpoint.build import firmware
from jackpoint.rig import analog
from jackpoint.rig.rig import SHIMS, Rig
from jackpoint.virtual.panel import Panel

_DRIVE, _TONE, _PIXELS, _ATTACH, _MEASURE = range(32, 37)
_PIXEL_BYTE_US = 10
_ENODEV, _EINVAL, _ETIMEDOUT = 19, 22, 116
_JAMMED_US = 50_000


class WiredRig(Rig):
    def __init__(self, folder: Path, *, shims: Sequence[Path] = (), **options: Any) -> None:
        self.levels: dict[int, int] = {}
        """What each output pin is driven to."""
        self.tones: list[tuple[int, int]] = []
        """Each change of the piezo: when, in milliseconds, and its pitch, or 0 for silence."""
        self.colours: list[tuple[int, ...]] = []
        """Each colour that the light has been sent."""
        self.bus_jammed = False
        """SDA is held low, as by a display that has no power."""
        board = options.get("board", firmware.DEVKIT)
        self.cell, self.socket = analog.Cell(board), analog.Socket(board)
        self._was_reset = False
        super().__init__(folder, shims=[SHIMS / "parts.py", *shims], **options)

    def power_on(self) -> None:
        self.levels, self._was_reset = {}, False
        super().power_on()

    def plug(self, plugged: bool) -> None:
        self.socket.move(plugged, self.now)

    def _measure(self, pin: int, attenuation: int) -> int:
        millivolts = self.cell.read(pin, attenuation, self.levels, pin in self.switches.pulled_up)
        if millivolts is None:
            self._errno = _ETIMEDOUT
        else:
            self.reply(millivolts.to_bytes(2, "little"))
        return analog.READ_US

    def _serve(self, call: int, argument: int, data: bytes) -> int:
        if call == _DRIVE:
            pin, level = divmod(argument, 2)
            self.levels[pin] = level
            if pin == self.board.get("reset") and not level and self._powered():
                self.panel, self._was_reset = Panel(self.panel.controller, self.panel.address), True
        elif call == _TONE and argument & 0xFF == self.board.get("piezo"):
            self.tones.append((self.now // 1000, argument >> 8))
        elif call == _PIXELS and [argument, len(data) // 3] == (self.board.get("neopixel") or [])[:2]:
            self.colours.append(tuple(data[:3]))
            return len(data) * _PIXEL_BYTE_US
        elif call == _ATTACH and not self.cell.has_adc(argument):
            self._errno = _EINVAL
        elif call == _MEASURE:
            return self._measure(*divmod(argument, 4))
        return super()._serve(call, argument, data)

    def _levels(self) -> bytearray:
        levels = super()._levels()
        if self.bus_jammed:
            levels[self.board["sda"]] = 0
        if self.socket.pin is not None:
            levels[self.socket.pin] = self.socket.level(self.now, self.socket.pin in self.switches.pulled_up)
        if self.cell.enable in self.levels:  # an output reads back as it is driven
            levels[self.cell.enable] = self.levels[self.cell.enable]
        return levels

    def _powered(self) -> bool:
        power = self.board.get("power")
        return not power or self.levels.get(power[0]) == power[1]

    def _i2c(self, *wiring: int, data: bytes) -> int:
        """A panel with a reset pin stays deaf until it has been pulsed, with the power on."""
        if self.bus_jammed:  # the driver times out, and says what it says of a missing device
            self._errno = _ENODEV
            return _JAMMED_US
        reset = self.board.get("reset")
        if self._powered() and (reset is None or (self._was_reset and self.levels[reset])):
            return super()._i2c(*wiring, data=data)
        self._errno = _ENODEV
        return 0
