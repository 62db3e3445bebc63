"""Modelled board times: the rig's hardware clock, plus processor time scaled to each board's speed.

The firmware's processor time is scaled some hundreds of times, and so is any hiccup of this machine. Each
press is therefore played several times over, with the same dice, and its quickest time is kept.
"""

import functools
import subprocess
from typing import NamedTuple

from jackpoint.build import micropython
from jackpoint.campaign.store import Campaign
from jackpoint.rig import memory
from jackpoint.rig.parts import Switches
from jackpoint.rig.rig import Rig
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import DOWN, OK
from tests.bench import baselines
from tests.bench.measure import Measure, percentile
from tests.support import heaviest, sample

PYSTONES = {"ESP32": 900, "C3": 600}
"""A second, at the clocks that the firmware sets: 240 MHz and 160."""
REPEATS = 5
# What the loop below is worth in passes of pystone_lowmem, on the interpreter with a board's heap.
PYSTONES_IN_A_LOOP = 2750
CALIBRATION = """
import time
def work(items, n):
    for i in range(n):
        items[i & 7] = len(str(i)) + items[i + 1 & 7] % 5
def once():
    start = time.ticks_us()
    work([0] * 8, 20000)
    return time.ticks_diff(time.ticks_us(), start)
print(*[once() for _ in range(30)])
"""


@functools.cache
def speed():
    """This machine's pystones a second, taken over some seconds: a slow spell would flatter the board."""
    return max(calibrated(min) for _ in range(25))


def calibrated(pick):
    """`pick` chooses among the loop's times as the measurement does among its own."""
    interpreter = micropython.growing()
    took = pick(map(int, subprocess.check_output([*interpreter.command, "-c", CALIBRATION]).split()))
    return PYSTONES_IN_A_LOOP * 1e6 / took


class Took(NamedTuple):
    """Microseconds. The quickest of several is the one with the least processor time."""

    processor: int
    hardware: int

    def __sub__(self, start):
        return Took(self.processor - start.processor, self.hardware - start.hardware)

    def ms(self, board):
        return (self.hardware + self.processor * speed() / PYSTONES[board]) / 1000


def clock(rig):
    return Took(rig.cpu_us, rig.now)


def time_until(rig, progress):
    """From now to the last moment at which `progress()` changes before the firmware goes idle."""
    start, last, seen = clock(rig), None, progress()
    for _ in range(100_000):
        rig.step()
        if seen != (seen := progress()):
            last = clock(rig)
        if last and rig.idle:
            return last - start
    raise AssertionError("nothing happened")


def share_ms(times, share, board):
    return round(percentile([took.ms(board) for took in times], share), 1)


def quickest(trial, folder):
    return [min(times) for times in zip(*(trial(folder / str(n)) for n in range(REPEATS)), strict=True)]


def _moves(folder, files=None):
    with Rig(folder, seed=sample.SEED, files=files, memory=memory.ESP32) as rig:
        hands, times = Hands(rig), []
        sample.play(hands, "pick Practice")
        for _ in range(27):
            cursor = rig.screen.cursor
            rig.switches.down |= DOWN
            took = time_until(rig, lambda: rig.panel.bus_bytes)
            rig.switches.down = 0
            hands.settle()
            times.append((rig.screen.cursor <= cursor, took))
        return times


def moves(folder):
    ours = quickest(_moves, folder)
    redrawn = quickest(functools.partial(_moves, files=baselines.full_frames()), folder / "redrawn")
    results = []
    # A jump to the top counts as a scroll.
    for name, wanted, budget in (("cursor move", False, 30), ("scroll", True, 60)):
        for board in PYSTONES:
            took, theirs = (
                share_ms([one for scrolled, one in each if scrolled == wanted], 0.95, board)
                for each in (ours, redrawn)
            )
            results.append(
                Measure(f"{board}: press to pixels, p95: {name}", took, budget, theirs, "ms, modelled")
            )
    return results


class _Timed(Rig):
    """Times each release of OK to the last write of the record that it causes."""

    def set_button(self, button, down):
        super().set_button(button, down)
        if down or button != OK:
            return
        self.switches = Switches(self.switches.pins)  # a clean edge, so that its time is known
        self.switches.pulled_up.update(self.switches.pins)
        start, writes, saved = clock(self), self.flash.writes, None
        while not self.idle or self.now < self._until + 10_000:
            shown = self.panel.bus_bytes
            self.step()
            if writes != (writes := self.flash.writes):
                saved = clock(self)
            if saved and shown != self.panel.bus_bytes:
                self.times.append(saved - start)
                break
        self._until = self.now


def _sample(rig, campaign):
    sample.play(sample.plug_in(rig, campaign))


def _saves(folder, play, seed, heap):
    with (
        Campaign.create(folder / "campaign", "Bench") as campaign,
        _Timed(folder, seed=seed, memory=heap) as rig,
    ):
        rig.times = []
        play(rig, campaign)
        return rig.times[1:]  # the first press starts the run


def saves(folder):
    results = []
    for name, play, seed, heap in (
        ("sample", _sample, sample.SEED, memory.ESP32),
        ("heaviest", heaviest.play, heaviest.SEED, memory.ESP32),
        ("heaviest with PSRAM", heaviest.play, heaviest.SEED, memory.WITH_PSRAM),
    ):
        times = quickest(functools.partial(_saves, play=play, seed=seed, heap=heap), folder / name)
        for figure, share, budget in (("median", 0.5, 150), ("p95", 0.95, 250)):
            for board in PYSTONES if heap is memory.ESP32 else ["ESP32"]:
                title = f"{board}: press to saved result, {name}, {figure}"
                results.append(
                    Measure(title, round(share_ms(times, share, board)), budget, 80, "ms, modelled")
                )
    return results


def long_run(folder, records):
    """A virtual deck that has played this many records, most of them waiting in the host."""
    deck = VirtualDeck(folder, sample.SEED)
    hands = Hands(deck)
    sample.play(hands, sample.TO_THE_HOST.replace("pick Cold Storage", "pick Practice"))
    while deck.deck.store.game.records < records:
        sample.play(hands, "pick Wait, read")
    return deck


def resuming(folder):
    long_run(folder / "data", 500 + 11)  # the most that can follow a snapshot is 15
    saved = sample.saved(folder / "data")

    def trial(place, **build):
        with Rig(place, micropython.growing(), **build) as rig:
            rig.flash.install(saved)
            rig.power_on()
            took = time_until(rig, lambda: rig.panel.bus_bytes)
            assert rig.screen.shows("Pier 9")
            return [took]

    from_source = functools.partial(trial, files=baselines.from_source(), heap_kb=baselines.SOURCE_HEAP_KB)
    (ours,) = quickest(functools.partial(trial, memory=memory.ESP32), folder)
    (theirs,) = quickest(from_source, folder / "source")
    return [
        Measure(
            f"{board}: start to a resumed run, 500 records in",
            round(ours.ms(board) / 1000, 2),
            3,
            round(theirs.ms(board) / 1000, 2),
            "s, modelled",
        )
        for board in PYSTONES
    ]


MEASUREMENTS = (moves, saves, resuming)
