"""What decks on one host tell each other. Each starts with the host's name."""

from typing import Final

ARRIVED: Final = 2300
"""Shared, {0}: {1} arrives."""
PRESENT: Final = 2301
"""Shared, {0}: {1} is here, icon {2}/10."""
LEFT: Final = 2302
"""Shared, {0}: {1} leaves."""
ATTACK: Final = 2303
"""Shared, {0}: {1} hits {2}."""
ALERT: Final = 2304
"""Shared, {0}: an alert."""
SHUTDOWN: Final = 2305
"""Shared, {0}: shutdown in {1} turns."""
AVERTED: Final = 2306
"""Shared, {0}: no shutdown."""
EDITED: Final = 2307
"""Shared, {0}: {1} is edited."""
ERASED: Final = 2308
"""Shared, {0}: {1} is erased."""
TAKEN: Final = 2309
"""Shared, {0}: {1} is taken."""

BOUNCED: Final = 2310
"""Shared, {0}: the host bounces."""
CALMED: Final = 2311
"""Shared, {0}: the alert is lowered."""
UNDONE: Final = 2312
"""Shared, {0}: something is undone."""
SET: Final = 3139
"""Shared, {0}: {1} is now {2}."""

# What the player is told.
CHANGED_BY_ANOTHER: Final = 2330
"""Somebody has changed {}."""
HIT_SENT: Final = 2331
"""You hit {}. Its deck resists."""
PEER_DAMAGE: Final = 2332
"""{}: icon {}/10."""
PEER_GONE: Final = 2333
"""{} is gone."""
STALE: Final = 2334
"""Somebody took this first: it will not sell."""
STANDS_DOWN: Final = 2335
"""{}: {} is over."""
FILE_BACK: Final = 2336
"""{} is back."""
AS_IT_WAS: Final = 2337
"""{} is as it was."""
SELLS_AFTER_ALL: Final = 2338
"""{} will sell after all."""
WILL_NOT_SELL: Final = 2339
"""Somebody took {} first: it will not sell."""

# What the GM is told.
TAKEN_BACK: Final = 2340
"""Something that another deck did on {} is undone."""
PEER_HERE: Final = 2341
"""{} is in the same host."""
ENCRYPTED: Final = 3236
"""Shared, {0}: something is encrypted."""
ACTS_ON: Final = 3237
"""Shared, {0}: {1} makes an operation on {2}."""
LOCKED_BY_ANOTHER: Final = 3238
"""Somebody has encrypted {}."""
UNLOCKED: Final = 3239
"""Shared, {0}: an encryption is undone."""

# fmt: off
ABOUT_A_DECKER: Final = (ARRIVED, PRESENT, LEFT, ATTACK, ACTS_ON)  # the other news is about the host
CORRECTIONS: Final = (CALMED, UNDONE)  # decks before revision 2 of the rules do not know these
# fmt: on
