"""Describes a profile as a list of parts and the wires to them, from which every drawing is made."""

from dataclasses import dataclass
from typing import Literal

from jackpoint.boards.profile import Profile

GROUND, LOGIC, USB_POWER = "GND", "3V3", "5V"
_COLOURS = {"SDA": "blue", "SCL": "gold", "RES": "gray", GROUND: "black", LOGIC: "red", USB_POWER: "red"}
_BY_KIND = {"display": "red", "button": "green", "piezo": "purple", "neopixel": "magenta", "relay": "orange"}
_BY_KIND |= {"battery": "brown", "datajack": "cyan"}


@dataclass(frozen=True)
class Part:
    """`wires` takes each terminal to a GPIO or a supply, the signal first."""

    kind: Literal["display", "button", "piezo", "neopixel", "relay", "battery", "datajack"]
    title: str
    wires: dict[str, int | str]

    def colour(self, terminal: str) -> str:
        return _COLOURS.get(terminal) or _COLOURS.get(str(self.wires[terminal])) or _BY_KIND[self.kind]


def parts(profile: Profile) -> list[Part]:
    """A display on the board itself is listed too, as if it were a module."""
    display = profile.display
    fed_by_a_pin = display.power is not None and display.power_active == "high"
    wires: dict[str, int | str | None] = {
        "SDA": display.sda,
        "SCL": display.scl,
        "VCC": display.power if fed_by_a_pin else LOGIC,
        "GND": GROUND,
        "RES": display.reset,
        "EN": None if fed_by_a_pin else display.power,
    }
    if not profile.display_on_board:
        wires = {
            name: to
            for name, to in wires.items()
            if name not in ("RES", "EN") or to not in profile.board.panel
        }
    title = f"{display.controller.upper()} at 0x{display.address:X}"
    found = [Part("display", title, {name: to for name, to in wires.items() if to is not None})]
    for name, gpio in profile.buttons.wired().items():
        found.append(Part("button", name.upper(), {"A": gpio, "B": GROUND}))
    if profile.piezo:
        found.append(Part("piezo", "Piezo", {"+": profile.piezo.pin, "-": GROUND}))
    if light := profile.neopixel:
        title = "NeoPixel" if light.count == 1 else f"{light.count} NeoPixels"
        found.append(Part("neopixel", title, {"DIN": light.pin, "VDD": USB_POWER, "VSS": GROUND}))
    for name, output in profile.outputs.items():
        found.append(Part("relay", name, {"IN": output.pin, "VCC": USB_POWER, "GND": GROUND}))
    if profile.datajack:
        signal = "Ring" if profile.datajack.plugged == "low" else "Switch"
        found.append(Part("datajack", "Datajack", {signal: profile.datajack.pin, "Sleeve": GROUND}))
    if profile.battery and not profile.battery_on_board:
        wires_in: dict[str, int | str] = {"SENSE": profile.battery.pin, "5V": USB_POWER, "GND": GROUND}
        found.append(Part("battery", "Battery", wires_in))
    return found
