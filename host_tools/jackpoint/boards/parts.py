"""Defines the tables of a profile: one for each part that is wired to the board."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, model_validator

from jackpoint.base import names
from jackpoint.base.model import Model, one_of
from jackpoint.boards.chips import Level

# Modules have the address printed on them as it goes over the wire, shifted up by one bit.
_ADDRESSES = {0x3C: 0x3C, 0x3D: 0x3D, 0x78: 0x3C, 0x7A: 0x3D}


def pin_number(value: Any) -> int:
    number = re.fullmatch(r"(?:gpio|io|g)?\s*([0-9]{1,3})", str(value).strip(), re.IGNORECASE)
    if not number:
        raise ValueError(f"'{value}' is neither a GPIO's number nor a label on this board's headers")
    return int(number[1])


def _none_if_said(value: Any) -> Any:
    """TOML has no null, and a maker must be able to take away what the base profile gives."""
    return None if value is False or names.key(str(value)) == "none" else value


def _address(value: Any) -> int:
    for printed, address in _ADDRESSES.items():
        if names.key(str(value)) in (str(printed), f"{printed:#x}", f"{printed:x}"):
            return address
    raise ValueError("a display's address is 0x3C or 0x3D, which modules print as 0x78 and 0x7A")


def _divider(ratio: float) -> float:
    """The ADC reads from 0.15 to 2.45 V, and a cell goes from 3 to 4.2 V."""
    if not 1.75 <= ratio <= 10:
        raise ValueError(
            "this is the cell's voltage over the pin's, from 1.75 to 10. Two equal resistors make it 2"
        )
    return ratio


OrNone = BeforeValidator(_none_if_said)
Pin = Annotated[int, BeforeValidator(pin_number)]
Divider = Annotated[float, AfterValidator(_divider)]
Active = Annotated[Level, one_of(lambda: dict.fromkeys(("high", "low")), "level")]


class Display(Model):
    sda: Pin
    scl: Pin
    controller: Annotated[str, one_of(lambda: dict.fromkeys(("ssd1306", "sh1106")), "controller")] = "ssd1306"
    address: Annotated[int, BeforeValidator(_address)] = 0x3C
    rotation: Annotated[Literal[0, 180], BeforeValidator(TypeAdapter(int).validate_python)] = 0
    contrast: int = Field(127, ge=1, le=255)  # half, because lit pixels wear
    reset: Annotated[Pin | None, OrNone] = None
    power: Annotated[Pin | None, OrNone] = None
    power_active: Active = "low"


class Buttons(Model):
    up: Pin
    down: Pin
    ok: Pin
    back: Pin
    jack: Annotated[Pin | None, OrNone]

    def wired(self) -> dict[str, int]:
        return {name: gpio for name, gpio in self if gpio is not None}


class Wifi(Model):
    txpower: Annotated[Annotated[float, Field(ge=2, le=20)] | None, OrNone] = None  # dBm


class Processor(Model):
    # None is as fast as the chip goes. Below 80, Wi-Fi and the buses stop working.
    mhz: Annotated[
        Annotated[Literal[80, 160, 240], BeforeValidator(TypeAdapter(int).validate_python)] | None, OrNone
    ] = None


class OnePin(Model):
    """`piezo = 4` is short for a table with `pin = 4`."""

    pin: Pin

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"pin": data}


class Neopixel(OnePin):
    count: int = Field(1, ge=1, le=16)  # more would ask too much of a USB port
    brightness: int = Field(48, ge=1, le=255)


class Output(OnePin):
    active: Active = "high"


class Battery(OnePin):
    divider: Divider = 2.0


class BatteryCircuit(Battery):
    """The divider of a board that has its own charger, and any pin that connects it to the cell."""

    enable: Annotated[Pin | None, OrNone] = None


class Datajack(OnePin):
    plugged: Active = "low"
