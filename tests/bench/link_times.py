"""Modelled times over USB at 115200 baud."""

import contextlib
import tomllib

import tomli_w

from jackpoint.campaign.store import FILE, Campaign
from jackpoint.table.seat import Seat
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from tests.bench import stopwatch
from tests.bench.measure import Measure
from tests.support import sample

WAITING = 100
HOSTS = 5


@contextlib.contextmanager
def _board(folder, board, files=None):
    with stopwatch.same_names(folder), stopwatch.Timed(folder / "rig", board) as rig:
        rig.flash.install(files or {})
        rig.power_on()
        rig.run(15_000)
        yield rig


def _seconds_until(hands, done):
    start = hands.device.moment
    hands.wait_until(done, "the link")
    return round((hands.device.moment - start) / 1e6, 2)


def _measure(name, trial, budget, folder):
    return [
        Measure(f"{board}: {name}", trial(folder / board, board), budget, None, "s, modelled")
        for board in stopwatch.BOARDS
    ]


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

    def trial(place, board):
        with _board(place, board, sample.saved(folder / "data")) as rig:
            (place / FILE).write_bytes(backup)
            with Campaign(place) as campaign:
                seat = Seat(campaign)
                return _seconds_until(Hands(rig, seat), lambda: seat.run and seat.run.length == last)

    return _measure(f"reconnect and catch up, {WAITING} System Tests waiting", trial, 3, folder)


def sending(folder):
    """The sample, with its host five times over."""
    data = tomllib.loads(sample.SOURCE)
    data["systems"] += [data["systems"][-1] | {"name": f"Pier {number}"} for number in range(1, HOSTS)]

    def trial(place, board):
        with _board(place, board) as rig, Campaign.create(place / "campaign", "Bench") as campaign:
            hands = Hands(rig, seat := Seat(campaign))
            hands.wait(3000)
            seat.stage(campaign.scenarios.compile(campaign.scenarios.add(tomli_w.dumps(data), "five").name))
            return _seconds_until(hands, lambda: not seat.wanted)

    return _measure("send a five-host scenario", trial, 5, folder)


MEASUREMENTS = (catching_up, sending)
