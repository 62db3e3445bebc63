"""Board profiles and optional parts, on real MicroPython."""

import re
from pathlib import Path

import pytest

from jackpoint.boards import profiles
from jackpoint.build import firmware
from jackpoint.rig.wired import WiredRig
from jackpoint.virtual.hands import Hands
from jackpoint.virtual.screen import Screen
from tests.support import sample

LOADED = firmware.DEVKIT | {
    "piezo": 4,
    "neopixel": [13, 2, 60],
    "outputs": {"gate": [23, 0], "siren": [19, 1]},
}
FOUR = firmware.DEVKIT | {"buttons": [32, 33, 25, 26]}
FIND_THE_MAGLOCK = """
until Found Gate maglock: pick Search, pick Gate maglock, ok, read
until is open: pick Gate maglock, pick Decrypt, ok, read
"""
DARK, GREEN, AMBER, RED = (0, 0, 0), (0, 60, 0), (60, 20, 0), (60, 0, 0)
WHITE, BLUE = (20, 20, 20), (0, 0, 60)


@pytest.mark.parametrize("name", profiles.built_in())
def test_every_profile_boots_and_each_button_works(tmp_path, name):
    board = profiles.load(name).board_json()
    with WiredRig(tmp_path, board=board, files=firmware.image(board) | {"data/first-boot": b""}) as rig:
        sample.play(
            Hands(rig), "expect Press each, up, down, ok, back, jack, expect All good, ok, expect Briefing"
        )


@pytest.mark.parametrize("left_out", ["reset", "power"])
def test_a_heltec_stays_dark_without_its_reset_or_its_power(tmp_path, left_out):
    board = profiles.load("heltec-v3").board_json()
    with WiredRig(tmp_path, board=board, files=firmware.image(board | {left_out: None})) as rig:
        rig.run(3000)
        assert not any(rig.screen.pixels)


def test_a_makers_profile_sets_controller_address_rotation_and_contrast(tmp_path):
    (mine := tmp_path / "mine.toml").write_text(
        'format = 1\nbase = "xiao-c3"\n[display]\n'
        'controller = "sh1106"\naddress = 0x3D\nrotation = 180\ncontrast = 30'
    )
    with WiredRig(tmp_path, board=profiles.load(mine).board_json()) as rig:
        rig.run(2000)
        upright = bytes(int(f"{byte:08b}"[::-1], 2) for byte in reversed(rig.screen.pixels))
        assert Screen(upright).shows("Practice run")
        assert rig.panel.settings[0x81] == [30]


def test_the_first_boot_test_ticks_each_button_and_comes_only_once(tmp_path):
    with WiredRig(tmp_path, files=firmware.image() | {"data/first-boot": b""}) as rig:
        hands = Hands(rig)
        sample.play(hands, "down, ok, ok, expect [ ]UP [x]DOWN [x]OK [ ]BACK [ ]JACK Hold OK to skip")
        lit = rig.screen.pixels
        assert set(lit[::128] + lit[127::128]) == {0xFF}
        assert all(top & 1 and bottom & 128 for top, bottom in zip(lit[:128], lit[-128:], strict=True))
        rig.power_on()
        sample.play(hands, "expect Press each, hold ok, expect Briefing")
        rig.power_on()
        sample.play(hands, "expect Briefing")


def test_with_four_buttons_a_tap_of_back_goes_back_and_a_hold_leaves(tmp_path):
    with WiredRig(tmp_path, board=FOUR, seed=2, files=firmware.image(FOUR) | {"data/first-boot": b""}) as rig:
        hands = Hands(rig)
        sample.play(hands, "up, down, ok, back, expect [ ]Hold BACK, hold back, expect All good, ok")
        sample.play(hands, "pick My deck, expect Programs, back")
        assert "My deck" in rig.screen.selected
        sample.play(hands, "hold back, expect Leave...")


def test_the_light_and_the_piezo_follow_the_sample_run(tmp_path):
    with WiredRig(tmp_path, board=LOADED, seed=sample.SEED) as rig:
        hands = Hands(rig)
        sample.play(hands, "down")
        assert (rig.colours, [pitch for _, pitch in rig.tones]) == ([DARK], [0, 3000, 0])
        sample.play(hands, sample.SCRIPT.replace("pick Cold Storage", "pick Practice"))
        hands.wait(4000)
        assert rig.colours[:4] == [DARK, GREEN, BLUE, GREEN]  # a pulse for the first arrival
        alarm = rig.colours.index(RED, rig.colours.index(WHITE))
        assert any(rig.colours[at : at + 3] == [RED, DARK, RED] for at in range(alarm, len(rig.colours)))
        assert AMBER in rig.colours
        assert rig.colours[-1] == DARK
        pitches = [pitch for _, pitch in rig.tones]
        assert {2600, 1800, 2400} <= set(pitches)  # the alarm's two notes, and the top of the sweep
        assert {1760, 1320, 500} <= set(pitches)  # a success, an arrival, and a blow taken
        assert pitches[-1] == 0


def test_controlling_a_slave_throws_its_relay_until_it_is_let_go(tmp_path, campaign):
    source = sample.with_a_plain_camera('known = true\noutput = "Gate"')
    with WiredRig(tmp_path, board=LOADED, seed=sample.SEED) as rig:
        hands = sample.plug_in(rig, campaign, source)
        sample.play(hands, sample.TO_THE_HOST)
        assert (rig.levels[23], rig.levels[19]) == (1, 0)
        while rig.levels[23]:
            sample.play(hands, "pick Gate camera, pick Control Slave, ok, read")
        assert rig.levels[19] == 0
        rig.power_on()
        hands.settle()
        assert rig.levels[23] == 0
        sample.play(hands, "read, pick Gate camera, pick Let go, read")
        assert rig.levels[23] == 1


def test_the_guides_relay_follows_the_practice_runs_maglock_until_the_decker_leaves(tmp_path):
    guide = (Path(__file__).parents[2] / "docs/parts.md").read_text("utf-8")
    (mine := tmp_path / "mine.toml").write_text(re.search(r"```toml\n(.*?)```", guide, re.DOTALL)[1])
    to_the_host = sample.TO_THE_HOST.replace("pick Cold Storage", "pick Practice")
    answering = "".join(re.findall(r"^when .*\n", to_the_host, re.MULTILINE))
    with WiredRig(tmp_path, board=profiles.load(mine).board_json(), seed=sample.SEED) as rig:
        hands = Hands(rig)
        sample.play(hands, to_the_host + FIND_THE_MAGLOCK)
        assert rig.levels[23] == 1
        sample.play(hands, answering + "until now OPEN: pick Gate maglock, pick Control Slave, ok, read")
        assert rig.levels[23] == 0
        sample.play(hands, answering + "until Logged off: hold jack, pick Graceful Logoff, ok, read")
        assert rig.levels[23] == 1


def test_a_deck_with_no_optional_parts_loads_none_of_their_code(tmp_path):
    board = profiles.load("devkit-30").board_json()
    bare = {
        path: data
        for path, data in firmware.image(board).items()
        if not re.search("/parts/|extras|outputs", path)
    }
    with WiredRig(tmp_path, board=board, files=bare, seed=sample.SEED) as rig:
        sample.play(Hands(rig), sample.TO_THE_HOST.replace("pick Cold Storage", "pick Practice"))


def test_idle_parts_allocate_nothing(tmp_path):
    with WiredRig(tmp_path, board=LOADED | {"buttons": FOUR["buttons"]}) as rig:
        sample.play(Hands(rig), "pick Practice, wait 1000")
        before = rig.allocated()
        rig.run(1000)
        assert rig.allocated() == before
