import json
import re
import tomllib
from pathlib import Path

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from jackpoint import cli
from jackpoint.base import toml_file
from jackpoint.base.errors import Problem
from jackpoint.boards import profiles
from jackpoint.boards.profile import Profile
from tests.support.programs import jackpoint

BOARDS = list(profiles.built_in())


def printed(*arguments):
    return CliRunner().invoke(cli.app, ["boards", *map(str, arguments)], catch_exceptions=False).stdout


def own(base, text=""):
    return toml_file.validate(Profile, f'format = 1\nbase = "{base}"\n{text}', "mine.toml")


def refusal(base, text):
    with pytest.raises(Problem) as problem:
        own(base, text)
    return str(problem.value)


@pytest.mark.parametrize(
    ("name", "chip", "offset", "sda", "scl", "reset", "power"),
    [
        ("devkit-30", "esp32", 0x1000, 21, 22, None, None),
        ("devkit-38", "esp32", 0x1000, 21, 22, None, None),
        ("s3-devkitc", "esp32s3", 0, 8, 9, None, None),
        ("s3-devkitc-r8", "esp32s3", 0, 8, 9, None, None),
        ("c3-supermini", "esp32c3", 0, 5, 6, None, None),
        ("xiao-c3", "esp32c3", 0, 6, 7, None, None),
        ("xiao-s3", "esp32s3", 0, 5, 6, None, None),
        ("heltec-v2", "esp32", 0x1000, 4, 15, 16, [21, 0]),
        ("heltec-v3", "esp32s3", 0, 17, 18, 21, [36, 0]),
        ("ttgo-lora32-v1", "esp32", 0x1000, 4, 15, 16, None),
        ("ttgo-lora32-v2", "esp32", 0x1000, 21, 22, None, None),
    ],
)
def test_built_ins_match_their_makers_pinouts(name, chip, offset, sda, scl, reset, power):
    profile = profiles.load(name)
    board = profile.board_json()
    assert (profile.chip.id, profile.chip.offset) == (chip, offset)
    assert [board[key] for key in ("sda", "scl", "reset", "power")] == [sda, scl, reset, power]
    assert len(board["buttons"]) == 5
    assert profile.chip.boot_pin not in board["buttons"]
    assert not profile.warnings()


def test_a_detected_chip_offers_its_plain_board_first():
    assert list(profiles.for_chip("ESP32-S3")) == ["s3-devkitc", "s3-devkitc-r8", "xiao-s3", "heltec-v3"]
    assert next(iter(profiles.for_chip("ESP32"))) == profiles.DEFAULT


def test_only_boards_with_octal_psram_take_its_image():
    octal = [
        name for name, profile in profiles.built_in().items() if profile.chip.image.endswith("SPIRAM_OCT")
    ]
    assert octal == ["s3-devkitc-r8", "xiao-s3"]
    assert own("heltec-v3", "board.octal_psram = true").chip.image == "ESP32_GENERIC_S3-SPIRAM_OCT"
    assert own("devkit-30", "board.octal_psram = true").chip.image == "ESP32_GENERIC"


def test_a_makers_profile_changes_only_what_it_names():
    mine = own(
        "DevKit 30",
        """
        piezo = "GPIO4"
        neopixel = { pin = 13, count = 3 }
        [Display]
        Controller = "SH1106"
        address = 0x7A
        rotation = "180"
        contrast = 200
        [buttons]
        OK = 14
        jack = "none"
        [wifi]
        TX-power = 8.5
        [outputs]
        "Gate 3  Maglock" = { pin = 23, active = "Low" }
        lights = 19
        """,
    )
    assert mine.board_json() == {
        "format": 1,
        "board": "devkit-30",
        "sda": 21,
        "scl": 22,
        "controller": "sh1106",
        "address": 0x3D,
        "rotation": 180,
        "contrast": 200,
        "reset": None,
        "power": None,
        "buttons": [32, 33, 14, 26],
        "mhz": None,
        "octal_psram": False,
        "txpower": 8.5,
        "piezo": 4,
        "neopixel": [13, 3, 48],
        "outputs": {"gate 3 maglock": [23, 0], "lights": [19, 1]},
    }
    assert own_file(profiles.as_toml(mine)) == mine


def own_file(text):
    return toml_file.validate(Profile, text, "mine.toml")


def test_a_printed_label_means_the_gpio_behind_it():
    assert own("xiao-s3", 'piezo = "d10"').piezo.pin == 9


def test_a_board_that_is_not_built_in_can_be_described():
    mine = own(
        "devkit-38",
        '[board]\ntitle = "Mini"\nleft = [21, 22, "3V3", "GND"]\nright = [32, 33, 25, 26, 27, "A=4"]',
    )
    assert mine.free_pins() == [4]
    assert own_file(profiles.as_toml(mine)) == mine


@pytest.mark.parametrize(
    ("base", "line", "reason"),
    [
        ("devkit-38", "buttons.ok = 6", "GPIO 6 (CLK) is wired to the flash memory. Use GPIO 4,"),
        ("devkit-38", "buttons.ok = 34", "has no pull-up"),
        ("devkit-38", "piezo = 35", "cannot drive anything"),
        ("devkit-38", "piezo = 24", "does not exist on the ESP32"),
        ("devkit-38", "piezo = 1", "serial console"),
        ("devkit-38", "display.sda = 12", "would hold high: high at reset picks the wrong flash voltage"),
        ("devkit-38", 'outputs.door = {pin = 12, active = "low"}', "would hold high"),
        ("devkit-38", "outputs.door = 0", "would hold low: low at reset starts the bootloader"),
        ("devkit-38", "display.sda = 32", "display.sda: GPIO 32 is already used for the UP button"),
        ("devkit-38", "buttons.up = 27", "buttons.up: GPIO 27 is already used for the JACK button"),
        ("s3-devkitc-r8", "piezo = 36", "is wired to the PSRAM"),
        ("devkit-38", "processor.mhz = 40", "80, 160 or 240"),
        ("xiao-c3", "processor.mhz = 240", "processor.mhz: the ESP32-C3 runs at 160 at most"),
        ("s3-devkitc", "buttons.up = 19", "carries USB"),
        ("xiao-s3", "piezo = 10", "not on the headers of the Seeed XIAO ESP32-S3. Use GPIO 9 (D10),"),
        ("xiao-c3", "piezo = 3", "Use GPIO 2 (D0), which is the safest still free"),
        ("heltec-v3", "piezo = 36", "the board's own display"),
        ("ttgo-lora32-v1", "piezo = 18", "LoRa radio"),
        ("devkit-38", 'piezo = "D99"', "neither a GPIO's number nor a label"),
        ("devkit-38", "piezo = true", "neither a GPIO's number nor a label"),
        ("devkit-38", "display.address = 0x3E", "0x3C or 0x3D"),
        ("devkit-38", "display.rotation = 90", "0 or 180"),
        ("devkit-38", 'display.controller = "sh1107"', "Did you mean 'sh1106'?"),
        ("devkit-38", 'buttons.ok = "none"', "buttons.ok"),
        ("devkit-38", 'outputs = {"Gate 3" = 4, gate3 = 13}', "could not tell this from 'Gate 3'"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_reason(base, line, reason):
    message = refusal(base, line)
    assert message.startswith("mine.toml, line 3: ")
    assert reason in message


@pytest.mark.parametrize(
    ("base", "line", "reason"),
    [
        ("devkit-38", "buttons.jack = 0", "starts the bootloader instead of the deck. Use GPIO 4,"),
        ("devkit-38", "buttons.jack = 12", "flash voltage"),
        ("devkit-38", "piezo = 16", "PSRAM"),
        ("s3-devkitc", "piezo = 35", "octal PSRAM"),
        ("c3-supermini", "piezo = 8", "also drives the board's LED. Use GPIO 10,"),
        ("xiao-c3", "neopixel = 2", 'No better pin is free; jack = "none" under [buttons] frees one'),
    ],
)
def test_a_risky_pin_is_allowed_with_a_warning(base, line, reason):
    [warning] = own(base, line).warnings()
    assert reason in warning


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "begin the file with format = 1"),
        ('format = 2\nbase = "devkit-30"', "reads format 1"),
        ("format = 1", "name one of: c3-supermini"),
        (
            'format = 1\nbase = "heltek-v3"',
            "line 2: base: unknown board 'heltek-v3'. Did you mean 'heltec-v3'?",
        ),
    ],
)
def test_a_file_needs_its_format_and_base(text, reason):
    with pytest.raises(Problem, match=re.escape(reason)):
        own_file(text)


@given(st.sampled_from(["devkit-30", "devkit-38", "s3-devkitc"]), st.lists(st.integers(0, 50), min_size=4))
def test_taking_all_the_advice_leaves_nothing_to_refuse(base, gpios):
    places = [("display", "sda"), ("buttons", "ok"), ("piezo", "pin"), ("neopixel", "pin")]
    tables = {table: {key: gpio} for (table, key), gpio in zip(places, gpios, strict=False)}
    try:
        own(base, tomlkit.dumps(tables))
    except Problem as problem:
        for table, key, gpio in re.findall(r": (\w+)\.(\w+): .* Use GPIO (\d+)", str(problem)):
            tables[table][key] = int(gpio)
    board = own(base, tomlkit.dumps(tables)).board_json()
    used = [board["sda"], board["scl"], *board["buttons"], board["piezo"], board["neopixel"][0]]
    assert len(set(used)) == 9


def test_learning_buttons_tries_only_pins_that_are_safe_to_pull_up():
    assert profiles.load("c3-supermini").button_candidates() == [0, 1, 3, 4, 7, 10, 2, 8, 9]


@pytest.mark.parametrize("name", BOARDS)
def test_a_new_file_gives_the_built_in_back(name):
    assert own_file(profiles.as_toml(profiles.load(name))) == profiles.load(name)


def test_a_new_file_offers_the_optional_parts_on_free_pins():
    heading, text = profiles.as_toml(profiles.load("devkit-38")).split("\n", 1)
    board = own_file(heading + "\n" + text.replace("# ", "")).board_json()
    assert (board["piezo"], board["neopixel"][0], board["outputs"]) == (4, 13, {"maglock": [14, 1]})


def test_learned_pins_are_written_and_checked():
    devkit = profiles.load("devkit-30")
    assert tomllib.loads(profiles.as_toml(devkit, buttons={"up": 4, "jack": None}))["buttons"] == {
        "up": 4, "down": 33, "ok": 25, "back": 26, "jack": "none"
    }  # fmt: skip
    with pytest.raises(Problem, match="input-only"):
        profiles.as_toml(devkit, buttons={"up": 34})


def test_a_maker_lists_boards_then_starts_and_checks_a_profile(tmp_path):
    listed = json.loads(printed("--json"))
    assert [board["name"] for board in listed] == BOARDS
    mine = tmp_path / "mine.toml"
    mine.write_text(printed("new", "devkit-38").replace("jack = 27", "jack = 0"))
    assert "warning: buttons.jack: GPIO 0 is a strapping pin" in printed("check", mine)
    assert "Free: GPIO 4, GPIO 13," in printed("show", mine)
    mine.write_text(mine.read_text().replace("jack = 0", "jack = 7"))
    refused = jackpoint("boards", "show", mine)
    assert refused.returncode == 1
    assert "flash memory" in refused.stderr


def test_the_manual_gives_the_real_pins_and_examples_that_load():
    page = (Path(__file__).parents[2] / "docs/boards.md").read_text("utf-8")
    for name, profile in profiles.built_in().items():
        bus = "on board" if profile.display_on_board else f"{profile.display.sda}, {profile.display.scl}"
        buttons = ", ".join(map(str, profile.board_json()["buttons"]))
        assert f"| `{name}` | {profile.board.title} | {bus} | {buttons} |" in page
    examples = [own_file(text) for text in re.findall(r"```toml\n(.*?)```", page, re.DOTALL)]
    assert [example.warnings() for example in examples] == [[], []]
