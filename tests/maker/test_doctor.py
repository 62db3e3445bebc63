"""`jackpoint doctor` against MicroPython in the rig, with one thing wrong at a time."""

import json
import re
import sys

import pytest

from jackpoint.boards import profiles
from jackpoint.build import firmware
from jackpoint.maker.connection import ports, repl
from jackpoint.maker.doctor import button_pins, diagnosis
from jackpoint.rig import memory
from jackpoint.rig.rig import Rig
from jackpoint.rig.wireless import AccessPoint
from jackpoint_deck import buttons
from tests.support import radio

DEVKIT = profiles.load("devkit-30").board_json()
# The interpreter with a board's heap has no raw prompt, so there the bench is run in place of main.py.
BENCH_IN_PLACE = b"""
import sys
time.ticks_us = time.ticks_ms
def print(*words):
    sys.stdout.write((" ".join(map(str, words)) + "\\n").encode())
playing()
while True:
    time.sleep_ms(100)
"""


def faults(bench, **options):
    """Each as its cause and its fix, by check."""
    result = bench.jackpoint("doctor", "--json", **options)
    report = json.loads(result.stdout)
    found = {f["check"]: f"{f['cause']} {f['fix']}" for f in report["findings"] if f["verdict"] == "fault"}
    assert (report["healthy"], result.exit_code) == (not found, int(bool(found)))
    assert all(finding["fix"] for finding in report["findings"] if finding["verdict"] != "ok")
    return found


def test_a_sound_deck_passes_every_check_and_is_left_running(workbench):
    bench = workbench("heltec-v3")
    result = bench.jackpoint("doctor")
    assert [line.split()[:2] for line in result.stdout.splitlines()] == [
        ["ok", check]
        for check in (
            "port",
            "boot",
            "power",
            "wifi",
            "micropython",
            "version",
            "display",
            "controller",
            "buttons",
        )
    ]
    bench.serve_until(lambda: bench.rig.screen.shows("Practice run"))


def test_the_wrong_controller_a_stuck_button_a_stale_version_and_brownouts_are_named(workbench):
    files = firmware.image(DEVKIT)
    files["jackpoint/assets/board.json"] = files["jackpoint/assets/board.json"].replace(b"+", b"+old")
    bench = workbench(wiring={"controller": "sh1106"}, files=files)
    bench.rig.set_button(buttons.DOWN, True)
    bench.says = b"\r\nBrownout detector was triggered\r\n"
    found = faults(bench)
    assert found.keys() == {"power", "version", "controller", "buttons"}
    assert 'controller = "sh1106"' in found["controller"]
    assert "DOWN, on GPIO 33, is stuck" in found["buttons"]
    assert "+old" in found["version"]


@pytest.mark.parametrize(
    ("wiring", "cause"),
    [({"sda": 22, "scl": 21}, "are swapped"), ({"sda": 4}, "No display answers on SDA 21")],
)
def test_a_miswired_display_is_named(workbench, wiring, cause):
    found = faults(workbench(wiring=wiring, files=firmware.image(DEVKIT)))
    assert list(found) == ["display"]
    assert cause in found["display"]


def test_a_display_that_holds_the_bus_low_is_named_without_a_scan(workbench, monkeypatch):
    bench, call, waits = workbench(), repl.Repl.call, []
    bench.rig.bus_jammed = True

    def timed(board, *arguments):
        began, result = bench.rig.now, call(board, *arguments)
        waits.append(bench.rig.now - began)
        return result

    monkeypatch.setattr(repl.Repl, "call", timed)
    found = faults(bench)
    assert (list(found), "holds SDA 21 low" in found["display"]) == (["display"], True)
    assert max(waits) < 3_000_000


@pytest.mark.parametrize(
    ("networks", "poor_cable", "causes"),
    [
        ([AccessPoint(radio.SSID, radio.PASSWORD)], False, {"wifi": "Joined, at 127.0.0.1"}),
        ([AccessPoint(radio.SSID, five_ghz=True)], False, {"wifi": "cannot hear its network"}),
        ([AccessPoint(radio.SSID, "changed")], False, {"wifi": "does not let the deck in"}),
        ([], True, {"wifi": "kept resetting the board", "power": "browns out"}),
    ],
)
def test_it_waits_for_a_deck_that_has_just_started_to_try_its_wifi(
    workbench, monkeypatch, networks, poor_cable, causes
):
    monkeypatch.setattr(diagnosis, "GREETING_SECONDS", 60)
    monkeypatch.setattr(diagnosis, "_JOINING_SECONDS", 120)
    pairing = json.dumps([1, radio.SSID.hex(), radio.PASSWORD.encode().hex(), radio.KEY, radio.free_port()])
    bench = workbench(files=firmware.image(DEVKIT) | {"data/wifi": pairing.encode()}, networks=networks)
    bench.rig.poor_cable, bench.pace_ms = poor_cable, 20
    findings = json.loads(bench.jackpoint("doctor", "--json").stdout)["findings"]
    said = {finding["check"]: finding["cause"] for finding in findings}
    assert all(cause in said[check] for check, cause in causes.items()), said


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ({}, "download mode"),
        ({"answers_esptool": False}, "Neither a deck nor MicroPython"),
        ({"says": b"invalid header: 0xffffffff\r\n"}, "flash is empty"),
        ({"says": b"E BOD: Brownout detector was triggered\r\n"}, "browns out"),
        ({"blank": False}, "Jackpoint is not on this board"),
    ],
)
def test_a_board_that_is_not_a_deck_is_told_apart(workbench, monkeypatch, state, cause):
    monkeypatch.setattr(diagnosis, "GREETING_SECONDS", 0.1)
    bench = workbench(blank=True)
    vars(bench.loader if "blank" in state else bench).update(state)
    assert cause in " ".join(faults(bench).values())


def test_no_port_and_a_forbidden_port_have_their_own_advice(workbench, monkeypatch):
    bench = workbench(blank=True)
    assert "another cable" in faults(bench, port=False)["port"]

    def forbidden(*arguments, **options):
        raise ports.serial.SerialException(13, "could not open port")

    monkeypatch.setattr(ports.serial, "serial_for_url", forbidden)
    assert "not allowed" in faults(bench)["port"]


@pytest.mark.parametrize("last", ["jack", "back"])
def test_it_learns_the_pins_as_each_button_is_pressed(workbench, tmp_path, monkeypatch, last):
    bench = workbench(wiring={"buttons": [13, 27, 4, 23, 19]}, files=firmware.image(DEVKIT))
    presses, call = iter(["up", "down", "up", "ok", "back", last]), repl.Repl.call

    def owner(board, function, *arguments):
        button = function == "pressed" and 1 << button_pins.BUTTONS.index(next(presses))
        if button:
            bench.rig.set_button(button, True)
        result = call(board, function, *arguments)
        if button:
            bench.rig.set_button(button, False)
        return result

    monkeypatch.setattr(repl.Repl, "call", owner)
    if last == "back":
        (tmp_path / "mine.toml").write_text('format = 1\nbase = "devkit-30"  # mine\n[Buttons]\nup = 14\n')
    result = bench.jackpoint("doctor", "--learn", tmp_path / "mine.toml")
    assert "That was UP, on GPIO 13. Press OK." in result.stderr
    assert (
        profiles.read(tmp_path / "mine.toml").board_json()["buttons"]
        == [13, 27, 4, 23, 19][: 4 + (last == "jack")]
    )
    assert ("# mine" in (tmp_path / "mine.toml").read_text()) == (last == "back")


def test_a_radio_that_will_not_start_is_a_fault(workbench, monkeypatch):
    monkeypatch.setattr(diagnosis, "GREETING_SECONDS", 60)
    pairing = json.dumps([1, radio.SSID.hex(), radio.PASSWORD.encode().hex(), radio.KEY, radio.free_port()])
    bench = workbench(files=firmware.image(DEVKIT) | {"data/wifi": pairing.encode()}, networks=[])
    bench.rig.no_memory = True
    assert "will not start" in faults(bench)["wifi"]


def test_without_a_compiler_it_checks_all_but_the_version_and_flash_names_the_python(workbench, monkeypatch):
    bench = workbench()
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    for cached in ("_compiler", "modules", "release"):
        monkeypatch.setattr(firmware, cached, getattr(firmware, cached).__wrapped__)
    assert faults(bench) == {}
    assert "take the x64 Python" in bench.jackpoint("flash").stderr


def test_the_bench_leaves_the_systems_free_block_out_of_the_heap(tmp_path, board_heap):
    files = firmware.image() | {"main.py": (repl.ON_BOARD / "benchmark.py").read_bytes() + BENCH_IN_PLACE}
    with Rig(tmp_path, files=files, memory=memory.ESP32) as rig:
        printed = b""
        while b"append" not in printed:
            rig.run(500)
            printed += rig.transfer(b"")
    assert int(re.search(rb"heap (\d+)", printed)[1]) == pytest.approx(2 * 56_000, abs=256)


def test_the_bench_times_the_rigs_hardware_and_leaves_no_trace(workbench):
    bench = workbench()
    bench.rig.run(2000)
    before = bench.rig.flash.files()
    timings = {
        row["name"]: row["value"] for row in json.loads(bench.jackpoint("doctor", "--bench", "--json").stdout)
    }
    # The rig charges 3.06 ms for a row of pixels, and 80 ms for an erase.
    assert timings["Press to pixels, p95: cursor move"] >= 2 * 3
    assert timings["Press to pixels, p95: scroll"] >= 6 * 3
    assert timings["One append to flash, median"] >= 80
    assert 0 < timings["Press to saved result, median"] < 80  # the erase is done before the press
    assert len(timings) == 9
    bench.serve_until(lambda: bench.rig.screen.shows("Practice run") and bench.rig.flash.files() == before)
