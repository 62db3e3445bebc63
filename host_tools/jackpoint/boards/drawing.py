"""Draws a profile as a wiring diagram in SVG: the board from above, and each part in the row of its pin."""

import json
from pathlib import Path
from xml.etree import ElementTree

from jackpoint.base import atomic_file
from jackpoint.base.errors import Problem
from jackpoint.boards import battery_drawing, wiring, wokwi
from jackpoint.boards.board import Pad
from jackpoint.boards.profile import Profile
from jackpoint.boards.sheet import BROWN, INK, RED, Sheet

# Across, everything is measured from the middle of the board, and mirrored for its left side.
_EDGE, _FIRST_LANE, _LANE, _PART, _RAIL, _HALF = 96, 122, 14, 214, 432, 460
_ROW = 30
_PAPER, _FAINT, _PCB, _LIT = "#fbfaf6", "#8797a3", "#1b2630", "#6ee2ff"
_WIRES = {"blue": "#1f6fd6", "gold": "#d99a00", "green": "#1d9150", "red": RED, "black": INK}
_WIRES |= {"purple": "#7a45c9", "magenta": "#c9379b", "orange": "#e2701a", "gray": "#6c7a86"}
_WIRES |= {"brown": BROWN, "cyan": "#0e93a6"}
_SUPPLY_LABELS = {wiring.USB_POWER: ("5V", "VIN", "VBUS")}
_DISPLAY_ORDER = ("GND", "VCC", "SCL", "SDA", "RES", "EN")  # as on most modules


class _Diagram:
    def __init__(self, profile: Profile) -> None:
        self.profile, self.sheet = profile, Sheet()
        self.pads = profile.board.pads()
        self.top = 100 if profile.display_on_board else 300
        self.bottom = self.top + _ROW * (max(pad.row for pad in self.pads) + 1) + 50
        self.used: dict[Pad, str] = {}
        self.grounded: dict[int, list[float]] = {-1: [], 1: []}

    def take(self, to: int | str, colour: str) -> tuple[int, float]:
        """Marks the pad for a GPIO or a supply as used, and gives its side (-1 or 1) and height."""
        labels = _SUPPLY_LABELS.get(str(to), (to,))
        pad = next((pad for pad in self.pads if pad.gpio == to or pad.label in labels), None)
        if pad is None:
            raise Problem(f"the headers of the {self.profile.board.title} have no pad for {to}")
        self.used[pad] = colour
        return self.place(pad)

    def place(self, pad: Pad) -> tuple[int, float]:
        return (-1 if pad.side == "left" else 1), self.top + 40 + _ROW * pad.row

    def draw(self) -> str:
        display, *others = wiring.parts(self.profile)
        self.sheet.add("rect", x=-_HALF, width="100%", height="100%", fill=_PAPER)
        if not self.profile.display_on_board:
            self.display(display)
        for part in others:
            self.part(part)
        self.ground()
        self.board()
        if self.profile.battery and not self.profile.battery_on_board:
            self.bottom += battery_drawing.draw(self.sheet, self.bottom + 70, self.profile.battery.divider)
        notes = self.notes(others)
        for index, note in enumerate(notes):
            self.sheet.text(-_RAIL, self.bottom + 70 + 21 * index, note, align=1)
        self.sheet.text(-_RAIL, 36, self.profile.board.title, align=1, size=20)
        height = self.bottom + 80 + 21 * len(notes)
        self.sheet.root.set("viewBox", f"{-_HALF} 0 {2 * _HALF} {height}")
        ElementTree.indent(self.sheet.root, "")
        return ElementTree.tostring(self.sheet.root, encoding="unicode") + "\n"

    def board(self) -> None:
        sheet, board, middle = self.sheet, self.profile.board, (self.top + self.bottom) / 2
        sheet.box(0, middle, 2 * _EDGE + 26, self.bottom - self.top, _PCB)
        if board.usb:
            y: float = self.top + 6 if board.usb == "top" else self.bottom - 6
            sheet.box(0, y, 58, 30, "#c3ccd3")
            sheet.text(0, y, "USB")
        for pad in self.pads:
            side, y = self.place(pad)
            if pad in self.used:
                sheet.dot(side * _EDGE, y, "white", 9)
            sheet.dot(side * _EDGE, y, self.used.get(pad, "#55636e"), 6)
            label = pad.label
            if pad in self.used and pad.gpio is not None and label.removeprefix("D") != str(pad.gpio):
                label += f" ({pad.gpio})"
            sheet.text(side * (_EDGE - 16), y, label, "white" if pad in self.used else _FAINT, -side)

    def display(self, part: wiring.Part) -> None:
        sheet = self.sheet
        terminals = [name for name in _DISPLAY_ORDER if name in part.wires]
        sheet.box(0, 128, 244, 132, "#1d4f91")
        sheet.box(0, 114, 180, 84, "#04080c")
        sheet.text(0, 100, "128 x 64 OLED", "#ffd640")
        sheet.text(0, 126, part.title, _LIT)
        for index, name in enumerate(terminals):
            x, colour = 40 * index - 20 * (len(terminals) - 1), _WIRES[part.colour(name)]
            side, y = self.take(part.wires[name], colour)
            # The nearer a terminal is to its pad's side, the wider its way round, so that these never cross.
            inward = index if side < 0 else len(terminals) - 1 - index
            lane = side * (_FIRST_LANE + _LANE * (len(terminals) - 1 - inward))
            channel = 208 + _LANE * inward + (_LANE / 2 if side > 0 else 0)
            sheet.wire(colour, (x, 186), (x, channel), (lane, channel), (lane, y), (side * _EDGE, y))
            if name == "GND":
                sheet.dot(lane, y, colour, 5)
            sheet.dot(x, 186, "#e8d9a0", 5)
            sheet.text(x, 170, name, "white", size=12)

    def part(self, part: wiring.Part) -> None:
        terminal, to = next(iter(part.wires.items()))
        sheet, colour = self.sheet, _WIRES[part.colour(terminal)]
        side, y = self.take(to, colour)
        sheet.wire(colour, (side * _EDGE, y), (side * _PART, y))
        if part.kind == "battery":  # a tag alone, since 5V beside it would read as a wire to this pin
            sheet.tag(side * (_PART + 28), y, terminal, colour)
            return
        self.grounded[side].append(y)
        if part.kind == "button":
            near, far = side * _PART, side * (_PART + 36)
            sheet.wire(INK, (far, y), (side * _RAIL, y))
            sheet.wire(INK, (near, y - 9), (far, y - 9))
            sheet.wire(INK, ((near + far) / 2, y - 9), ((near + far) / 2, y - 16))
            sheet.dot(near, y, colour)
            sheet.dot(far, y, INK)
            sheet.box(side * (_PART + 92), y, 64, 22, "white", colour)
            sheet.text(side * (_PART + 92), y, part.title, size=12)
            return
        words = {
            "piezo": "Piezo + 220 Ω",
            "neopixel": f"{part.title} DIN",
            "datajack": f"Datajack {terminal.lower()}",
        }.get(part.kind, part.title)
        sheet.wire(INK, (side * _PART, y), (side * _RAIL, y))
        sheet.box(side * (_PART + 100), y, 200, 24, "white", colour)
        sheet.text(side * (_PART + 8), y, words, align=side, size=12)
        if wiring.USB_POWER in part.wires.values():
            self.supply_tag(side * (_PART + 183), y)

    def supply_tag(self, x: float, y: float) -> None:
        self.sheet.box(x, y, 28, 18, _WIRES["red"])
        self.sheet.text(x, y, wiring.USB_POWER, "white", size=11)

    def ground(self) -> None:
        side, y = self.take(wiring.GROUND, INK)
        self.sheet.wire(INK, (side * _EDGE, y), (side * _RAIL, y))
        self.grounded[side].append(y)
        around = [self.bottom + 30] if all(self.grounded.values()) else []
        for side, rows in self.grounded.items():
            if rows:
                self.sheet.wire(INK, (side * _RAIL, min(rows)), (side * _RAIL, max(rows + around)))
            for y in rows:
                self.sheet.dot(side * _RAIL, y, INK, 5)
        for y in around:
            self.sheet.wire(INK, (-_RAIL, y), (_RAIL, y))
        if any(wiring.USB_POWER in part.wires.values() for part in wiring.parts(self.profile)):
            side, y = self.take(wiring.USB_POWER, _WIRES["red"])
            self.sheet.wire(_WIRES["red"], (side * _EDGE, y), (side * _PART, y))
            self.supply_tag(side * (_PART + 14), y)

    def notes(self, others: list[wiring.Part]) -> list[str]:
        board, kinds = self.profile.board, {part.kind for part in others}
        plugged = self.profile.datajack and self.profile.datajack.plugged
        maybe = {
            "Wires join only at a dot. On each button, use two diagonally opposite legs.": True,
            "The pads are not drawn in their real order: go by the numbers on the board.": not board.usb,
            "The display is on the board, and needs no wires.": self.profile.display_on_board,
            "Go by the labels on your display: some swap GND and VCC.": not self.profile.display_on_board,
            "Join everything tagged 5V.": bool(kinds & {"neopixel", "relay", "battery"}),
            "Join the two tags SENSE, and the charger's GND to the board's. Never put 5V on SENSE.": (
                "battery" in kinds
            ),
            "An orange wire goes to IN on a relay module that takes 3.3 V logic.": "relay" in kinds,
            "The datajack is a stereo socket with its sleeve to GND. A mono plug joins ring and sleeve.": (
                plugged == "low"
            ),
            "The datajack's switch joins its pin to GND until a plug opens it.": plugged == "high",
            "Switch the battery off before you plug the board's own USB in.": "battery" in kinds,
            "A protected cell plugs into the board, which charges and measures it. Check its polarity.": (
                self.profile.battery_on_board
            ),
        }
        return [note for note, applies in maybe.items() if applies] + board.advice


def svg(profile: Profile) -> str:
    return _Diagram(profile).draw()


def write(profile: Profile, folder: Path) -> list[Path]:
    """This drawing, and the same wiring for Wokwi."""
    files = {"wiring.svg": svg(profile), "diagram.json": json.dumps(wokwi.diagram(profile), indent=2) + "\n"}
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        atomic_file.write(folder / name, text)
    return [folder / name for name in files]
