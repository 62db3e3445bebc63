"""Adds output pins, PWM, the ADC, and the `neopixel` module that the official image has built in."""

import sys
from typing import Any, Final

import shim

DRIVE: Final = 32
TONE: Final = 33
PIXELS: Final = 34
ATTACH: Final = 35
MEASURE: Final = 36

_machine: Any = sys.modules["machine"]


class Pin(_machine.Pin):
    OUT = 3

    def __init__(self, number: int, mode: int = -1, pull: int = -1, *, value: int = 0) -> None:
        super().__init__(number, mode, pull)
        self.drives = mode == Pin.OUT
        if self.drives:
            self.value(value)

    def value(self, level: int = -1) -> Any:
        if level < 0:
            return super().value()
        if self.drives:
            shim.call(DRIVE, self.number << 1 | level)
        return None


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self.pin = pin
        self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        if hertz < 1:
            raise ValueError("frequency must be from 1Hz to 40MHz")
        self.hertz = hertz

    def duty_u16(self, duty: int) -> None:
        shim.call(TONE, (self.hertz if duty else 0) << 8 | self.pin.number)


class ADC:
    ATTN_11DB = 3

    def __init__(self, pin: Pin, *, atten: int = 0) -> None:
        """Older releases start with no attenuation, so a firmware must ask for it."""
        try:
            shim.call(ATTACH, pin.number)
        except OSError:
            raise ValueError("invalid pin")
        self.setting, self.reading = pin.number << 2 | atten, bytearray(2)

    def read_uv(self) -> int:
        shim.call(MEASURE, self.setting)
        shim.replies.readinto(self.reading)
        return 1000 * (self.reading[0] | self.reading[1] << 8)


class NeoPixel:
    def __init__(self, pin: Pin, count: int) -> None:
        self.pin, self.count, self.colour = pin, count, bytes(3)

    def fill(self, colour: Any) -> None:
        self.colour = bytes(colour)

    def write(self) -> None:
        shim.call(PIXELS, self.pin.number, self.colour * self.count)


_machine.Pin, _machine.PWM, _machine.ADC = Pin, PWM, ADC
shim.Module("neopixel", NeoPixel=NeoPixel)
