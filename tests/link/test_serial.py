"""How a board's serial console fails, on MicroPython in the rig."""

import re

import pytest

from jackpoint.build import firmware
from jackpoint.rig.parts import Uart
from jackpoint.rig.rig import Crash
from jackpoint.table import health
from jackpoint.table.seat import Seat
from jackpoint.table.wire import Wire
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import DOWN, OK
from jackpoint_link import channel, frames, messages
from tests.support import sample

BOOT = b"\xff\x00ets Jul 29 2019 12:21:46\r\n\r\nE (301) boot: \xc3\x28 no\r\n"
ROLL = "pick Iridium Prime, pick Portable, read"


def linked(device, campaign):
    hands = Hands(device, Seat(campaign))
    hands.wait_until(lambda: hands.seat.wire.ready, "the link")
    return hands


def test_a_reset_as_the_port_opens_costs_only_a_moment(rig, campaign):
    sample.play(Hands(rig), f"pick Practice, {ROLL}")
    hands = Hands(rig, Seat(campaign))
    hands.wait(30)
    rig.restart()
    hands.wait(1500)
    assert hands.seat.run.length == 1
    assert any(line.startswith("rst:0xc") for line in hands.seat.log)


def test_a_board_that_says_it_has_reset_is_asked_after_at_once(rig, campaign):
    hands = linked(rig, campaign)
    hands.wait(2000)
    assert (bool(hands.seat.poll(400)), hands.seat.poll(1)) == (True, b"")
    hands.seat.feed(b"rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\n")
    assert hands.seat.poll(1).startswith(frames.TO_DECK)


@pytest.mark.parametrize(
    ("printed", "advice"),
    [
        (b"rst:0x1 (POWERON),boot:0x4 (DOWNLOAD(USB/UART0))\r\nwaiting for download\r\n", "bootloader"),
        (b"The filesystem appears to be corrupted. If you had important data there,\r\n", "Erase it"),
        (b"ValueError: incompatible .mpy file\r\n", "Flash it again"),
    ],
    ids=["s2", "f3", "l5"],
)
def test_a_board_that_only_prints_is_explained(printed, advice):
    wire = Wire()
    wire.feed(printed)
    assert advice in health.warnings(wire)[0]


def test_boot_noise_at_any_offset_loses_nothing_and_becomes_the_log(tmp_path, campaign):
    deck = VirtualDeck(tmp_path / "deck", sample.SEED)
    sample.play(Hands(deck), f"pick Practice, {ROLL}")
    linked(deck, campaign).wait(500)
    transfer = deck.transfer
    for offset in range(0, 600, 7):
        left = [offset]

        def noisy(data, left=left):
            output = transfer(data)
            at, left[0] = left[0], left[0] - len(output)
            return output[:at] + BOOT + output[at:] if 0 <= at < len(output) else output

        deck.transfer = noisy
        seat = (hands := Hands(deck, Seat(campaign))).seat
        hands.wait_until(lambda seat=seat, left=left: seat.run and left[0] < 0 and seat.log, "the run")
        assert seat.run.length == 1
        assert "E (301) boot: \ufffd( no" in seat.log


def test_a_prompt_that_echoes_is_no_deck_and_is_offered_a_restart():
    wire = Wire()
    for _ in range(10):
        if echo := wire.poll(100).replace(b"\n", b"\r\n>>> "):
            wire.feed(echo + b"\r\nTraceback (most recent call last):\r\nSyntaxError: invalid syntax\r\n")
    assert (wire.channel.up, health.warnings(wire)) == (False, [health.AT_PROMPT])
    assert "SyntaxError: invalid syntax" in wire.log
    wire.restart_board()
    assert wire.poll(0).endswith(b"\x04")


def test_an_echo_never_puts_a_password_in_the_log(tmp_path, campaign):
    wire = linked(VirtualDeck(tmp_path / "deck"), campaign).seat.wire
    wire.ask(messages.PAIR, ["41", "7365637265743132", "00" * 32, 1])
    echo = wire.poll(10)
    wire.feed(b">>> " + echo)
    assert b"7365637265743132" in echo
    assert "736563" not in "".join(wire.log)


def test_every_character_crosses_the_wire_as_printable_bytes(rig, campaign):
    hands, sent, transfer = linked(rig, campaign), [], rig.transfer
    rig.transfer = lambda data: sent.append(data) or transfer(data).replace(b"\n", b"\r\n")
    for start in (0, 128):
        name = "".join(map(chr, range(start, start + 128)))
        hands.seat.wire.ask(messages.RENAME, [name])
        hands.wait_until(lambda name=name: hands.seat.name == name, "the name to come back")
    assert re.fullmatch(rb"[ -~\n]+", b"".join(sent))


@pytest.mark.parametrize(("window", "overflows"), [(channel.WINDOW, False), (600, True)])
def test_the_window_keeps_a_busy_decks_buffer_from_overflowing(rig, campaign, monkeypatch, window, overflows):
    monkeypatch.setattr(channel, "WINDOW", window)
    monkeypatch.setattr("jackpoint.virtual.hands._TAP_MS", 120)  # outlasts an erase for the scenario
    hands = linked(rig, campaign)
    sample.play(hands, "pick Practice")
    hands.seat.stage(campaign.scenarios.compile(campaign.scenarios.add(sample.SOURCE, "sample").name))
    sample.play(hands, ROLL)
    hands.wait_until(lambda: not hands.seat.wanted, "the scenario")
    assert bool(rig.uart.dropped) == overflows


def test_half_a_frame_holds_up_no_button_and_no_later_frame(rig, campaign):
    sample.play(Hands(rig), "pick Practice")
    rig.transfer(frames.pack(frames.TO_DECK, 0, frames.HELLO, 0, 0, 0, b"00000000")[:14])
    rig.run(50)
    before = rig.screen.cursor
    rig.set_button(DOWN, True)
    rig.run(40)
    assert rig.screen.cursor == before + 1
    hands = Hands(rig, Seat(campaign))
    hands.wait(200)
    assert hands.seat.channel.up


def test_ctrl_c_ends_the_program_at_any_moment_and_the_run_is_kept(rig, campaign):
    sample.play(Hands(rig), f"pick Practice, {ROLL}")
    for steps in (1, 3, 8, 15, 25, 40, 60, 90, 130):
        rig.power_on()
        seat = Seat(campaign)
        for step in range(steps):
            rig.set_button(OK, step % 20 > 9)
            rig.step()
            seat.feed(rig.transfer(seat.poll(5)))
        rig.interrupt()
        with pytest.raises(Crash, match="KeyboardInterrupt"):
            rig.step()
        rig.set_button(OK, False)
        rig.power_on()
        hands = linked(rig, campaign)
        hands.wait_until(lambda hands=hands: hands.seat.run and hands.seat.run.length, "the run")
        hands.wait(200)
        assert not hands.seat.warnings
    assert "/data/crash" not in rig.flash.files()


def test_after_ctrl_c_only_the_flash_is_mounted(rig):
    main = firmware.image()["main.py"].replace(b"loop.run()", b"try: loop.run()\n    finally: os.chdir('/_')")
    rig.flash.install({"main.py": main})
    rig.power_on()
    rig.run(1000)
    rig.interrupt()
    with pytest.raises(Crash, match="ENOENT"):
        rig.step()


class Unread(Uart):
    """USB on the chip, with nobody reading: a write waits, and then is lost."""

    def __init__(self, wait_us):
        super().__init__()
        self.wait_us, self.writes = wait_us, 0

    def transmit(self, data, now):
        self.writes += 1
        return self.wait_us


@pytest.mark.parametrize("wait_ms", [16, 200, 500], ids=["bridge", "usb-serial-jtag", "cdc"])
def test_the_deck_soon_stops_writing_to_a_laptop_that_has_stopped_reading(rig, campaign, wait_ms):
    hands = linked(rig, campaign)
    sample.play(hands, "pick Practice, pick Iridium Prime")
    rig.set_button(OK, True)
    hands.wait(60)
    rig.uart = Unread(1000 * wait_ms)
    rig.set_button(OK, False)
    rig.run(3000)
    writes = rig.uart.writes
    assert 0 < writes * wait_ms <= channel.QUIET_MS + wait_ms
    sample.play(Hands(rig), "read, pick Iridium Prime, ok, expect You are in")
    assert rig.uart.writes == writes


def test_a_modems_commands_get_no_answer_and_spoil_nothing(rig, campaign):
    rig.run(500)
    rig.transfer(b"AT\rAT\rAT+GCAP\r\n\x7e\x00\x78\xf0\x7e" * 8)
    rig.run(300)
    assert rig.transfer(b"") == b""
    assert linked(rig, campaign).seat.channel.connections == 1
