"""The budgets that are counts. They are exact, so the tests hold them."""

from jackpoint.build import micropython
from jackpoint.campaign.store import Campaign
from jackpoint.rig.rig import Rig
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import DOWN, OK
from tests.bench.measure import Measure
from tests.support import sample

SAMPLE_HEAP_KB = 80
FULL_FRAME = 1044
_FRAME_BY_PAGES = 8 * 136  # each page has its own address, which the SH1106 needs


def play_sample(folder, heap_kb, watch=lambda rig: None, files=None):
    """Raises Crash if the heap is too small."""
    with (
        Campaign.create(folder / "campaign", "Bench") as campaign,
        Rig(folder / "rig", micropython.growing(), heap_kb, sample.SEED, files=files) as rig,
    ):
        hands = sample.plug_in(rig, campaign)
        hands.after_press = lambda button: watch(rig)
        sample.play(hands)
        return campaign.journals.latest(1)[0]


def wear(folder):
    erases = []
    journal = play_sample(folder, 100, lambda rig: erases.append(rig.flash.erases))
    return [
        # From the first press on, which leaves out making the run's folder.
        Measure(
            "Flash erases per record",
            round((erases[-1] - erases[0]) / journal.length, 2),
            1.2,
            None,
            "erases",
        ),
    ]


def moving_about(folder):
    with Rig(folder, micropython.growing(), seed=sample.SEED) as rig:
        hands, moves, scrolls = Hands(rig), [], []
        sample.play(hands, "pick Practice")
        erases = rig.flash.erases
        for _ in range(8):
            before, row = rig.panel.bus_bytes, rig.screen.cursor
            hands.press(DOWN)
            (moves if rig.screen.cursor > row else scrolls).append(rig.panel.bus_bytes - before)
        before = rig.panel.bus_bytes
        hands.press(OK, hold=True)
        new_screen = rig.panel.bus_bytes - before
        allocated, before = rig.allocated(), rig.panel.bus_bytes
        hands.wait(2000)
        return [
            Measure("Bytes on the bus: cursor move", max(moves), 560, FULL_FRAME, "bytes"),
            Measure("Bytes on the bus: scroll", max(scrolls), 850, FULL_FRAME, "bytes"),
            Measure("Bytes on the bus: a new screen", new_screen, _FRAME_BY_PAGES, FULL_FRAME, "bytes"),
            Measure(
                "Flash erases per menu move",
                (rig.flash.erases - erases) / len(moves + scrolls),
                0,
                None,
                "erases",
            ),
            Measure("Idle for 2 s: allocation", rig.allocated() - allocated, 0, None, "bytes"),
            Measure("Idle for 2 s: bus traffic", rig.panel.bus_bytes - before, 0, None, "bytes"),
        ]


MEASUREMENTS = (wear, moving_about)
