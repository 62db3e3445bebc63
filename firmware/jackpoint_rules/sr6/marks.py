"""The bits of `Thing.marks`, `Thing.options` and `Run.house`, and SR6's fixed numbers."""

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
RATED: Final = 1 << 17  # Study has given its exact rating, and shown any bomb
STUDIED: Final = 1 << 18  # and all its other numbers
DOWN: Final = 1 << 19  # bricked, crashed or erased. It is OFF too
HELD: Final = 1 << 20  # a device that stays as the decker has set it
CONTROLLED: Final = 1 << 21  # a device that obeys with no test, or a sprite that is fighting
SNEAKED: Final = 1 << 22  # the access came by a backdoor
SIGNED: Final = 1 << 23  # it bears a Matrix signature
FORMATTED: Final = 1 << 24
AWAKE: Final = 1 << 25  # a foe that has been launched or called
ACTED: Final = 1 << 26  # in this round
LOCKING: Final = 1 << 27  # a foe that has the decker link-locked
LOCKED: Final = 1 << 28  # a foe that the decker has link-locked
RIGGED: Final = 1 << 29  # a rigger is jumped in

# `Thing.options`
WIRED: Final = 1  # the decker has a cable to it
ADAPTED: Final = 1 << 1  # for a rigger
NEEDS_ADMIN: Final = 1 << 2  # to be controlled
DRONE: Final = 1 << 3
FALSIFIED: Final = 1 << 4  # a live feed, which takes a Major Action each round
BURIED: Final = 1 << 5  # only Hash Check finds it
PASSCODE: Final = 1 << 6  # the decker has its bomb's
BOMB_ERASES: Final = 1 << 7
VIRTUAL: Final = 1 << 8  # a host that is nowhere in the world
HAS_HASH: Final = 1 << 9
TECHNOMANCER: Final = 1 << 10
RECOGNISED: Final = 1 << 11  # as one
OWN: Final = 1 << 12  # a sprite of the decker's
REGISTERED: Final = 1 << 13
TRACES: Final = 1 << 14  # a spider's tactic
TARS: Final = 1 << 15  # another
# Those of the decker alone.
HAS_DECK: Final = 1 << 16
CYBERJACK: Final = 1 << 17
CONTROL_RIG: Final = 1 << 18
BY_HAND: Final = 1 << 19  # a turn goes on while a Minor Action is left
NO_OFFERS: Final = 1 << 20  # of Edge after a roll
DEFENDING: Final = 1 << 21  # Full Matrix Defense
SAVED_MAJOR: Final = 1 << 22
SCRAMBLED: Final = 1 << 23
TRACED: Final = 1 << 24
DUMPED: Final = 1 << 25
FIGHTING: Final = 1 << 26

# `Run.house`. docs/sr6-rulings.md says what each changes.
FEWER_INITIATIVE_DICE: Final = 1
SIX_MINORS: Final = 1 << 1
SLOTS_BY_DATA_PROCESSING: Final = 1 << 2
PROBE_ONCE: Final = 1 << 3
SWAPPED_SKILLS: Final = 1 << 4
SPOOF_AGAINST_LOGIC: Final = 1 << 5
SPOOF_AGAINST_DATA_PROCESSING: Final = 1 << 6
SINGLE_FIREWALL: Final = 1 << 7
PERCEPTION_MINOR_IN_VR: Final = 1 << 8
UPKEEP_FOR_HOSTS_ONLY: Final = 1 << 9
IC_ATTACK_RATING_FROM_HOST: Final = 1 << 10
BLASTER_ADDS_NET: Final = 1 << 11
FILTER_SOAKS_MATRIX_DAMAGE: Final = 1 << 12
DUMPSHOCK_SLOWS: Final = 1 << 13
COMPILING_FADES_ON_CHARISMA: Final = 1 << 14
INSTANT_PULSE_STORM: Final = 1 << 15
HIDE_AND_TRACE_LINKED: Final = 1 << 16
LIVING_INITIATIVE_FROM_DATA_PROCESSING: Final = 1 << 17
INFUSION_UP_TO_FOUR: Final = 1 << 18
BACKDOORS_CLOSE_OFFLINE: Final = 1 << 19
IC_RELAUNCHES: Final = 1 << 20
IC_ATTACKS_TWICE: Final = 1 << 21

# Levels of access.
USER: Final = 1
ADMIN: Final = 2

# The parts of one of `Thing.conditions`.
SOURCE: Final = 0  # the word for what caused it
WHAT: Final = 1  # the word for what it changes
AMOUNT: Final = 2
UNTIL: Final = 3  # the second at which it ends or lessens, or 0
BY: Final = 4  # the id of the sprite or host behind it

# The parts of `Thing.probe`.
NET_HITS: Final = 0
ROLLS: Final = 1
OPEN_UNTIL: Final = 2  # 0 while no backdoor has been found

# The last number of a command, which says how its test is made.
OVERCLOCKED: Final = 1
BOUGHT: Final = 2
FORKED: Final = 3  # plus the second target's place among the known things

# The compiled scenario's sections, after the first state. Each host's IC follows.
LOCATIONS: Final = 1

# A host's levels of alert.
SIGHTED: Final = 1
FULL_ALARM: Final = 2

HIT: Final = 5
TURN: Final = 3  # seconds
MINUTE: Final = 60
HOUR: Final = 3600
HOURS_VISIBLE: Final = 12
MOST_PERSONAS: Final = 20000  # so that two percentile dice can pick any turn of a patrol's round
UNROLLED: Final = -1
RETRY: Final = -2  # dice, for each failure in a row
FRESH_START: Final = 600  # a wait of this many seconds ends that
LONGEST_RUN: Final = 1000 * 24 * HOUR  # well inside a small integer
FOR_GOOD: Final = 2 * LONGEST_RUN
CONVERGENCE: Final = 40
NO_SIGNAL: Final = 30  # the noise of a Faraday cage, which nothing lessens
MOST_EDGE: Final = 7
MINORS_A_MAJOR: Final = 4
SCANS_A_PLACE: Final = 3  # before the hint moves on
MOST_SUSTAINED: Final = 6
MOST_REGISTERED: Final = 6  # sprites: the deck holds them all at once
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
