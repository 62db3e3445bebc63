"""Loose wires, stuck buttons, bad flash and crashes, in the rig."""

import contextlib

import pytest
from littlefs import LittleFSError

from jackpoint.build import firmware
from jackpoint.rig.flash import BLOCK
from jackpoint.table.seat import Seat
from jackpoint.virtual.hands import Hands
from jackpoint.virtual.panel import Panel
from jackpoint_deck import canvas
from jackpoint_deck.buttons import BACK, DOWN, OK, UP
from tests.support import sample

ROLL = "pick Iridium Prime, pick Portable, read"
DARK = bytes(1024)
CONTRAST = 0x81


@pytest.fixture
def hands(rig, campaign):
    """One record into a run."""
    made = Hands(rig, Seat(campaign))
    sample.play(made, f"pick Practice, {ROLL}")
    made.wait_until(lambda: made.seat.run and made.seat.run.length, "the record")
    return made


def tap(hands, button):
    hands.device.set_button(button, True)
    hands.wait(60)
    hands.device.set_button(button, False)
    hands.wait(600)


def warned(hands, text):
    hands.wait_until(lambda: any(text in warning for warning in hands.seat.warnings), text)


def spoil(rig, ending, inside=b""):
    """Change one byte of the last file that has this in its name, and switch on again."""
    rig.power_off()
    path, data = max((path, data) for path, data in rig.flash.files().items() if ending in path)
    at = data.rindex(inside) if inside else 0
    rig.flash.install({path: data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]})
    rig.power_on()


def spoil_family(rig, name):
    spoil(rig, f"/{firmware.HOME}/bundle", firmware.modules(public_too=True)[f"jackpoint_deck/{name}.mpy"])


def test_play_goes_on_with_a_loose_display_which_comes_back_by_itself(rig, hands):
    sample.play(hands, "pick Iridium Prime")
    rig.panel_wired = False
    tap(hands, OK)
    warned(hands, "display does not answer")
    hands.wait_until(lambda: hands.seat.run.length == 2, "the roll")
    rig.panel, rig.panel_wired = Panel(), True  # with its registers reset
    hands.wait(2500)
    assert (rig.screen.shows("You are in"), hands.seat.warnings) == (True, [])


def test_a_deck_starts_and_links_with_no_display(rig, campaign):
    rig.panel_wired = False
    rig.power_on()
    warned(Hands(rig, Seat(campaign)), "display does not answer")


def test_an_animation_loses_no_byte_and_any_press_ends_it(rig, campaign):
    hands = Hands(rig, Seat(campaign))
    sample.play(hands, "pick Practice, pick Iridium Prime")
    hands.point_at("Portable")
    hands.seat.stage(campaign.scenarios.compile(campaign.scenarios.add(sample.SOURCE, "sample").name))
    rig.set_button(OK, True)
    hands.wait(60)
    rig.set_button(OK, False)
    hands.wait(500)
    assert not rig.screen.shows("LOCKED")
    rig.set_button(DOWN, True)
    hands.wait(200)
    assert (rig.screen.shows("LOCKED"), rig.uart.dropped) == (True, 0)


def test_the_screen_dims_then_blanks_and_the_waking_press_does_nothing_else(rig):
    hands = Hands(rig)
    sample.play(hands, "pick Practice")
    before, bright, rig.nap_ms = rig.screen, rig.panel.settings[CONTRAST], 1000
    rig.run(canvas.DIM_MS - 5000)
    assert rig.panel.settings[CONTRAST] == bright
    rig.run(10_000)
    assert (rig.panel.settings[CONTRAST] < bright, rig.screen) == (True, before)
    rig.run(canvas.BLANK_MS - canvas.DIM_MS)
    assert rig.screen.pixels == DARK
    rig.nap_ms = 0
    rig.run(1000)
    hands.press(OK)
    assert (rig.screen, rig.panel.settings[CONTRAST]) == (before, bright)


def test_a_stuck_button_is_ignored_and_reported_until_it_comes_up(rig, hands):
    rig.set_button(UP, True)
    warned(hands, "UP button is stuck")
    hands.settle()
    sample.play(hands, "jack, expect A button is stuck, ok")
    before = rig.screen.selected
    hands.press(DOWN)
    assert rig.screen.selected != before
    rig.set_button(UP, False)
    hands.wait(500)
    hands.press(UP)
    assert (rig.screen.selected, hands.seat.warnings) == (before, [])


def test_a_button_that_is_down_at_power_on_presses_nothing(rig, campaign):
    rig.set_button(OK, True)
    rig.run(20)
    rig.power_on()
    hands = Hands(rig, Seat(campaign))
    warned(hands, "OK button is stuck")
    rig.set_button(OK, False)
    hands.wait(1000)
    assert rig.screen.shows("Pick a run")


def fill(rig):
    """Leave no block free, and switch on again."""
    rig.power_off()
    size = BLOCK * 256
    while size >= BLOCK // 8:
        with contextlib.suppress(LittleFSError):
            rig.flash.install({f"junk{size}": bytes(size)})
        size //= 2
    rig.power_on()


def test_a_full_flash_shows_no_result_and_still_lets_the_player_leave(rig, hands, campaign):
    fill(rig)
    alone = Hands(rig)
    sample.play(alone, "read, pick Iridium Prime, ok, expect The flash is full")
    assert not rig.screen.shows("You are in")
    sample.play(alone, "ok, hold jack, pick Pack up, ok, read")
    hands.wait_until(lambda: hands.seat.run.state.over, "the end")
    assert hands.seat.run.length == 2


def test_a_full_flash_makes_room_from_what_the_companion_holds(rig, hands, campaign):
    sample.play(hands, f"hold jack, pick Pack up, ok, read, pick Practice, {ROLL}")
    fill(rig)
    hands.wait(2000)
    sample.play(hands, "read, pick Iridium Prime, ok, expect try again, ok, ok, expect You are in")
    hands.wait_until(lambda: hands.seat.run.length == 2, "the roll")
    assert [entry.length for entry in campaign.journals.latest(9)] == [2, 2]


def test_a_damaged_record_goes_back_one_step_and_the_gm_is_told(rig, hands, campaign):
    sample.play(hands, "pick Iridium Prime, ok, read")
    old = hands.seat.playing
    spoil(rig, "/000000", b"r[2,")
    sample.play(hands, "expect last good step")
    hands.wait_until(lambda: hands.seat.run and hands.seat.playing != old, "the new epoch")
    hands.wait(1000)
    assert (hands.seat.run.length, campaign.journals.get(old).length) == (1, 2)
    assert "kept, but does not count" in campaign.journals.notices.all()[0].text


def test_a_damaged_scenario_is_set_aside_and_the_gm_sends_the_run_again(rig, hands, command):
    spoil(rig, f"{hands.seat.playing}/scenario", b"Wren")
    sample.play(hands, "expect The GM can send it again, ok")
    command("run", "take-over", sample.NAME, hands.seat.deck)
    hands.wait_until(lambda: rig.screen.shows("moved a run to this deck"), "the run")
    sample.play(hands, "ok, pick Iridium Prime, ok, expect You are in")


def test_a_crash_says_so_restarts_and_hands_its_traceback_over_once(rig, hands, campaign):
    rig.restarts = True
    spoil_family(rig, "status_page")
    sample.play(alone := Hands(rig), "read, jack, wait 500, expect Deck fault. Your run is saved")
    alone.wait(4000)
    assert rig.screen.shows("LOCKED")
    hands.wait_until(lambda: campaign.journals.notices.all(), "the notice")
    (notice,) = campaign.journals.notices.all()
    assert "crashed" in notice.text
    assert notice.detail.startswith("Traceback")
    assert "incompatible .mpy" in notice.detail
    hands.wait(1000)
    assert "/data/crash" not in rig.flash.files()


def test_repeated_failed_boots_give_a_safe_mode_in_which_usb_works(rig, hands, campaign):
    rig.restarts = True
    spoil_family(rig, "resuming")
    warned(hands, "safe mode")
    assert rig.screen.shows("SAFE MODE")
    assert any(line.startswith("Traceback") for line in hands.seat.log)
    hands.wait(11_000)  # after which this boot counts as a good one
    rig.power_off()
    rig.flash.install(firmware.image())
    rig.power_on()
    sample.play(hands, "expect LOCKED")


@pytest.mark.parametrize(("choice", "shown"), [("Carry on", "Iridium"), ("Put the run aside", "Pick a run")])
def test_back_at_power_on_gives_safe_mode(rig, hands, campaign, choice, shown):
    rig.set_button(BACK, True)
    rig.run(20)
    rig.power_on()
    warned(hands, "safe mode")
    rig.set_button(BACK, False)
    sample.play(hands, f"expect SAFE MODE, pick {choice}, expect {shown}, wait 500")
    assert (hands.seat.warnings, campaign.journals.latest(1)[0].length) == ([], 1)
