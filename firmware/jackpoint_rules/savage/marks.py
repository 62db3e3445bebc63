"""The bits of `Thing.marks`, and the fixed numbers of Savage Worlds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import inline
from jackpoint_rules.kit import marks as kit
from jackpoint_rules.savage.words import full, sheet

if TYPE_CHECKING:
    from collections.abc import Sequence

KNOWN: Final = kit.KNOWN
ANALYZED: Final = kit.ANALYZED
REAL_DICE: Final = kit.REAL_DICE
WILD_CARD: Final = 16
SHAKEN: Final = 32
DISTRACTED: Final = 64
VULNERABLE: Final = 128
OUT: Final = 256  # bricked, crashed or incapacitated
CAPTURED: Final = 512
HOSTILE: Final = 1024
WIRELESS: Final = 2048
OWN: Final = 4096  # a program that the decker carries
LINGERS: Final = 8192  # a system's Distracted or Vulnerable lasts one more round
UNNOTICED: Final = 16384  # a system that the GM has bricked, and that the player has not had in sight since
READABLE: Final = 32768  # a system that holds a file, and has no settings
HAS_FEED: Final = 65536
# The full rules' own.
HAS_GONE: Final = 1 << 17  # it has had its turn in this round
HOLDING: Final = 1 << 18
AT_ONCE: Final = 1 << 19  # a foe that tied an interruption, and acts whatever becomes of it
HAS_CALCULATED: Final = 1 << 20
LOCKED_OUT: Final = 1 << 21  # a system whose task has failed
HOLDS_FILES: Final = 1 << 22
LISTED: Final = 1 << 23  # a file that shows once its system is controlled
STOLEN: Final = 1 << 24
FOUND_OUT: Final = 1 << 25  # a system that was bricked before the run began
HAS_A_TURN: Final = HOSTILE | CAPTURED | SHAKEN | DISTRACTED | VULNERABLE

TARGET: Final = 4
RAISE: Final = 4
WILD_DIE: Final = 6
MOST_WOUNDS: Final = 3
WOUND_BOXES: Final = MOST_WOUNDS + 1  # the last one puts a Wild Card down
CRITICAL: Final = -99  # the total of a critical failure
HIGHEST_FIVE: Final = 16  # of the Action Cards, which `cards` numbers
JOKER: Final = 53


@inline
def is_club(card: int) -> bool:
    return card in range(1, JOKER, 4)


@inline
def has_edge(edges: int, edge: int) -> int:
    return edges >> full.EDGES.index(edge) & 1


@inline
def multi_action_penalty(actions: int) -> int:
    """Each action after the first is -2 to all of them."""
    return 2 - 2 * actions


@inline
def is_unskilled(kind: int, ratings: Sequence[int]) -> bool:
    """A system with no traits does not roll to resist, and cannot be Shaken."""
    return kind == sheet.SYSTEM and not any(ratings)
