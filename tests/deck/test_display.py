import random

import adafruit_ssd1306
import pytest

from jackpoint.build import assets
from jackpoint.virtual.panel import Panel
from jackpoint.virtual.screen import Screen
from jackpoint_deck.canvas import SELECTED, Canvas
from jackpoint_deck.oled import Oled

PICTURE = random.Random(1).randbytes(1024)


def shown(driver, panel):
    oled = Oled(panel, driver, 0x3C)
    assert panel.pixels() == bytes(1024)
    oled.buffer[:] = PICTURE
    for page in range(8):
        oled.send(page)
    return panel.pixels()


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_both_controllers_show_the_buffer(controller):
    panel = Panel(controller)
    assert shown(controller, panel) == PICTURE
    assert panel.prohibited == []


@pytest.mark.parametrize(
    "commands",
    [
        "26 00 00 07 07 00 ff 2f",  # scrolling, as in most displays' first example
        "20 00 21 00 7f 22 00 07",
        "20 01",
        "a8 1f da 02",  # a driver for 32 rows
        "48",
        "d3 08",
        "a5",
        "a7",
    ],
)
def test_what_the_boards_last_program_left_in_the_panel_is_undone(commands):
    panel = Panel()
    oled = Oled(panel, "ssd1306", 0x3C)
    panel.writeto(0x3C, bytes.fromhex("00" + commands))
    oled.buffer[:] = PICTURE
    for page in reversed(range(8)):
        oled.send(page)
    assert panel.pixels() != PICTURE
    assert shown("ssd1306", panel) == PICTURE


def test_the_model_follows_the_data_sheets_addressing():
    panel = Panel()
    Oled(panel, "ssd1306", 0x3C)
    for commands, data in (("b2 03 10", "01"), ("20 01 21 05 06 22 00 01", "02 03 04 05"), ("a0", "")):
        panel.writeto(0x3C, bytes.fromhex("00" + commands))
        panel.writeto(0x3C, bytes.fromhex("40" + data))
    lit = {divmod(at, 128): byte for at, byte in enumerate(panel.pixels()) if byte}
    assert lit == {(2, 3): 1, (0, 5): 2, (1, 5): 3, (0, 6): 4, (1, 6): 5}


def test_with_the_wrong_controller_a_panel_is_dark_or_shifted():
    assert shown("sh1106", Panel("ssd1306")) == bytes(1024)
    panel = Panel("sh1106")
    oled = Oled(panel, "ssd1306", 0x3C)
    oled.buffer[:] = PICTURE
    oled.start()
    assert (panel.pixels()[:126], 0x8D in panel.prohibited) == (PICTURE[2:128], True)


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_a_rotated_panel_shows_the_top_left_pixel_at_the_bottom_right(controller):
    panel = Panel(controller)
    oled = Oled(panel, controller, 0x3C, rotation=180, contrast=40)
    oled.buffer[0] = 1
    oled.send(0)
    assert (panel.pixels(), panel.settings[0x81]) == (bytes(1023) + b"\x80", [40])


def test_a_panel_is_found_at_its_other_address_or_when_it_is_plugged_in():
    assert Oled(Panel(address=0x3D), "ssd1306", 0x3C).found
    panel = Panel(address=0)
    oled = Oled(panel, "ssd1306", 0x3C)
    assert not oled.found
    oled.buffer[:], panel.address = PICTURE, 0x3C
    oled.start()
    assert (oled.found, panel.pixels()) == (True, PICTURE)
    oled.light(0)
    assert panel.pixels() == bytes(1024)


class BlinkaBus(Panel):
    def try_lock(self):
        return True

    def unlock(self):
        pass

    def writeto(self, address, data, start=0, end=None):
        super().writeto(address, bytes(data[start:end]))


def test_the_panel_model_agrees_with_adafruits_driver():
    panel = BlinkaBus()
    driver = adafruit_ssd1306.SSD1306_I2C(128, 64, panel)
    driver.buffer[1:] = PICTURE
    driver.show()
    assert panel.pixels() == PICTURE


def test_every_character_has_its_own_glyph_and_only_changed_rows_are_sent():
    panel = Panel()
    canvas = Canvas(Oled(panel, "ssd1306", 0x3C), assets.font())
    text = "".join(map(chr, range(33, 127)))
    rows = [text[start : start + 21] for start in range(0, len(text), 21)]
    for cursor, expected in ((2, 5), (3, 2), (3, 0)):
        before = panel.bus_bytes
        for row, line in enumerate(rows):
            canvas.put(row, line, SELECTED if row == cursor else 0)
        while canvas.dirty:
            canvas.flush_one()
        assert panel.bus_bytes - before == expected * (1 + 7 + 128)
        assert (Screen(panel.pixels()).rows[:5], Screen(panel.pixels()).cursor) == (rows, cursor)


def test_rows_slide_under_the_header_and_the_panel_catches_up_even_if_changes_outrun_it():
    chance, panel, rows = random.Random(3), Panel(), [bytes(128)] * 8
    canvas = Canvas(Oled(panel, "ssd1306", 0x3C), assets.font())
    for _ in range(300):
        row, by = chance.randrange(8), chance.choice((-1, 0, 0, 1))
        if by:
            if not canvas.dirty:
                rows[2:] = [*rows[3:], rows[7]] if by > 0 else [rows[2], *rows[2:7]]
            canvas.slide(by)
        else:
            rows[row] = chance.choice((bytes(127), chance.randbytes(127))) + b"\0"
            canvas.put(row, bytearray(rows[row]))
        for _ in range(chance.choice((0, 2, 8, 8))):
            if canvas.dirty:
                canvas.flush_one()
        assert canvas.dirty or panel.pixels() == b"".join(rows)
