"""Button presses in the SR3 sample, by a player who knows the menus. Reading a result counts too."""

import statistics

from jackpoint.campaign.store import Campaign
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_deck.buttons import OK
from jackpoint_rules.contract import FLAGS, PHRASE, ROLL
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import turns
from jackpoint_rules.sr3.words import ops
from tests.bench.measure import Measure
from tests.support import sample
from tests.support.thumbs import Thumbs

SEEDS = range(15)
# The first of these that the menus offer is the next thing to do.
STEAL = (
    ("Again: Attack",),
    ("Killer", "Attack"),
    ("Unknown IC", "Attack"),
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


def _manifest(state):
    return sum(thing.marks for thing in state.things if thing.name == "Manifest 4471")


def _next_move(thumbs):
    state = thumbs.state
    manifest = _manifest(state)
    if state.agenda:
        return ()
    if manifest & (marks.COPIED | marks.GONE):
        return "JACK", "Graceful Logoff"
    if manifest & marks.MOVING:
        return ("Wait",)
    return next(move for move in STEAL if thumbs.can(*move))


def _in_the_sample(folder, seed, play, source=sample.SOURCE):
    with Campaign.create(folder / f"campaign-{seed}", "Bench") as campaign:
        thumbs = Thumbs(sample.plug_in(VirtualDeck(folder / f"deck-{seed}", seed), campaign, source))
        sample.play(thumbs.hands, "until GOALS: ok")
        return play(thumbs)


def _follow(thumbs):
    """One move of a player who takes what a card or a form offers, and knows what to pick in a menu."""
    hands = thumbs.hands
    if hands.screen.cursor is None or hands.screen.hints or thumbs.state.agenda:
        hands.press(OK)
    else:
        thumbs.open(*_next_move(thumbs))
    hands.wait(200)  # for the companion's mirror


def _steal(thumbs):
    """From the end of the briefing, so the goals count too."""
    hands, start = thumbs.hands, thumbs.hands.presses
    while not _manifest(thumbs.state) & (marks.COPIED | marks.GONE):
        _follow(thumbs)
    while not thumbs.state.over:
        if thumbs.state.agenda:
            hands.press(OK)
        else:
            thumbs.open("JACK", "Graceful Logoff")
            hands.press(OK)
        hands.wait(200)
    return hands.presses - start


def _first_fight(thumbs):
    """The presses from the first sight of an IC to its crash, and how many attacks that took."""
    hands, attacks = thumbs.hands, set()
    while thumbs.state.system.realm != marks.HOST:
        _follow(thumbs)
    while not hands.screen.shows("closes in"):
        if hands.screen.cursor is None:
            hands.turn_page()
        elif thumbs.state.agenda or hands.screen.hints:
            hands.press(OK)
        else:
            thumbs.open("This system", "Analyze Security")
        hands.wait(200)
    start = hands.presses
    while not hands.screen.shows("crashes"):
        _follow(thumbs)
    for record in hands.seat.campaign.journals.records(hands.seat.playing):
        attacks |= {
            (record.number, place) for place, event in enumerate(record.events) if _is_an_attack(event)
        }
    return hands.presses - start, len(attacks)


def _is_an_attack(event):
    return event[FLAGS] & ROLL and event[PHRASE][0] == ops.STRIKE


def _linger_and_fight(thumbs):
    """The presses from the top menu to the roll, for each attack and each repeat."""
    attacks, repeats = [], []
    sample.play(thumbs.hands, "read")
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


def datasteals(folder, seeds=SEEDS):
    return [_in_the_sample(folder / "steal", seed, _steal) for seed in seeds]


def two_attack_fights(folder, seeds=SEEDS):
    """With Karma to spend, so that its offers count, and with an attack that is too weak to need only one."""
    source = sample.SOURCE.replace('damage = "S"', 'damage = "M"').replace(
        "computer = 6", "computer = 6\nkarma = 3"
    )
    fights = [_in_the_sample(folder / "first", seed, _first_fight, source) for seed in seeds]
    return [presses for presses, attacks in fights if attacks == 2]


def presses(folder):
    """A repeat also counts the press that closes the last result."""
    fights = [_in_the_sample(folder / "fight", seed, _linger_and_fight) for seed in SEEDS[:5]]
    attacks, repeats = ([count for fight in fights for count in fight[part]] for part in (0, 1))
    return [
        Measure(
            "Presses: IC crashed in two attacks, most", max(two_attack_fights(folder)), 8, None, "presses"
        ),
        Measure(
            "Presses: a quiet datasteal, median", statistics.median(datasteals(folder)), 22, None, "presses"
        ),
        Measure("Presses: an attack on visible IC, most", max(attacks), 3, None, "presses"),
        Measure("Presses: repeating a test, most", 1 + max(repeats), 2, None, "presses"),
    ]


MEASUREMENTS = (presses,)
