"""Writes a profile as a `diagram.json` for the Wokwi simulator."""

from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.boards import wiring
from jackpoint.boards.profile import Profile

# Wokwi's name for a board's ground, 3.3 V and 5 V pads, then for the console's TX and RX if it uses a UART.
_BOARDS = {
    "wokwi-esp32-devkit-v1": ("GND.1", "3V3", "VIN", "TX0", "RX0"),
    "board-esp32-devkit-c-v4": ("GND.1", "3V3", "5V", "TX", "RX"),
    "board-esp32-s3-devkitc-1": ("GND.1", "3V3.1", "5V", "TX", "RX"),
    "board-esp32-c3-devkitm-1": ("GND.1", "3V3.1", "5V.1", "TX", "RX"),
    "board-xiao-esp32-c3": ("GND", "3V3", "5V"),
    "board-xiao-esp32-s3": ("GND", "3V3", "5V"),
}
# A board that Wokwi lacks is played by Espressif's own kit for its chip, whose pads are named by GPIO.
_STAND_INS = {
    "esp32": "board-esp32-devkit-c-v4",
    "esp32s3": "board-esp32-s3-devkitc-1",
    "esp32c3": "board-esp32-c3-devkitm-1",
}
# Each kind's type there, and the terminals that it has.
_PARTS = {
    "display": ("board-ssd1306", {"SDA": "SDA", "SCL": "SCL", "VCC": "VCC", "GND": "GND"}),
    "button": ("wokwi-pushbutton", {"A": "1.l", "B": "2.l"}),
    "piezo": ("wokwi-buzzer", {"+": "2", "-": "1"}),
    "neopixel": ("wokwi-neopixel", {"DIN": "DIN", "VDD": "VDD", "VSS": "VSS"}),
    "relay": ("wokwi-relay-module", {"IN": "IN", "VCC": "VCC", "GND": "GND"}),
    # Wokwi has no cell and no socket, so a knob stands in for the divider, and a switch for the plug.
    "battery": ("wokwi-potentiometer", {"SENSE": "SIG", "GND": "GND"}),
    "datajack": ("wokwi-slide-switch", {"Ring": "2", "Switch": "2", "Sleeve": "1"}),
}
_KEYS = {"UP": "ArrowUp", "DOWN": "ArrowDown", "OK": "ArrowRight", "BACK": "ArrowLeft", "JACK": "j"}
_COLUMN, _ROW = 200, 110


def diagram(profile: Profile) -> dict[str, Any]:
    board = profile.board.wokwi or _STAND_INS[profile.chip.id]
    if board not in _BOARDS:
        raise Problem(f"board.wokwi must be one of: {', '.join(_BOARDS)}")
    pads: dict[int | str, str] = dict(
        zip((wiring.GROUND, wiring.LOGIC, wiring.USB_POWER, "TX", "RX"), _BOARDS[board], strict=False)
    )
    if profile.board.wokwi:
        pads.update(profile.board.labels().items())
    placed = [{"type": board, "id": "esp", "left": 0, "top": 0, "attrs": {}}]
    connections = [
        [f"esp:{pads[ours]}", f"$serialMonitor:{theirs}", "", []]
        for ours, theirs in (("TX", "RX"), ("RX", "TX"))
        if ours in pads
    ]
    for index, part in enumerate(wiring.parts(profile)):
        kind, terminals = _PARTS[part.kind]
        name = part.title.lower() if part.kind == "button" else f"{part.kind}{index}"
        column, row = divmod(index, 3)
        where = {"left": _COLUMN * (column + 1), "top": _ROW * row}
        placed.append({"type": kind, "id": name, **where, "attrs": _attributes(part, profile)})
        for terminal, theirs in terminals.items():
            if (to := part.wires.get(terminal)) is not None:
                connections.append([f"{name}:{theirs}", f"esp:{pads.get(to, to)}", part.colour(terminal), []])
        if part.kind == "battery":
            connections.append([f"{name}:VCC", f"esp:{pads[wiring.LOGIC]}", "red", []])
    return {
        "version": 1,
        "author": "Jackpoint",
        "editor": "wokwi",
        "parts": placed,
        "connections": connections,
    }


def _attributes(part: wiring.Part, profile: Profile) -> dict[str, str]:
    if part.kind == "button":
        colour = "red" if part.title == "JACK" else "black"
        return {"label": part.title, "key": _KEYS[part.title], "color": colour}
    if part.kind == "battery" and profile.battery:  # a cell at 3.9 V, on a scale of 1023 to 3.3 V
        return {"value": str(round(3.9 / profile.battery.divider / 3.3 * 1023))}
    return {"i2cAddress": hex(profile.display.address)} if part.kind == "display" else {}
