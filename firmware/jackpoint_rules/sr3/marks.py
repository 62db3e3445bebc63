"""The numbers that SR3's state is made of. Scenarios and snapshots store them."""

from typing import Final

# What an operation is aimed at. Some are also the kinds of Thing.
IC: Final = 0
SLAVE: Final = 1
FILE: Final = 2
LINK: Final = 3
TOPIC: Final = 4
PROGRAM: Final = 5
SYSTEM: Final = 6
DECK: Final = 7
WAY_OUT: Final = 8
USER: Final = 9
SUBSYSTEM: Final = 10
ADMIN: Final = 11
COMMS: Final = 12
SELF: Final = 13
IN_A_SYSTEM: Final = (IC, SLAVE, FILE, LINK, TOPIC, USER)  # the kinds in `Run.things`

# Marks on a Thing. Those of a known thing are all known to the player, so menus may depend on them.
KNOWN: Final = 1 << 0
GONE: Final = 1 << 1  # crashed, wiped or finished
LOCKED: Final = 1 << 2  # scramble IC guards it
RUNNING: Final = 1 << 3  # IC is awake, a program loaded, a frame out, or a slave held
MOVING: Final = 1 << 4  # a transfer is under way
COPIED: Final = 1 << 5
TYPE_KNOWN: Final = 1 << 6
RATING_KNOWN: Final = 1 << 7
SUPPRESSED: Final = 1 << 8
LOCATING: Final = 1 << 9  # trace IC in its location cycle
OBSOLETE: Final = 1 << 10

# Marks of the run, which the player knows of. Operations test them together with their target's.
LOADED: Final = 1 << 11  # the operation's utility is in active memory
CLOSING: Final = 1 << 12  # the host is shutting down
HOOKED: Final = 1 << 13  # black IC has hit
FIGHTING: Final = 1 << 14  # the target takes turns
ICONLESS: Final = 1 << 15  # tortoise mode
VANISHING: Final = 1 << 23
ULTRAVIOLET: Final = 1 << 28
HOLDING: Final = 1 << 29


# Each kind of Thing has seven marks of its own, in the same bits as those of the other kinds. So test one
# only on a thing that is known to be of its kind.
_OWN: Final = (1 << 16, 1 << 17, 1 << 18, 1 << 19, 1 << 20, 1 << 21, 1 << 22)
# Of a link:
TO_RTG: Final = _OWN[0]
TO_LTG: Final = _OWN[1]
TO_HOST: Final = _OWN[2]
ESCAPE: Final = _OWN[3]  # the way out of a virtual machine
ORBIT: Final = _OWN[4]  # the way up to one of the sourcebook's constellations
# Of a search topic:
SEEKS_FILE: Final = _OWN[3]
SEEKS_SLAVE: Final = _OWN[4]
SEEKS_NODE: Final = _OWN[5]
SEEKS_PAYDATA: Final = _OWN[6]
# Of a program:
FRAME: Final = _OWN[0]
PACKED: Final = _OWN[1]
RUINED: Final = _OWN[2]
CARGO: Final = _OWN[3]  # a file that the decker brought
HAS_DINAB: Final = _OWN[4]
# Of a file:
EDITED: Final = _OWN[0]
TAKEN: Final = _OWN[1]  # another player has its paydata; this one mark is a secret
# Of a slave:
CALL: Final = _OWN[0]
HELD_BY_A_PROGRAM: Final = _OWN[4]  # a frame or a DINAB, so it costs the decker no action
# Of a user:
TORTOISE: Final = _OWN[0]
# Of a slave or a user:
SUSPENDED: Final = _OWN[1]
# Of IC:
LURKING: Final = _OWN[0]  # a scout that only probes
CARRIED: Final = _OWN[1]  # in a construct, or a persona's weapon

# Where the decker is: `System.realm`. Operations test these together with their target's marks.
OFFLINE: Final = 1 << 24
SATELLITE: Final = 1 << 25
GRID: Final = 1 << 26
HOST: Final = 1 << 27
OUTSIDE: Final = OFFLINE | SATELLITE  # a satellite allows nothing but Logon to RTG

# The cost of an action, in Simple actions.
NO_ACTION: Final = -1
FREE: Final = 0
SIMPLE: Final = 1
COMPLEX: Final = 2

# Traits of a kind of IC. `state.Kind` says which function each of the first five calls for.
PROACTIVE: Final = 1
WATCHES: Final = 2
TICKS: Final = 4
GUARDS: Final = 8
CUNNING: Final = 16
GRAY: Final = 32
BLACK: Final = 64
# Sorts of IC. Once its type is known, operations test these as if they were its marks.
PERSONA: Final = _OWN[2]
TAR: Final = _OWN[3]
BOMB: Final = _OWN[4]
WORM: Final = _OWN[5]
TRACER: Final = _OWN[6]
SORTS: Final = PERSONA | TAR | BOMB | WORM | TRACER

# In place of a subsystem: the one that the target is in, which is its `subsystem`.
ITS: Final = 199

# `Thing.step` of IC that no step of the sheaf wakes, and of a thing that was made during the run.
UNLISTED: Final = -1
MADE: Final = -2

BOXES: Final = 10
