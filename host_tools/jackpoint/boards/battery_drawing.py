"""Draws the battery's own circuit under a wiring diagram: cell, charger, switch, diode and divider."""

from jackpoint.boards.sheet import BROWN, INK, RED, Sheet

_HEIGHT = 230
_LOWER_KILOHMS = 100
_PADS, _ENDS = -90, 330  # across: the charger's edge, and the tags that lead to the board


def draw(sheet: Sheet, top: float, divider: float) -> int:
    """Gives the height that it took."""
    five, bat, enable, ground = (top + down for down in (30, 80, 130, 180))
    middle = (five + ground) / 2
    sheet.wire(RED, (-320, middle - 8), (-260, middle - 8))
    sheet.wire(INK, (-320, middle + 8), (-260, middle + 8))
    sheet.box(-376, middle, 112, 70, "#dfe3e6", INK)
    sheet.text(-376, middle - 10, "Protected cell")
    sheet.text(-376, middle + 10, "3.7 V")
    sheet.box(_PADS - 90, middle, 190, 190, "#1d4f91")
    sheet.text(_PADS - 108, middle - 10, "PowerBoost", "white")
    sheet.text(_PADS - 108, middle + 10, "1000C", "white")

    sheet.wire(RED, (_PADS, five), (_ENDS, five))
    sheet.add("polygon", points=f"70,{five - 10} 70,{five + 10} 90,{five}", fill=INK)
    sheet.wire(INK, (90, five - 10), (90, five + 10))
    sheet.text(102, five - 14, "1N5817, band away from the charger", align=1, size=12)

    sheet.wire(BROWN, (_PADS, bat), (_ENDS, bat))
    _inline(sheet, 40, bat, f"{_LOWER_KILOHMS * (divider - 1):.0f} kΩ")
    for x, value in ((150, f"{_LOWER_KILOHMS} kΩ"), (245, "100 nF")):
        sheet.wire(INK, (x, bat), (x, ground))
        _inline(sheet, x, enable, value)
        sheet.dot(x, bat, BROWN, 5)
        sheet.dot(x, ground, INK, 5)

    sheet.wire(INK, (_PADS, enable), (-40, enable), (-8, enable - 14))
    sheet.wire(INK, (-4, enable), (30, enable), (30, ground))
    sheet.text(-28, enable + 22, "Closed is off", size=12)
    sheet.dot(30, ground, INK, 5)
    sheet.wire(INK, (_PADS, ground), (_ENDS, ground))

    for y, pad in ((five, "5V"), (bat, "BAT"), (enable, "EN"), (ground, "GND")):
        sheet.dot(_PADS, y, "#e8d9a0", 5)
        sheet.text(_PADS - 12, y, pad, "white", -1, 12)
    for y, tag, colour in ((five, "5V", RED), (bat, "SENSE", BROWN), (ground, "GND", INK)):
        sheet.tag(_ENDS + 28, y, tag, colour)
    return _HEIGHT


def _inline(sheet: Sheet, x: float, y: float, value: str) -> None:
    sheet.box(x, y, 68, 22, "white", INK)
    sheet.text(x, y, value, size=12)
