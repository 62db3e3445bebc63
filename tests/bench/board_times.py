"""Modelled board times: the rig's hardware clock, plus processor time scaled to a slow ESP32.

The firmware's processor time is scaled some hundreds of times, and so is any hiccup of this machine. Each
press is therefore played several times over, with the same dice, and its quickest time is kept.
"""

import functools
import subprocess

from jackpoint.campaign.store import Campaign
from jackpoint.maker import micropython
from jackpoint.sim.hands import Hands
from jackpoint.sim.rig.parts import Switches
from jackpoint.sim.rig.rig import HEAP_KB, Rig
from jackpoint.sim.virtual import VirtualDeck
from jackpoint_deck.buttons import DOWN, OK
from tests.bench import baselines
from tests.bench.measure import Measure, percentile
from tests.support import heaviest, sample

BOARD_PYSTONES = 600
REPEATS = 5
ROOMY_KB = 400
# What the loop below is worth in passes of pystone_lowmem, from timing the two in turn on each build.
PYSTONES_IN_A_LOOP = {32: 2150, 64: 2900}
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
def slowdown():
    """Taken over some seconds, since a slow spell of this machine would flatter the board."""
    return max(calibrated(min) for _ in range(25))


def calibrated(pick):
    """`pick` chooses among the loop's times as the measurement does among its own."""
    interpreter = micropython.most_like_a_board()
    took = pick(map(int, subprocess.check_output([*interpreter.command, "-c", CALIBRATION]).split()))
    return PYSTONES_IN_A_LOOP[interpreter.bits] * 1e6 / took / BOARD_PYSTONES


def clock_ms(rig):
    return (rig.now + rig.cpu_us * slowdown()) / 1000


def time_until(rig, progress):
    """From now to the last moment at which `progress()` changes before the firmware goes idle."""
    start, last, seen = clock_ms(rig), None, progress()
    for _ in range(100_000):
        rig.step()
        if seen != (seen := progress()):
            last = clock_ms(rig)
        if last and rig.idle:
            return last - start
    raise AssertionError("nothing happened")


def p95(times):
    return round(percentile(times, 0.95), 1)


def quickest(trial, folder):
    return [min(times) for times in zip(*(trial(folder / str(n)) for n in range(REPEATS)), strict=True)]


def _moves(folder, files=None):
    with Rig(folder, micropython.most_like_a_board(), seed=sample.SEED, files=files) as rig:
        hands, times = Hands(rig), []
        sample.play(hands, "pick Practice")
        for _ in range(27):
            rig.switches.down |= DOWN
            times.append(time_until(rig, lambda: rig.panel.bus_bytes))
            rig.switches.down = 0
            hands.settle()
        return times


def moves(folder):
    ours = quickest(_moves, folder)
    redrawn = quickest(functools.partial(_moves, files=baselines.full_frames()), folder / "redrawn")
    results = []
    # Nine lines: five moves, three scrolls, and a jump to the top, which counts as a scroll.
    for name, presses, budget in (("cursor move", range(5), 30), ("scroll", range(5, 9), 60)):
        took, theirs = (
            p95([ms for n, ms in enumerate(each) if n % 9 in presses]) for each in (ours, redrawn)
        )
        results.append(Measure(f"Press to pixels, p95: {name}", took, budget, theirs, "ms, modelled"))
    return results


class _Timed(Rig):
    """Times each release of OK to the last write of the record that it causes."""

    def set_button(self, button, down):
        super().set_button(button, down)
        if down or button != OK:
            return
        self.switches = Switches(self.switches.pins)  # a clean edge, so that its time is known
        self.switches.pulled_up.update(self.switches.pins)
        start, writes, saved = clock_ms(self), self.flash.writes, None
        while not self.idle or self.now < self._until + 10_000:
            shown = self.panel.bus_bytes
            self.step()
            if writes != (writes := self.flash.writes):
                saved = clock_ms(self)
            if saved and shown != self.panel.bus_bytes:
                self.times.append(saved - start)
                break
        self._until = self.now


def _sample(rig, campaign):
    sample.play(sample.plug_in(rig, campaign))


def _saves(folder, play, seed, heap_kb):
    with (
        Campaign.create(folder / "campaign", "Bench") as campaign,
        _Timed(folder, micropython.most_like_a_board(), heap_kb, seed) as rig,
    ):
        rig.times = []
        play(rig, campaign)
        return rig.times[1:]  # the first press starts the run


def saves(folder):
    results = []
    for name, play, seed, heap_kb in (
        ("sample", _sample, sample.SEED, HEAP_KB),
        ("heaviest", heaviest.play, heaviest.SEED, HEAP_KB),
        (f"heaviest in a heap of {ROOMY_KB} KB", heaviest.play, heaviest.SEED, ROOMY_KB),
    ):
        times = quickest(functools.partial(_saves, play=play, seed=seed, heap_kb=heap_kb), folder / name)
        for figure, share, budget in (("median", 0.5, 150), ("p95", 0.95, 250)):
            took = round(percentile(times, share))
            results.append(
                Measure(f"Press to saved result, {name}, {figure}", took, budget, 80, "ms, modelled")
            )
    return results


def long_run(folder, records):
    """A virtual deck that has played this many records, most of them waiting in the host."""
    deck = VirtualDeck(folder, sample.SEED)
    hands = Hands(deck)
    sample.play(hands, sample.TO_THE_HOST.replace("pick Cold Storage", "pick Practice"))
    while deck.deck.shelf.game.records < records:
        sample.play(hands, "pick Wait, read")
    return deck


def resuming(folder):
    long_run(folder / "data", 500 + 11)  # the most that can follow a snapshot is 15
    saved = sample.saved(folder / "data")

    def trial(place, **build):
        with Rig(place, micropython.most_like_a_board(), **build) as rig:
            rig.flash.install(saved)
            rig.power_on()
            took = time_until(rig, lambda: rig.panel.bus_bytes)
            assert rig.screen.shows("Pier 9")
            return [took]

    from_source = functools.partial(trial, files=baselines.from_source(), heap_kb=baselines.SOURCE_HEAP_KB)
    ours, theirs = (
        round(quickest(*each)[0] / 1000, 2) for each in ((trial, folder), (from_source, folder / "source"))
    )
    return [Measure("Start to a resumed run, 500 records in", ours, 3, theirs, "s, modelled")]


MEASUREMENTS = (moves, saves, resuming)
