"""The bits of `Thing.marks`, and SR6's fixed numbers."""

from typing import Final

from jackpoint_rules.building import inline
from jackpoint_rules.kit import marks as kit
from jackpoint_rules.kit.words import VERB, WATCH
from jackpoint_rules.sr6.words import sheet

KNOWN: Final = kit.KNOWN
ANALYZED: Final = kit.ANALYZED
REAL_DICE: Final = kit.REAL_DICE
SILENT: Final = 16
BUYS_HITS: Final = 32
RESEARCHED: Final = 64
PHYSICAL: Final = 128  # a host's camera or lock, which can be seen from outside
BROADCAST: Final = 256  # its host shows it to the outside
OFF: Final = 512
CROWDED: Final = 1024
ALARMED: Final = 2048
GUARDED: Final = 4096  # the GM says whether the decker gets in
READABLE: Final = 8192  # an icon that has contents
HAS_FEED: Final = 16384
WORKABLE: Final = 32768  # a device that has settings
FAKEABLE: Final = 65536  # one of which is Edit File's

# A host's levels of alert.
SIGHTED: Final = 1
FULL_ALARM: Final = 2

HIT: Final = 5
TURN: Final = 3  # seconds
HOUR: Final = 3600
HOURS_VISIBLE: Final = 12
MOST_PERSONAS: Final = 20000  # so that two percentile dice can pick any turn of a patrol's round
UNROLLED: Final = -1
RETRY: Final = -2  # dice, for each failure in a row
FRESH_START: Final = 600  # a wait of this many seconds ends that
AIMED_TESTS: Final = (sheet.STUDY, *sheet.OPERATIONS, WATCH, VERB)  # the verbs that roll against one thing

# What Wait offers, and the seconds that each takes. A command gives the place of one in this order.
WAITS: Final = {
    sheet.A_TURN: TURN,
    sheet.A_MINUTE: 60,
    sheet.TEN_MINUTES: 600,
    sheet.AN_HOUR: HOUR,
    sheet.HALF_A_DAY: 12 * HOUR,
}


@inline
def seconds_visible(net_hits: int) -> int:
    """How long something stays in sight once it is spotted, whichever side spots it."""
    return (HOURS_VISIBLE + net_hits) * HOUR
