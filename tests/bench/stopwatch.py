"""A rig whose clock charges for counted instructions, and a player who presses at a person's pace.

Nothing here depends on this machine's speed, so two runs give the same times.
"""

import contextlib
import functools
import random
import socket
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple
from unittest import mock

from jackpoint.build import firmware, micropython
from jackpoint.campaign.store import Campaign
from jackpoint.rig import memory, speed
from jackpoint.rig.memory import Memory
from jackpoint.rig.wireless import WirelessRig
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import DOWN, HOLD_MS, JACK, OK, UP
from tests.support import radio, two_areas

UNIT = "ms, modelled"
TAP_MS = 100
MOVE_MS = 250
"""From one press of UP or DOWN to the next."""
AIM_MS = 500
"""From the last of those to any other button."""
LOOK_MS = 1000
"""At any other new screen, once it has stopped moving."""
BEFORE_A_RUN_MS = 10_000

_FIRST_PORT = 18741
_PAGE = 128
_AT_WORK_US = 30_000
_IN_ONE_GO_US = 6000  # between the ends of two pages, each of which takes 3 ms
_A_SCREEN = 3  # pages. Fewer are only a sign that the deck is at work


class Board(NamedTuple):
    mhz: int
    memory: Memory


BOARDS = {
    "ESP32": Board(240, memory.ESP32),
    "C3": Board(160, memory.ESP32),
    "S3": Board(240, memory.WITH_PSRAM),
}


class Timed(WirelessRig):
    """It notes when pixels reach the panel, when the flash is written and when the firmware rests."""

    def __init__(self, folder, board, **options):
        self.fastest_mhz = BOARDS[board].mhz
        super().__init__(folder, micropython.counting(), memory=BOARDS[board].memory, **options)

    def _command(self, interpreter, program):
        """Addresses change a collection by a few instructions, and in time that moves a heartbeat."""
        return ["setarch", "--addr-no-randomize", *super()._command(interpreter, program)]

    def power_on(self):
        self.processor.fastest_mhz = self.fastest_mhz
        self.pixels, self.pages, self.writes, self.rested, self.worked = [], [], [], 0, 0
        super().power_on()

    def step(self, heap_report=0):
        sent, writes, before = self.panel.bus_bytes, self.flash.writes, self.now
        super().step(heap_report)
        if self.panel.bus_bytes > sent + 8:  # more than a command
            self.pixels.append(self.now)
        if self.panel.bus_bytes > sent + _PAGE:
            self.pages.append(self.now)
        if self.flash.writes > writes:
            self.writes.append(self.now)
        if self.idle:
            self.rested = self._called
        if self._called - before > _AT_WORK_US:
            self.worked = self._called

    @property
    def moment(self):
        """The time for those outside. The firmware may have worked on past it."""
        return self._until

    def bursts(self, since):
        """The times of the pages sent since then, in groups that were sent in one go."""
        found = []
        for time in self.pages:
            if time > since:
                if not found or time - found[-1][-1] > _IN_ONE_GO_US:
                    found.append([])
                found[-1].append(time)
        return found

    def screen_after(self, since):
        """When the first new screen was whole on the panel, if one has been."""
        return next((burst[-1] for burst in self.bursts(since) if len(burst) >= _A_SCREEN), None)


class Press(NamedTuple):
    """Times are in milliseconds, from the moment at which the button acts."""

    kind: str
    first_pixels: float
    drawn: float
    saved: float | None
    at: int


class Player(Hands):
    def __init__(self, rig, device, seat=None):
        super().__init__(device, seat)
        self.rig, self.timed, self._moved = rig, [], False

    def _wait_out(self, since, milliseconds):
        self.wait_until(lambda: self.rig.moment >= since() + 1000 * milliseconds, "the player")

    def settle(self):
        rig, start = self.rig, self.rig.moment
        self.wait_until(lambda: rig.rested > start, "the deck to rest")
        self._wait_out(lambda: max(start, *rig.pixels[-1:]), BEFORE_A_RUN_MS // 2)

    def _records(self):
        run = self.seat and self.seat.run
        return (self.seat.playing, run.length) if run else None

    def press(self, button, hold=False):
        rig, before, records = self.rig, self.screen, self._records()
        moves = button in (UP, DOWN) and before.cursor is not None
        self.wait((AIM_MS - MOVE_MS) * (self._moved and not moves))
        down = rig.moment
        self.device.set_button(button, True)
        self.wait(HOLD_MS + MOVE_MS if hold else TAP_MS)
        acts = down + 1000 * HOLD_MS if hold else rig.moment if button in (OK, JACK) else down
        self.device.set_button(button, False)
        self.wait_until(lambda: self._has_answered(acts, moves), "an answer")
        if moves:
            self._wait_out(lambda: down, MOVE_MS)
            self._wait_out(lambda: rig.pages[-1], 20)
        else:
            self._wait_out(lambda: max(acts, *rig.pixels[-1:]), LOOK_MS)
        self._note(down, acts, moves, before, records)
        self._moved = moves
        self.presses += 1
        self.after_press(button)

    def _has_answered(self, acts, moves):
        """A press that the deck was too busy to see is played back after a short rest."""
        rig = self.rig
        bursts = rig.bursts(acts)
        bursts = [burst for burst in bursts if len(burst) > 1]  # and not only the mark going
        if bursts and (moves or rig.rested > bursts[0][-1]):
            return True
        return rig.rested - max(acts, rig.worked) > 1000 * LOOK_MS

    def _note(self, down, acts, moves, before, records):
        rig, saved, now = self.rig, None, self._records()
        bursts = rig.bursts(acts)
        if not bursts:  # the press changed nothing
            return
        if now != records:
            kind = "roll" if records and now[0] == records[0] else "start"
            written = [time for time in rig.writes if time > acts]
            drawn = rig.screen_after(written[0]) or bursts[-1][-1]
            saved = (max(time for time in written if time < drawn) - acts) / 1000
        elif moves:
            drawn = bursts[0][-1]
            kind = "dial" if before.hints.get("OK") else "scroll" if len(bursts[0]) > 4 else "cursor"
        else:
            drawn = rig.screen_after(acts) or bursts[0][-1]
            kind = "card" if self.screen.cursor is None else "menu"
        first = next(time for time in rig.pixels if time > down)
        self.timed.append(Press(kind, max(0, first - acts) / 1000, (drawn - acts) / 1000, saved, acts))


def in_parallel(work, folder, cases):
    """`work(folder, *case)` for each. One run of a case is enough, since another would take the same time."""
    firmware.image()
    speed.instructions_in_a_pystone()
    folders = [folder / str(number) for number in range(len(cases))]
    with ProcessPoolExecutor() as pool:
        return dict(zip(cases, pool.map(work, folders, *zip(*cases, strict=True)), strict=True))


def _port_for(folder):
    """Cases that run together have folders with different numbers."""
    first = _FIRST_PORT + (int(folder.name) if folder.name.isdigit() else 0)
    for port in range(first, first + 1000, 100):
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("no port is free")


@contextlib.contextmanager
def same_names(folder):
    """Other names would be slightly other work, and that can move a collection from one press to the next."""
    chance = random.Random(0)
    with (
        mock.patch("secrets.token_hex", lambda size: chance.randbytes(size).hex()),
        mock.patch("os.urandom", chance.randbytes),
        mock.patch.object(radio, "free_port", functools.partial(_port_for, folder)),
    ):
        yield


@contextlib.contextmanager
def paired(folder, board, seed, **options):
    with same_names(folder), radio.paired(folder / "rig", board, kind=Timed, seed=seed, **options) as rig:
        yield rig


def presses(folder, board, scenario, watch=lambda player: None, **options):
    """Each press of one of `two_areas.SCENARIOS`, played to its end over Wi-Fi."""
    seed, play = two_areas.SCENARIOS[scenario]()
    with (
        paired(folder, board, seed, **options) as rig,
        Campaign.create(folder / "campaign", "Bench") as campaign,
        contextlib.closing(radio.OverWifi(rig)) as device,
    ):
        player = Player(rig, device)
        device.hands = player
        play(device, campaign, lambda hands: watch(player))
        assert campaign.journals.latest(1)[0].ended
        assert rig.most_areas <= 2 or BOARDS[board].memory is not memory.ESP32
        return player.timed
