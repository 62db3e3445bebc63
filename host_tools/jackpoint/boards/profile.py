"""Defines a profile: a board and everything wired to it. Each says how it differs from a built-in."""

import functools
import tomllib
from importlib import resources
from typing import Annotated, Any, Self

from anyascii import anyascii
from pydantic import Field, ValidationError, ValidationInfo, field_validator, model_validator
from pydantic_core import InitErrorDetails

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.model import Mistake, Model, ShortName, one_of
from jackpoint.boards import overlays, pins
from jackpoint.boards.board import Board
from jackpoint.boards.chips import CHIPS, Chip, Level, fitted
from jackpoint.boards.parts import (
    Battery,
    Buttons,
    Datajack,
    Display,
    Neopixel,
    OnePin,
    OrNone,
    Output,
    Processor,
    Wifi,
)

FORMAT = 1
_MOST_OUTPUTS = 8
# An active-low input has a pull-up behind it, and an active-high one a pull-down.
_AT_REST: dict[Level, Level] = {"low": "high", "high": "low"}


@functools.cache
def shipped() -> dict[str, dict[str, Any]]:
    """The built-in profiles by name. One that is `like` another says only what differs."""
    written = {
        file.name.removesuffix(".toml"): tomllib.loads(file.read_text("utf-8"))
        for file in (resources.files("jackpoint.boards") / "data").iterdir()
        if file.name.endswith(".toml")
    }
    return {
        name: overlays.overlay(written.get(own.pop("like", "")), own) for name, own in sorted(written.items())
    }


class Profile(Model):
    format: int
    base: Annotated[str, one_of(shipped, "board")]
    board: Board
    display: Display
    buttons: Buttons
    wifi: Wifi = Wifi()
    processor: Processor = Processor()
    piezo: Annotated[OnePin | None, OrNone] = None
    neopixel: Annotated[Neopixel | None, OrNone] = None
    outputs: dict[ShortName, Output] = Field({}, max_length=_MOST_OUTPUTS)
    battery: Annotated[Battery | None, OrNone] = None
    datajack: Annotated[Datajack | None, OrNone] = None

    @model_validator(mode="before")
    @classmethod
    def _stand_on_the_base(cls, data: dict[str, Any]) -> Any:
        given = {names.key(key): value for key, value in data.items()}
        if "format" not in given:
            raise Mistake(f"this is missing; begin the file with format = {FORMAT}", "format")
        if str(given["format"]) != str(FORMAT):
            raise Mistake(f"this version of Jackpoint reads format {FORMAT}", "format")
        if "base" not in given:
            raise Mistake(f"this is missing; name one of: {', '.join(shipped())}", "base")
        try:
            return overlays.overlay(names.look_up(str(given["base"]), shipped(), "board"), data)
        except Problem as problem:
            raise Mistake(str(problem), "base") from problem

    @field_validator("battery", mode="before")
    @classmethod
    def _take_the_boards_circuit(cls, value: Any, info: ValidationInfo) -> Any:
        """It runs after the one below, which turns a label into its GPIO."""
        return overlays.with_circuit(value, info.data["board"].battery if "board" in info.data else None)

    @field_validator(
        "display", "buttons", "piezo", "neopixel", "outputs", "battery", "datajack", mode="before"
    )
    @classmethod
    def _take_printed_labels(cls, value: Any, info: ValidationInfo) -> Any:
        labels = info.data["board"].labels() if "board" in info.data else {}
        return overlays.by_label(value, {label.casefold(): gpio for gpio, label in labels.items()})

    @model_validator(mode="after")
    def _check_wiring(self) -> Self:
        faults = [(finding.use.place, finding.message) for finding in self.findings() if finding.refused]
        spellings: dict[str, str] = {}
        for name in self.outputs:
            if (first := spellings.setdefault(names.key(name), name)) != name:
                faults.append((("outputs", name), f"a scenario could not tell this from '{first}'"))
        if (self.processor.mhz or 0) > self.chip.fastest_mhz:
            faults.append(
                (("processor", "mhz"), f"the {self.chip.title} runs at {self.chip.fastest_mhz} at most")
            )
        if faults:
            errors = [
                InitErrorDetails(type="value_error", loc=place, input=None, ctx={"error": ValueError(text)})
                for place, text in faults
            ]
            raise ValidationError.from_exception_data("Profile", errors)
        return self

    @property
    def chip(self) -> Chip:
        return fitted(CHIPS[self.board.chip], self.board.octal_psram)

    @property
    def display_on_board(self) -> bool:
        return self.display.sda in self.board.panel

    @property
    def battery_on_board(self) -> bool:
        return self.battery is not None and self.board.measures_on(self.battery.pin)

    @property
    def _battery_enable(self) -> int | None:
        return self.board.battery.enable if self.board.battery and self.battery_on_board else None

    def uses(self) -> list[pins.Use]:
        display, jack = self.display, self.datajack
        jobs: list[tuple[tuple[str, ...], str, int | None, Level | None]] = [
            (("display", "sda"), "the display's SDA", display.sda, "high"),
            (("display", "scl"), "the display's SCL", display.scl, "high"),
            (("display", "reset"), "the display's reset", display.reset, None),
            (("display", "power"), "the display's power", display.power, _AT_REST[display.power_active]),
            *((("buttons", name), f"the {name.upper()} button", gpio, None) for name, gpio in self.buttons),
            (("piezo", "pin"), "the piezo", self.piezo.pin if self.piezo else None, None),
            (("neopixel", "pin"), "the NeoPixel", self.neopixel.pin if self.neopixel else None, None),
            (pins.ENABLE, "the switch of the battery's divider", self._battery_enable, None),
            (pins.SENSE, "the battery's divider", self.battery.pin if self.battery else None, None),
            # The plug may be in or out at reset, so either way it may hold the pin low.
            (("datajack", "pin"), "the datajack", jack.pin if jack else None, "low"),
            *(
                (("outputs", name, "pin"), f"the output '{name}'", output.pin, _AT_REST[output.active])
                for name, output in self.outputs.items()
            ),
        ]
        return [pins.Use(place, title, gpio, pulls) for place, title, gpio, pulls in jobs if gpio is not None]

    def findings(self) -> list[pins.Finding]:
        """What the base wired comes first, so that a doubled pin is blamed on a line of the maker's file."""
        base = shipped()[self.base]
        uses = sorted(self.uses(), key=lambda use: base.get(use.part, {}).get(use.place[1]) != use.gpio)
        return pins.findings(self.board, uses)

    def warnings(self) -> list[str]:
        return [f"{'.'.join(finding.use.place)}: {finding.message}" for finding in self.findings()]

    def free_pins(self) -> list[int]:
        return pins.free(self.board, self.uses())

    def button_candidates(self) -> list[int]:
        """Pins that may have a button on them: all that are safe to pull up and read."""
        others = {use.gpio for use in self.uses() if use.part != "buttons"}
        return [gpio for gpio in pins.usable(self.board, pins.Use(("buttons",), "", 0)) if gpio not in others]

    def board_json(self) -> dict[str, Any]:
        """What the firmware reads."""
        display, light = self.display, self.neopixel
        sensed: dict[str, Any] = {}
        if self.battery:
            sensed["battery"] = [self.battery.pin, round(1000 * self.battery.divider), self._battery_enable]
        if self.datajack:
            sensed["datajack"] = [self.datajack.pin, int(self.datajack.plugged == "high")]
        return {
            "format": FORMAT,
            "board": self.base,
            **display.model_dump(exclude={"power", "power_active"}),
            "power": None if display.power is None else [display.power, int(display.power_active == "high")],
            "buttons": list(self.buttons.wired().values()),
            "mhz": self.processor.mhz,
            "octal_psram": self.board.octal_psram,
            "txpower": self.wifi.txpower,
            "piezo": self.piezo.pin if self.piezo else None,
            "neopixel": [light.pin, light.count, light.brightness] if light else None,
            "outputs": {
                anyascii(name).lower(): [output.pin, int(output.active == "high")]
                for name, output in self.outputs.items()
            },
            **sensed,
        }
