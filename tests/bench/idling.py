"""What a deck allocates while nobody touches it, with a link or the radio up."""

from jackpoint.build import micropython
from jackpoint.campaign.store import Campaign
from jackpoint.rig.rig import Rig
from tests.bench.measure import Measure
from tests.support import radio, sample, two_areas

GAP_MS = 300  # less than between two heartbeats, and more than between two checks of the radio
_A_LONG_WAIT_MS = 540_000


def _allocated(rig, hands, milliseconds):
    before = rig.allocated()
    hands.wait(milliseconds)
    return rig.allocated() - before


def _between_heartbeats(rig, hands):
    hands.wait(3000)
    total = 0
    for _ in range(5):
        hands.wait_until(lambda: hands.seat.channel.heard_ms == 0, "a heartbeat")
        total += _allocated(rig, hands, GAP_MS)
    return total


def idle_on_a_link(folder):
    """A tick that answers a heartbeat is not idle."""
    interpreter = micropython.growing()
    with Campaign.create(folder / "campaign", "Bench") as campaign:
        with Rig(folder / "usb", interpreter, seed=sample.SEED) as rig:
            usb = _between_heartbeats(rig, sample.plug_in(rig, campaign))
        with (
            radio.paired(folder / "wifi", interpreter, seed=sample.SEED) as rig,
            radio.plugged_in(rig, campaign) as hands,
        ):
            wifi = _between_heartbeats(rig, hands)
    return [
        Measure(f"Idle between heartbeats, {link}: allocation", allocated, 0, None, "bytes")
        for link, allocated in (("USB", usb), ("Wi-Fi", wifi))
    ]


def waiting_for_a_call(folder):
    """It allocates as it checks its address, several heaps' worth in all. None of that may stay."""
    with two_areas.deck(folder, sample.SEED) as rig:
        rig.nap_ms = 250
        rig.run(30_000)
        live, areas = rig.heap(), rig.most_areas
        rig.run(_A_LONG_WAIT_MS)
        grown = max(0, rig.heap() - live), rig.most_areas - areas
    return [
        Measure(f"Waiting 9 minutes for a Wi-Fi call: growth of {what}", value, 0, None, unit)
        for value, (what, unit) in zip(grown, (("what is live", "bytes"), ("the heap", "areas")), strict=True)
    ]


MEASUREMENTS = (idle_on_a_link, waiting_for_a_call)
