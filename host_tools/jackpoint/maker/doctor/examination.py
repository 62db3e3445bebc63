"""Checks a board's versions and what is wired to it from its prompt, for `jackpoint doctor`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from jackpoint.build import firmware
from jackpoint.maker.connection.repl import Repl
from jackpoint.maker.doctor.button_pins import BUTTONS
from jackpoint.maker.flash import flashing
from jackpoint_deck.parts import charge

_PANELS = (0x3C, 0x3D)
# The low half of a panel's status byte, as owners report it. No data sheet promises these.
_CONTROLLERS = dict.fromkeys((0, 8), "sh1106") | dict.fromkeys((3, 4, 6, 7), "ssd1306")
_PROFILE = "in your profile (`jackpoint boards new` starts one), and run `jackpoint flash --board FILE`."


@dataclass(frozen=True)
class Finding:
    check: str
    verdict: Literal["ok", "warning", "fault"]
    cause: str
    fix: str = ""


def installed(board: Repl) -> dict[str, Any]:
    """The deck's board.json, which is empty if it has no firmware."""
    path = flashing.ASSETS + "board.json"
    try:
        return dict(json.loads(board.read(path))) if board.call("exists", f"/{path}") else {}
    except ValueError:
        return {}


def examine(board: Repl) -> Iterator[Finding]:
    system, wiring = board.system(), installed(board)
    if reason := flashing.unfit(system):
        yield Finding("micropython", "fault", f"{reason.capitalize()}.", "Run `jackpoint flash`.")
        return
    yield Finding("micropython", "ok", f"{'.'.join(map(str, system.version))} on an {system.chip}.")
    if not wiring:
        yield Finding("version", "fault", "Jackpoint is not on this board.", "Run `jackpoint flash`.")
        return
    if not firmware.can_compile():
        cause = f"The deck has {wiring.get('version')}, and this companion has no build to compare with."
        yield Finding(
            "version", "warning", cause, f"{firmware.NO_COMPILER[0].upper()}{firmware.NO_COMPILER[1:]}"
        )
    elif wiring.get("version") == firmware.release():
        yield Finding("version", "ok", f"{firmware.release()}, the same as this companion.")
    else:
        cause = f"The deck has {wiring.get('version')}, and this companion has {firmware.release()}."
        yield Finding("version", "fault", cause, "Run `jackpoint flash`. It keeps the saved runs.")
    board.load("probe")
    if not board.call("exists", "/deck_display.py"):
        yield from _display(board, wiring)
    yield from _buttons(board, wiring["buttons"])
    if wiring.get("battery"):
        yield _battery(board.call("millivolts", wiring), *wiring["battery"][:2])
    if wiring.get("datajack"):
        yield _datajack(board, *wiring["datajack"])


def _display(board: Repl, wiring: dict[str, Any]) -> Iterator[Finding]:
    sda, scl, expected = wiring["sda"], wiring["scl"], wiring["controller"]
    where = f"SDA {sda} and SCL {scl}"
    if held := board.call("held_low", wiring):
        fix = "A display with no power does that: check VCC and GND. Then look for a short to GND."
        wires = " and ".join(f"{'SDA' if gpio == sda else 'SCL'} {gpio}" for gpio in held)
        yield Finding("display", "fault", f"Something holds {wires} low.", fix)
        return
    found = board.call("displays", wiring)
    address = next((address for address in (wiring["address"], *_PANELS) if address in found), None)
    if address is None:
        if set(_PANELS) & set(board.call("displays", wiring | {"sda": scl, "scl": sda})):
            fix = f"Swap the two wires, or set sda = {scl} and scl = {sda} under [display] {_PROFILE}"
            yield Finding("display", "fault", "The display's SDA and SCL are swapped.", fix)
            return
        others = (
            f" Something else does, at {', '.join(f'0x{other:02X}' for other in found)}." if found else ""
        )
        fix = (
            "Check all four wires against the module's labels: some have VCC and GND the other way round. "
            f"If the display is on other pins, or is part of the board, set that {_PROFILE}"
        )
        yield Finding("display", "fault", f"No display answers on {where}.{others}", fix)
        return
    yield Finding("display", "ok", f"It answers at 0x{address:X} on {where}.")
    seems = None if found[address] is None else _CONTROLLERS.get(found[address] & 15)
    other = "ssd1306" if expected == "sh1106" else "sh1106"
    setting = f'controller = "{other}" under [display]'
    fix = f"If the picture is dark, shifted or has a noisy edge, set {setting} {_PROFILE}"
    if not seems:
        yield Finding("controller", "warning", f"It does not say whether it is an {expected.upper()}.", fix)
    elif seems != expected:
        cause = f"It answers like an {seems.upper()}, and the deck drives it as an {expected.upper()}."
        yield Finding("controller", "fault", cause, fix)
    else:
        yield Finding("controller", "ok", f"It answers like an {expected.upper()}.")


def _buttons(board: Repl, gpios: list[int]) -> Iterator[Finding]:
    stuck = board.call("low", gpios, 1000)
    fix = (
        "See that its cap moves freely. A four-legged switch is always closed along two of its sides: use "
        "diagonally opposite legs. If it is on another pin, run `jackpoint doctor --learn FILE`."
    )
    for gpio in stuck:
        name = BUTTONS[gpios.index(gpio)].upper()
        yield Finding("buttons", "fault", f"{name}, on GPIO {gpio}, is stuck down.", fix)
    if not stuck:
        yield Finding("buttons", "ok", f"None of the {len(gpios)} is stuck.")


def _battery(at_the_pin: int, gpio: int, divider: int) -> Finding:
    cell = at_the_pin * divider // 1000
    reads = f"GPIO {gpio} has {at_the_pin / 1000:.2f} V, which makes the cell {cell / 1000:.2f} V"
    if at_the_pin < 0:
        return Finding("battery", "fault", f"GPIO {gpio} cannot be measured.", f"Set another pin {_PROFILE}")
    if cell > charge.MOST_MV:
        fix = (
            "Unplug the cell: more than 3.6 V harms the pin. See that the divider starts at BAT, not 5V, "
            f"and that its lower resistor reaches GND. If it is right, set divider under [battery] {_PROFILE}"
        )
        return Finding("battery", "fault", f"{reads}: too much for one cell.", fix)
    if cell < charge.LEAST_MV:
        fix = f"Plug the cell in and charge it. Then check the divider's wires, and [battery] {_PROFILE}"
        return Finding("battery", "warning", f"{reads}: there is none, or it has cut out.", fix)
    level = charge.percent(cell)
    if level <= charge.LOW:
        return Finding("battery", "warning", f"{reads}, or about {level}%.", "Charge it.")
    return Finding("battery", "ok", f"{reads}, or about {level}%.")


def _datajack(board: Repl, gpio: int, plugged: int) -> Finding:
    is_in = bool(board.call("low", [gpio], 200)) != bool(plugged)
    cause = f"GPIO {gpio} says that the plug is {'in' if is_in else 'out'}."
    other = "low" if plugged else "high"
    return Finding("datajack", "ok", f'{cause} If it is not, check the wires, or set plugged = "{other}".')
