"""The bits of `Thing.marks`, and the fixed numbers of a dive."""

from typing import Final

from jackpoint_rules.building import inline
from jackpoint_rules.kit import marks as kit
from jackpoint_rules.sinless.words import programs, sheet

KNOWN: Final = kit.KNOWN
ANALYZED: Final = kit.ANALYZED
REAL_DICE: Final = kit.REAL_DICE
GONE: Final = 16  # deleted, used up or logged out
ENCRYPTED: Final = 32
LOCKED: Final = 64  # an encrypted node that is not open now
MAY_DECRYPT: Final = 128
ADMITTED: Final = 256  # forced, or opened by the GM
SHIFTED: Final = 512
RUNNING: Final = 1024  # a device that the decker controls, or an entity that attacks
STOLEN: Final = 2048
SUPPRESSED: Final = 4096
ONE_TIME: Final = 8192
READY: Final = 16384  # on the decker: the electrodes are in place, or the terminal has been operated
CONTACT: Final = 32768  # an entity that can be called from anywhere
GUARD: Final = 65536  # an entity that turns on a decker who breaks the law
SECURES: Final = 131072  # a node that holds the Modify Security of another thing
WARNED: Final = 262144  # on the decker: the player has been told of the trace that is running
# What the player has run into, for the hints of a scenario with goals.
WANTS_KEY: Final = 524288
HAS_DENIED: Final = 1048576
# The full rules' own.
CAMERA: Final = 1 << 21
ALARMED: Final = 1 << 22  # a host that has woken
DE_REZZES: Final = 1 << 23  # an entity that attacks the deck, and not its user
FIGHTING: Final = 1 << 24  # on the decker: Initiative has been rolled for the fight that is on
KNOWS_SPOTS: Final = 1 << 25  # on the decker: coordinates have been explained

# The house rules, in `Run.house_bits`. Each is the reading that is not the default.
HALVED_RATING_BURNS: Final = 1
SHADOW_TAKES_ONE: Final = 2
RED_CAMERAS_THREE: Final = 4
FORCE_COUNTS_EXTRA: Final = 8
VERMIN_DO_ONE: Final = 16

# The parts of an entity's `ratings`.
DEFENCE: Final = 0
COHESION: Final = 1
ATTACK: Final = 2
DAMAGE: Final = 3

# The parts of a slot of I/O.
PROGRAM: Final = 0
AIMED_AT: Final = 1  # the id of a thing. For software that needs a NAN, that of its host
FIGURE: Final = 2  # whether it has gathered its successes, how many targets it has, or a camera's setting

ATTACKS: Final = (sheet.ATTACK, programs.DE_REZ, programs.ACID_BURN)
GHOST: Final = -1  # in `Decker.disguised_as`
BARE_COHESION: Final = 6  # of gear that is no deck
ICE_INITIATIVE: Final = 20
SUCCESS: Final = 4
BOXES: Final = 10
OWN_KEY: Final = -1
ACTIONS_A_TURN: Final = 2  # simple ones; a complex action takes both


@inline
def macro_bit(macro: int) -> int:
    """Its bit in `Thing.forbidden_bits`."""
    return 1 << sheet.MACROS.index(macro)
