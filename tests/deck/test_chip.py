"""The clock, sleep and the pins' interrupts, on real MicroPython."""

import pytest

from jackpoint.build import firmware
from jackpoint.rig.rig import Crash, Rig
from jackpoint.rig.wired import WiredRig
from jackpoint.virtual.hands import Hands
from jackpoint_deck import canvas
from jackpoint_deck.buttons import BACK, DOWN, OK
from tests.support import sample

ERASE = 4
FOUR = firmware.DEVKIT | {"buttons": [32, 33, 25, 26]}


@pytest.mark.parametrize(("fastest", "asked", "mhz"), [(240, None, 240), (160, None, 160), (240, 80, 80)])
def test_it_runs_as_fast_as_the_chip_and_the_profile_allow(tmp_path, fastest, asked, mhz):
    with Rig(tmp_path, board=firmware.DEVKIT | {"mhz": asked}) as rig:
        rig.processor.fastest_mhz = fastest
        sample.play(Hands(rig), "expect Practice run")
        assert rig.processor.mhz == mhz


def test_an_idle_deck_sleeps_and_never_spins(tmp_path):
    with Rig(tmp_path) as rig:
        sample.play(Hands(rig), "pick Practice, wait 500")
        slept, spun = rig.processor.slept_us, rig.processor.spun_us
        rig.run(2000)
        assert (rig.processor.slept_us - slept, rig.processor.spun_us - spun) == (2_000_000, 0)


def test_a_press_wakes_it_without_waiting_for_the_tick(tmp_path):
    with Rig(tmp_path) as rig:
        sample.play(Hands(rig), "pick Practice, wait 501")
        rig.run(1)
        asleep_until = rig.now
        rig.set_button(DOWN, True)
        assert asleep_until - rig.now == 9000


def test_the_clock_is_low_while_the_panel_is_blank_and_a_press_or_the_prompt_raises_it(tmp_path):
    with Rig(tmp_path) as rig:

        def after(milliseconds):
            rig.nap_ms = 1000
            rig.run(milliseconds)
            rig.nap_ms = 0
            rig.run(1000)
            return rig.processor.mhz

        assert (after(canvas.BLANK_MS - 5000), after(10_000)) == (240, 80)
        Hands(rig).press(OK)
        assert (rig.processor.mhz, after(canvas.BLANK_MS + 5000)) == (240, 80)
        rig.interrupt()
        with pytest.raises(Crash, match="KeyboardInterrupt"):
            rig.run(100)
        assert rig.processor.mhz == 240


def tap_in_an_erase(rig, skipped, *buttons):
    """Presses OK, lets some erases pass, and taps these within the next. False if no erase was left."""
    rig.set_button(OK, True)
    rig.run(60)
    rig.set_button(OK, False)
    erases = rig.flash.erases + skipped
    for _ in range(3000):
        rig.run(1)
        if rig.flash.erases > erases and rig.last_call == ERASE:
            for button in buttons:
                rig.set_button(button, True)
                rig.run(30)
                rig.set_button(button, False)
            assert rig.last_call == ERASE  # the firmware has not run meanwhile
            rig.run(3000)
            return True
    return False


def test_a_tap_within_any_erase_of_starting_a_run_counts_once(tmp_path):
    with Rig(tmp_path / "patient", seed=sample.SEED) as rig:
        expected = sample.play(Hands(rig), "ok, down, shot moved")["moved"]
    for skipped in range(100):
        with Rig(tmp_path / str(skipped), seed=sample.SEED) as rig:
            Hands(rig).settle()
            if not tap_in_an_erase(rig, skipped, DOWN):
                break
            assert rig.screen == expected
    assert skipped >= 8


@pytest.mark.parametrize("board", [firmware.DEVKIT, FOUR], ids=["five buttons", "four buttons"])
def test_a_tap_within_the_erase_after_a_roll_closes_its_result(tmp_path, board):
    with WiredRig(tmp_path, seed=sample.SEED, board=board) as rig:
        sample.play(Hands(rig), "pick Practice, pick Iridium Prime, pick Portable, read, pick Iridium Prime")
        assert tap_in_an_erase(rig, 0, BACK)
        assert rig.screen.cursor is not None


def test_a_jammed_bus_costs_no_tap(tmp_path):
    with WiredRig(tmp_path, seed=sample.SEED) as rig:
        hands = Hands(rig)
        sample.play(hands, "pick Practice")
        expected = sample.play(hands, "down 7, shot there, up 7")["there"]
        rig.bus_jammed = True
        for _ in range(7):
            rig.set_button(DOWN, True)
            rig.run(40)
            rig.set_button(DOWN, False)
            rig.run(990)  # every other tap falls in the look for the panel, which takes 100 ms
        rig.bus_jammed = False
        rig.run(3000)
        assert rig.screen == expected
