"""Says how the things of a system are known from one run to the next."""

from collections.abc import Callable, Iterator, Sequence

from jackpoint.base import names
from jackpoint.games.story import memory
from jackpoint.games.story.memory import About
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.words import settings

KINDS = {marks.FILE: memory.FILE, marks.SLAVE: memory.DEVICE, marks.LINK: memory.WAY}
RATINGS = ("Access", "Control", "Index", "Files", "Slave", "Security")
"""In the order of `System.seen`."""
ORDERS = {
    settings.DEFENCE: "Defence",
    settings.NEWER_DEFENCE: "Defence by half or by asking",
    settings.POOL_ORDER: "Pool dice",
    settings.SUPPRESSION: "Suppress",
    settings.IMPROVISING: "Improvise",
    settings.REROLLS: "Karma",
    settings.REAL_DICE: "Real dice",
}
FOR_GOOD = 1 << 29
"""The second until which a host that the GM has removed is down."""
REMOVED = "removed"
"""The value of a CHANGE. That of an addition is a table."""

_SEARCHES = {marks.SEEKS_FILE: 0, marks.SEEKS_SLAVE: 1, marks.SEEKS_NODE: 2, marks.SEEKS_PAYDATA: 3}


def findable(
    host: str, things: Sequence[Thing], spelled: Callable[[str], str] = str
) -> Iterator[tuple[About, Thing]]:
    """Its files, devices and ways. A trap door is another way than a link to the same system."""
    named = [each for each in things if each.kind in KINDS and isinstance(each.name, str)]
    nths = memory.counted((each.kind, names.key(spelled(each.name)), each.subsystem) for each in named)
    for thing, nth in zip(named, nths, strict=True):
        yield About(memory.FOUND, host, KINDS[thing.kind], spelled(thing.name), thing.subsystem + nth), thing


def searches(
    host: str, things: Sequence[Thing], spelled: Callable[[str], str] = str
) -> Iterator[tuple[About, Thing]]:
    """Those that can be spent, which asking the GM cannot."""
    for thing in (each for each in things if each.kind == marks.TOPIC):
        nth = next(nth for seeks, nth in _SEARCHES.items() if thing.marks & seeks)
        if isinstance(thing.name, str):
            yield About(memory.SPENT, host, "", spelled(thing.name), nth), thing
        elif thing.marks & marks.SEEKS_PAYDATA:
            yield About(memory.SPENT, host, "", "Paydata", nth), thing


def closing(host: str) -> About:
    return About(memory.CHANGE, host, "", "The whole host")


def rating(host: str, index: int) -> About:
    return About(memory.LEARNT, host, "", RATINGS[index])


def order(word: int) -> About:
    return About(memory.ORDER, None, "", ORDERS[word])
