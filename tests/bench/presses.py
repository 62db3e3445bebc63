"""Button presses in the SR3 sample, by a player who knows the menus. Reading a result counts too."""

import statistics

from jackpoint.campaign.store import Campaign
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import turns
from tests.bench.measure import Measure
from tests.support import sample
from tests.support.thumbs import Thumbs

SEEDS = range(15)
# The first of these that the menus offer is the next thing to do.
STEAL = (
    ("Again: Attack",),
    ("Killer", "Attack"),
    ("Manifest", "Decrypt File"),
    ("Manifest", "Download"),
    ("Again",),
    ("Search", "The manifest"),
    ("Pier 9",),
    ("Tacoma LTG",),
    ("Seattle RTG",),
    ("Iridium Prime", "Portable"),
    ("Iridium Prime",),
)


def _next_move(thumbs):
    state = thumbs.state
    manifest = sum(thing.marks for thing in state.things if thing.name == "Manifest 4471")
    if state.agenda:
        return ()
    if manifest & (marks.COPIED | marks.GONE):
        return "JACK", "Graceful Logoff"
    if manifest & marks.MOVING:
        return ("Wait",)
    return next(move for move in STEAL if thumbs.can(*move))


def _in_the_sample(folder, seed, play):
    with Campaign.create(folder / f"campaign-{seed}", "Bench") as campaign:
        thumbs = Thumbs(sample.plug_in(VirtualDeck(folder / f"deck-{seed}", seed), campaign))
        sample.play(thumbs.hands, f"pick {sample.NAME}")
        return play(thumbs)


def _steal(thumbs):
    while not thumbs.state.over:
        thumbs.do(*_next_move(thumbs))
    return thumbs.hands.presses


def _linger_and_fight(thumbs):
    """The presses from the top menu to the roll, for each attack and each repeat."""
    attacks, repeats = [], []
    while thumbs.state.system.realm != marks.HOST:
        thumbs.do(*_next_move(thumbs))
    while not attacks and not thumbs.state.over:
        if thumbs.state.agenda:
            thumbs.answer()
        elif foes := turns.attackers(thumbs.state):
            attacks.append(thumbs.do(thumbs.name(foes[0]), "Attack"))
        elif thumbs.can("Again"):
            repeats.append(thumbs.do("Again"))
        else:
            thumbs.do("This system", "Analyze Security")
    thumbs.answer()
    if thumbs.can("Again"):
        repeats.append(thumbs.do("Again"))
    return attacks, repeats


def presses(folder):
    """A repeat also counts the press that closes the last result."""
    steals = [_in_the_sample(folder / "steal", seed, _steal) for seed in SEEDS]
    fights = [_in_the_sample(folder / "fight", seed, _linger_and_fight) for seed in SEEDS[:5]]
    attacks, repeats = ([count for fight in fights for count in fight[part]] for part in (0, 1))
    return [
        Measure("Presses: a quiet datasteal, median", statistics.median(steals), 50, None, "presses"),
        Measure("Presses: an attack on visible IC, most", max(attacks), 3, None, "presses"),
        Measure("Presses: repeating a test, most", 1 + max(repeats), 2, None, "presses"),
    ]


MEASUREMENTS = (presses,)
