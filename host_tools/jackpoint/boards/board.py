"""Describes a board as it is sold: its chip, its headers, and what its maker has already wired."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from jackpoint.base.model import Model, one_of
from jackpoint.boards.chips import CHIPS
from jackpoint.boards.parts import BatteryCircuit, OrNone

_LONGEST_HEADER = 32

# A pad is a GPIO's number, "LABEL=GPIO" where the print on the board differs, or a label such as "GND".
Header = Annotated[
    list[Annotated[str, Field(pattern=r"^\w{1,5}(=[0-9]{1,2})?$", coerce_numbers_to_str=True)]],
    Field(max_length=_LONGEST_HEADER),
]


@dataclass(frozen=True)
class Pad:
    label: str
    gpio: int | None
    side: Literal["left", "right"]
    row: int


class Board(Model):
    title: str = Field(min_length=1, max_length=48, pattern=r"^\P{Cc}+$")
    chip: Annotated[str, one_of(lambda: CHIPS, "chip")]
    octal_psram: bool = False  # an S3 with 8 MB of it or more, which takes another MicroPython
    left: Header
    right: Header
    # Where the socket is when the headers read top to bottom. None: they are listed in no physical order.
    usb: Annotated[str, one_of(lambda: dict.fromkeys(("top", "bottom")), "end")] | None = None
    panel: list[int] = Field([])  # pins that lead to a display on the board itself
    battery: Annotated[BatteryCircuit | None, OrNone] = None
    reserved: dict[int, str] = Field({})
    shared: dict[int, str] = Field({})
    vetted: list[int] = Field([])  # pins whose warnings do not apply on this board
    advice: list[str] = Field([])
    wokwi: str | None = None

    def pads(self) -> list[Pad]:
        pads = []
        for side in ("left", "right"):
            for row, text in enumerate(getattr(self, side)):
                number = re.search(r"(?:^|=)([0-9]+)$", text)
                pads.append(Pad(text.partition("=")[0], int(number[1]) if number else None, side, row))
        return pads

    def labels(self) -> dict[int, str]:
        """What is printed beside each GPIO on the headers."""
        return {pad.gpio: pad.label for pad in self.pads() if pad.gpio is not None}

    def measures_on(self, gpio: int) -> bool:
        """Whether the board's own battery circuit leads to this pin."""
        return self.battery is not None and self.battery.pin == gpio

    def name_of(self, gpio: int) -> str:
        label = self.labels().get(gpio, str(gpio))
        return f"GPIO {gpio}" if label == str(gpio) else f"GPIO {gpio} ({label})"
