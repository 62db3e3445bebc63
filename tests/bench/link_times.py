"""Modelled times over USB at 115200 baud. The board's processor time passes on the rig's clock."""

import contextlib
import statistics
import tomllib

import tomli_w

from jackpoint.campaign.store import FILE, Campaign
from jackpoint.rig import memory
from jackpoint.rig.rig import Rig
from jackpoint.table.seat import Seat
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from tests.bench.board_times import PYSTONES, REPEATS, calibrated
from tests.bench.measure import Measure
from tests.support import sample

WAITING = 100
HOSTS = 5


@contextlib.contextmanager
def _board(folder, files=None):
    with Rig(folder, memory=memory.ESP32) as rig:
        rig.flash.install(files or {})
        rig.power_on()
        rig.run(3000)
        yield rig


def _seconds_until(hands, done, processor):
    rig = hands.device
    rig.slowdown, start = processor, rig.now
    hands.wait_until(done, "the link")
    return (rig.now - start) / 1e6


def _measure(name, trial, budget, folder):
    """A trial is too long to escape this machine's hiccups, so it is calibrated by the mean.

    The baseline is the wire and the flash alone.
    """
    results, wire = [], round(trial(folder / "wire", 0), 2)
    for board, pystones in PYSTONES.items():
        trials = (
            trial(folder / f"{board}{n}", calibrated(statistics.mean) / pystones) for n in range(REPEATS)
        )
        results.append(
            Measure(f"{board}: {name}", round(statistics.median(trials), 2), budget, wire, "s, modelled")
        )
    return results


def catching_up(folder):
    deck = VirtualDeck(folder / "data", sample.SEED)
    with Campaign.create(folder / "campaign", "Bench") as campaign:
        hands = sample.plug_in(deck, campaign, tomli_w.dumps(sample.QUIET))
        sample.play(hands, sample.TO_THE_HOST)
        hands.wait(1000)
        last = hands.seat.run.length + WAITING
        backup = campaign.db.serialize()
    sample.play(hands := Hands(deck), "pick This system, pick Analyze Security, ok, read")
    while deck.deck.store.game.records < last:
        sample.play(hands, "pick Again, read")

    def trial(place, processor):
        with _board(place, sample.saved(folder / "data")) as rig:
            (place / FILE).write_bytes(backup)
            with Campaign(place) as campaign:
                seat = Seat(campaign)
                return _seconds_until(
                    Hands(rig, seat), lambda: seat.run and seat.run.length == last, processor
                )

    return _measure(f"reconnect and catch up, {WAITING} System Tests waiting", trial, 3, folder)


def sending(folder):
    """The sample, with its host five times over."""
    data = tomllib.loads(sample.SOURCE)
    data["systems"] += [data["systems"][-1] | {"name": f"Pier {number}"} for number in range(1, HOSTS)]

    def trial(place, processor):
        with _board(place) as rig, Campaign.create(place / "campaign", "Bench") as campaign:
            hands = Hands(rig, seat := Seat(campaign))
            hands.wait(3000)
            seat.stage(campaign.scenarios.compile(campaign.scenarios.add(tomli_w.dumps(data), "five").name))
            return _seconds_until(hands, lambda: not seat.wanted, processor)

    return _measure("send a five-host scenario", trial, 5, folder)


MEASUREMENTS = (catching_up, sending)
