"""A battery, from its profile to the gauge, the warnings and the doctor, on real MicroPython."""

import json

import pytest

from jackpoint.base import toml_file
from jackpoint.base.errors import Problem
from jackpoint.boards import drawing, profiles
from jackpoint.boards.profile import Profile
from jackpoint.build import firmware
from jackpoint.rig.wired import WiredRig
from jackpoint.table import health
from jackpoint.table.seat import Seat
from jackpoint.virtual.hands import Hands
from jackpoint_deck.parts import charge
from tests.support import board_program, sample

BOARD = firmware.DEVKIT | {"battery": [35, 2000, None]}


def own(base, text):
    return toml_file.validate(Profile, f'format = 1\nbase = "{base}"\n{text}', "mine.toml")


@pytest.mark.parametrize(
    ("base", "text", "read"),
    [
        ("devkit-30", 'battery = "VP"', [36, 2000, None]),
        (
            "c3-supermini",
            "buttons.up = 10\nbattery = { pin = 4, divider = 2.05 }",
            [4, 2050, None],
        ),
        ("heltec-v2", "battery = true", [37, (220 + 100) * 10, None]),
        ("heltec-v3", "battery = true", [1, (390 + 100) * 10, 37]),
        ("heltec-v3", "battery = 1", [1, 4900, 37]),
        ("heltec-v3", "[battery]\nDivider = 5", [1, 5000, 37]),
        ("devkit-30", 'board.battery = { pin = 36, divider = 3 }\nbattery = "VP"', [36, 3000, None]),
        ("heltec-v2", "battery = 34", [34, 2000, None]),
        ("ttgo-lora32-v2", "battery = true", [35, 2000, None]),
    ],
)
def test_a_profile_gives_a_divider_or_takes_the_boards_own(base, text, read):
    profile = own(base, text)
    assert (profile.board_json()["battery"], profile.warnings()) == (read, [])
    assert toml_file.validate(Profile, profiles.as_toml(profile), "again.toml") == profile
    assert ("PowerBoost" in drawing.svg(profile)) != profile.battery_on_board


@pytest.mark.parametrize(
    ("base", "text", "reason"),
    [
        ("devkit-30", "battery = 4", r"cannot measure a voltage while Wi-Fi is on. Use GPIO 34"),
        ("devkit-30", "battery = 32", "already used for the UP button"),
        ("devkit-30", "battery = 37", "not on the headers"),
        ("devkit-30", "battery = true", "has no circuit that measures"),
        ("devkit-30", "battery = { pin = 35, divider = 1 }", "from 1.75 to 10"),
        ("devkit-30", "battery = { pin = 35, divider = nan }", "battery.divider"),
        ("xiao-c3", "battery = 2", r"strapping pin.* move what is on GPIO 3 \(D1\) or GPIO 4"),
        ("devkit-30", "datajack = 34", "has no pull-up"),
        ("devkit-38", "datajack = 0", "starts the bootloader"),
    ],
)
def test_wiring_that_cannot_work_is_refused(base, text, reason):
    with pytest.raises(Problem, match=reason):
        own(base, text)


def test_the_level_rises_with_the_voltage_from_empty_to_full():
    levels = [charge.percent(millivolts) for millivolts in range(charge.LEAST_MV, charge.MOST_MV)]
    assert (levels == sorted(levels), set(levels)) == (True, set(range(0, 101, 5)))


def gauge(screen):
    """It is in the header, or in a corner of the title's picture."""
    return "".join(sign for sign in "".join(screen.rows[1:3]) if sign in "▯▂▅▮")


def drain(hands, millivolts):
    """Gives the gauge, and the level that the companion has, once the deck has had a minute to follow."""
    rig = hands.device
    rig.cell.millivolts, rig.nap_ms = millivolts, 500
    rig.run(70_000)
    rig.nap_ms = 0
    hands.wait(1500)
    hands.wait_until(lambda: hands.seat.wire.ready, "the link")
    return gauge(hands.screen), health.battery(hands.seat.wire)


def test_the_level_is_shown_and_each_warning_comes_once_and_takes_nothing_away(tmp_path, campaign):
    with WiredRig(tmp_path / "rig", board=BOARD, seed=sample.SEED) as rig:
        hands = sample.plug_in(rig, campaign)
        assert drain(hands, 4200) == ("▮", 100)
        sample.play(hands, f"pick {sample.NAME}, wait 500, read, down")
        menu = hands.screen.rows[2:], hands.screen.cursor
        assert drain(hands, 3810)[0] == "▅"
        sample.play(hands, f"jack, expect Battery: about {health.battery(hands.seat.wire)}%")
        assert drain(hands, 3645) == ("▯", 10)
        assert hands.seat.warnings == ["The deck's battery is low. Plug in its charger soon."]
        sample.play(hands, "expect Link: USB, back, wait 1200, expect battery is low, back")
        for millivolts in (3700, 3640):
            drain(hands, millivolts)
            assert (hands.screen.rows[2:], hands.screen.cursor) == menu
        drain(hands, 3450)
        assert "about to die" in hands.seat.warnings[0]
        sample.play(hands, "expect about to die, back")
        drain(hands, 4000)
        assert hands.seat.warnings == []
        drain(hands, 3640)
        sample.play(hands, "expect battery is low")


def test_a_sag_a_missing_cell_and_a_failing_adc_are_no_warning(tmp_path, campaign):
    with WiredRig(tmp_path / "rig", board=BOARD) as rig:
        hands = Hands(rig, Seat(campaign))
        hands.wait(3000)
        rig.cell.millivolts = 3300
        hands.wait(2000)
        assert drain(hands, 4200) == ("▮", 100)
        assert drain(hands, 0) == ("", None)
        rig.cell.faulty = True
        assert drain(hands, 3900) == ("", None)
        assert (hands.screen.shows("Practice run"), hands.seat.warnings) == (True, [])


@pytest.mark.parametrize("enabled_by", [0, 1])
def test_either_revision_of_a_heltec_v3_is_measured(tmp_path, enabled_by):
    with WiredRig(tmp_path, board=own("heltec-v3", "battery = true").board_json()) as rig:
        rig.cell.enabled_by, rig.cell.millivolts = enabled_by, 4250
        rig.run(4000)
        assert gauge(rig.screen) == "▮"


def test_measuring_and_watching_the_plug_allocate_nothing(tmp_path):
    with WiredRig(tmp_path, board=BOARD | {"datajack": [14, 0]}) as rig:
        rig.plug(True)
        sample.play(Hands(rig), "pick Practice, wait 1000")
        rig.nap_ms = 100
        rig.run(20_000)
        before = rig.allocated()
        rig.run(5000)
        assert rig.allocated() == before


def test_the_rigs_adc_keeps_to_the_manual(tmp_path):
    program = """
from machine import ADC, Pin
say(ADC(Pin(35)).read_uv(), ADC(Pin(35), atten=ADC.ATTN_11DB).read_uv() // 100_000)
for pin in (4, 18):
    try:
        ADC(Pin(pin)).read_uv()
    except Exception as error:
        say(type(error).__name__)
"""
    said = board_program.said(tmp_path, program, WiredRig, board=BOARD)
    assert said == ["950000 19", "OSError", "ValueError"]


def test_the_doctor_finds_a_divider_that_is_on_the_boosters_output(workbench):
    """The test of the Build tab has it read a sound cell, and an empty socket."""
    bench = workbench(wiring={"battery": [35, 2000, None], "datajack": [14, 0]})
    bench.rig.cell.millivolts = 5200
    bench.rig.plug(True)
    *_, cell, socket = json.loads(bench.jackpoint("doctor", "--json").stdout)["findings"]
    assert (cell["verdict"], "too much for one cell" in cell["cause"]) == ("fault", True)
    assert "plug is in" in socket["cause"]
