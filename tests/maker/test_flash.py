"""`jackpoint flash`: real esptool against a mock loader, and real mpremote against MicroPython in the rig."""

import json
from pathlib import Path
from types import SimpleNamespace

import esptool
import pytest
from esp32_mock_bootloader import protocol
from PIL import Image

from jackpoint.base.errors import Problem
from jackpoint.boards import profiles
from jackpoint.build import firmware
from jackpoint.build.look import Look
from jackpoint.maker.connection import bootloader, ports
from jackpoint.maker.flash import flashing
from jackpoint.rig.wireless import AccessPoint
from jackpoint.table import usb
from jackpoint.virtual.hands import Hands
from tests.support import radio, sample
from tests.support.micropython_image import publish, whole

A_FEW_ROLLS = "until LOCKED: pick Iridium Prime, pick Portable, read"


def saved(rig):
    return {
        path: data for path, data in rig.flash.files().items() if path.startswith("/data/") and "." in path
    }


def holds(bench, offset, image):
    """All of it but the partition table, which has gained the filesystem."""
    chip, image = bench.chip_flash.data, bytes(offset) + image
    return (chip[offset:0x8000], chip[0x9000 : len(image)]) == (image[offset:0x8000], image[0x9000:])


def rebooted(rig):
    rig.power_on()
    rig.run(3000)
    return rig.screen


def test_install_play_update_and_an_update_that_is_cut(workbench, tmp_path, monkeypatch):
    bench = workbench("heltec-v3", blank=True)
    rig, image = bench.rig, publish(tmp_path / "site", monkeypatch, "esp32s3", "ESP32_GENERIC_S3")
    installed = bench.jackpoint("flash", "--name", "Zoë's deck", typed="heltec v3\ny\n")
    assert f"Deck Zoe's deck on {bench.url} runs Jackpoint {firmware.release()}" in installed.stdout
    assert "The ESP32-S3 on" in installed.stderr
    assert holds(bench, 0, image)
    assert bench.received < 10_000  # nothing went through the prompt

    assert rebooted(rig).shows("Press each button")
    sample.play(Hands(rig), "up, down, ok, back, jack, expect All good, ok, pick Jack in, read")
    rig.flash.install({"data/pairing.key": b"secret", "jackpoint/old/gone.mpy": b"from an earlier version"})
    screen, run = rebooted(rig), saved(rig)
    assert screen.shows("JACKED IN")

    Image.new("RGBA", (9, 9), "white").crop((0, 0, 30, 30)).save(tmp_path / "logo.png")
    before = bench.received
    report = json.loads(bench.jackpoint("flash", "--logo", tmp_path / "logo.png", "--json").stdout)
    assert [report[key] for key in ("micropython_installed", "written", "removed", "board")] == [
        *(False, 2, 1, "heltec-v3")
    ]
    assert bench.received - before < sum(map(len, firmware.image().values())) / 10
    assert all(Path(report["backup"] + path).read_bytes() == data for path, data in run.items())
    assert (rebooted(rig), saved(rig)) == (screen, run)

    (text := tmp_path / "text.toml").write_text('format = 1\n[deck]\nhold_jack = "Hold it longer."')
    rig.flash.cut_after = rig.flash.writes + 150
    assert "Plug it in, and run this again" in bench.jackpoint("flash", "--text", text).stderr
    assert rebooted(rig) == screen
    sample.play(Hands(rig), "jack, expect Hold JACK")
    assert bench.jackpoint("flash", "--text", text).exit_code == 0
    assert (rebooted(rig), saved(rig)) == (screen, run)
    sample.play(Hands(rig), "jack, expect Hold it longer")
    assert {"/jackpoint/assets/logo", "/data/name"} <= rig.flash.files().keys()


def test_plain_drops_the_wording_and_says_so(workbench):
    look = Look(wording='format = 1\ndeck.title = "JACKPOINT"')
    bench = workbench(files=firmware.image(look=look))
    assert "files changed: " in bench.jackpoint("flash", "--plain").stdout
    assert not [path for path in bench.rig.flash.files() if "wording" in path]


def test_reinstalling_asks_first_and_puts_the_saved_run_and_the_pairing_back(workbench, tmp_path):
    pairing = json.dumps([1, b"Home".hex(), b"".hex(), radio.KEY, radio.free_port()]).encode()
    bench = workbench(files=firmware.image() | {"data/wifi": pairing}, networks=[AccessPoint(b"Home")])
    sample.play(Hands(bench.rig), f"pick Practice\n{A_FEW_ROLLS}")
    screen, run = rebooted(bench.rig), saved(bench.rig)
    (image := tmp_path / "image.bin").write_bytes(whole("esp32"))
    for typed in ("\n", ""):
        assert (
            "Nothing was changed" in bench.jackpoint("flash", "--erase", "--image", image, typed=typed).stderr
        )
        assert b"MicroPython" not in bench.chip_flash.data
    report = json.loads(bench.jackpoint("flash", "--erase", "--image", image, "--yes", "--json").stdout)
    assert holds(bench, 0x1000, whole("esp32"))
    assert (rebooted(bench.rig), saved(bench.rig)) == (screen, run)
    assert (bench.rig.flash.files()["/data/wifi"], bench.rig.radio_on) == (pairing, True)

    bench.rig.flash.install({"data/current": b""})
    assert bench.jackpoint("flash", "--restore", report["backup"]).exit_code == 0
    assert rebooted(bench.rig) == screen


def test_somebody_elses_program_is_copied_off_and_replaced_only_when_asked(workbench, home):
    bench = workbench("xiao-c3", files={"main.py": b"blink = 1"})
    assert "xiao-s3 is for the ESP32-S3, and this chip is an ESP32-C3" in (
        bench.jackpoint("flash", "--board", "xiao-s3").stderr
    )
    assert "give it with --board" in bench.jackpoint("flash", "--yes").stderr
    assert "Replace its main.py?" in bench.jackpoint("flash", "--board", "xiao-c3", typed="n\n").stderr
    assert bench.rig.flash.files() == {"/main.py": b"blink = 1"}
    assert [path.read_bytes() for path in home.rglob("main.py")] == [b"blink = 1"]


def test_a_boot_file_with_code_in_it_is_copied_off_and_warned_of(workbench, home, monkeypatch):
    monkeypatch.setattr(flashing.Flashing, "_copy", lambda *_: None)
    monkeypatch.setattr(flashing.Flashing, "_shake_hands", lambda _: None)
    stock = b"# This file is executed on every boot\n#import esp\n"
    bench = workbench(files={})
    for boot, copies in ((stock, 0), (stock + b"import webrepl  # mine\n", 1)):
        bench.rig.power_off()
        bench.rig.flash.install({"boot.py": boot})
        bench.rig.power_on()
        said = bench.jackpoint("flash", "--board", "devkit-30").stderr
        assert (said.count("boot.py stays"), len(list(home.rglob("boot.py")))) == (copies, copies)


def test_a_reinstall_that_fails_says_how_to_get_the_runs_back(workbench, tmp_path, monkeypatch):
    bench = workbench(files=firmware.image() | {"data/name": b"Wren"})
    (image := tmp_path / "image.bin").write_bytes(whole("esp32"))

    def unplugged(*_):
        raise StopIteration  # as esptool does when the chip falls silent

    monkeypatch.setattr(esptool, "write_flash", unplugged)
    said = bench.jackpoint("flash", "--erase", "--image", image, "--yes").stderr
    assert "could not write MicroPython: the chip stopped answering" in said
    assert Path(said.partition("--restore ")[2], "data/name").read_bytes() == b"Wren"


def test_it_asks_which_of_several_ports_and_opens_none_before_that(workbench, monkeypatch):
    bench, opened = workbench(), []
    assert usb.NO_PORTS in bench.jackpoint("flash", port=False).stderr
    monkeypatch.setattr(
        usb, "candidates", lambda: [SimpleNamespace(device=name, chip="CH340") for name in "ab"]
    )
    monkeypatch.setattr(ports, "trouble", lambda port: opened.append(port) or "busy")
    assert "give it with --serial" in bench.jackpoint("flash", "--yes", port=False).stderr
    bench.jackpoint("flash", port=False, typed="\n7\n2\n")
    assert opened == ["b"]


def test_a_board_is_followed_to_its_new_port_but_never_to_another_gadget(monkeypatch):
    monkeypatch.setattr(ports, "plugged_in", lambda: {"printer": "CH340", "new": "native USB"})
    monkeypatch.setattr(ports, "trouble", lambda port: "gone" if port == "old" else "")
    assert ports.after_restart("old", {"printer"}) == "new"


def test_a_write_that_fails_is_tried_again_slowly(workbench, monkeypatch):
    bench, real, bauds = workbench("c3-supermini", blank=True), esptool.write_flash, []

    def noisy(chip, *arguments):
        bauds.append(chip._port.baudrate)
        if bauds[-1] > 115200:
            raise esptool.FatalError("Invalid head of packet")
        real(chip, *arguments)

    monkeypatch.setattr(esptool, "write_flash", noisy)
    bench.do(lambda: bootloader.install(bench.url, 0, whole("esp32c3"), max))
    assert bauds == [460800, 115200]
    assert bench.chip_flash.data.startswith(whole("esp32c3"))


def test_an_image_that_is_too_old_or_a_flash_that_is_too_small_is_refused_before_the_erase(
    workbench, tmp_path, monkeypatch
):
    bench = workbench(files=firmware.image() | {"data/name": b"Wren"})
    (old := tmp_path / "old.bin").write_bytes(whole("esp32", b"MicroPython v1.26.1 on 2025-09-11"))
    assert "1.26.1, and needs 1.29" in bench.jackpoint("flash", "--erase", "--yes", "--image", old).stderr
    (image := tmp_path / "image.bin").write_bytes(whole("esp32"))
    monkeypatch.setattr(protocol, "MOCK_FLASH_ID", 0x154020)
    assert "has 2MB of flash" in bench.jackpoint("flash", "--erase", "--yes", "--image", image).stderr
    assert bench.rig.flash.files()["/data/name"] == b"Wren"


def test_a_deck_with_octal_psram_is_told_of_its_image_and_gets_it_with_an_erase(
    workbench, tmp_path, monkeypatch
):
    released = profiles.load("xiao-s3").board_json()
    del released["octal_psram"], released["mhz"]
    bench = workbench("xiao-s3", files=firmware.image(released))
    assert "cannot use its octal PSRAM" in bench.jackpoint("flash").stderr
    image = publish(tmp_path / "site", monkeypatch, "esp32s3", "ESP32_GENERIC_S3-SPIRAM_OCT")
    assert bench.jackpoint("flash", "--erase", "--yes").exit_code == 0
    assert holds(bench, 0, image)


def test_progress_is_passed_on_by_a_logger_of_which_only_the_class_was_taken(workbench):
    """esptool 5.1 to 5.3 give their own logger our class, and never call its `__init__`."""
    bench, seen = workbench(blank=True), []
    bench.do(lambda: bootloader.install(bench.url, 0x1000, whole("esp32"), lambda *done: seen.append(done)))
    assert seen[-1][0] == seen[-1][1] > 0
    object.__new__(bootloader._Quiet).progress_bar(cur_iter=3, total_iters=7, prefix="Writing")
    assert seen[-1] == (3, 7)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--name", "x" * 21], "room for 20"),
        (["--board", "devkit-31"], "Did you mean"),
        (["--image", "absent.bin"], "no such file"),
        (["--restore", "absent"], "not a deck's backup"),
    ],
)
def test_a_bad_option_is_refused_before_the_board_is_touched(workbench, arguments, cause):
    bench = workbench(files={})
    assert cause in bench.jackpoint("flash", *arguments).stderr
    assert bench.received == 0


def test_a_chip_is_known_whatever_its_package():
    for name, chip in (
        ("ESP32-PICO-D4", "esp32"),
        ("ESP32-D2WD", "esp32"),
        ("ESP32S3", "esp32s3"),
        ("ESP32-C3FH4", "esp32c3"),
    ):
        assert flashing.chip_named(name).id == chip
    for name in ("ESP32-S2", "ESP32C6", "ESP32-S31", "RP2040", ""):
        with pytest.raises(Problem, match="runs on these"):
            flashing.chip_named(name)


def test_mpremote_installs_the_mip_package(workbench, tmp_path):
    bench = workbench("ttgo-lora32-v1", files={})
    printed = bench.jackpoint("mip", tmp_path / "mip", "--board", "ttgo-lora32-v1", port=False).stdout.split()
    bench.mpremote(*printed[1:])
    expected = firmware.image(profiles.load("ttgo-lora32-v1").board_json())
    assert bench.rig.flash.files() == {f"/{path}": data for path, data in expected.items()}
    assert rebooted(bench.rig).shows("Practice run")
