"""The row that describes an action. The build turns it into a plain tuple."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from jackpoint_rules.sr6.state import Run, Thing


# What an action takes. Any larger number is seconds.
FREE: Final = 0
MINOR: Final = 1
MAJOR: Final = 2

# Its traits.
ILLEGAL: Final = 1
A_LINKED: Final = 2
S_LINKED: Final = 4
NEEDS_NET: Final = 8  # so a tie fails
EITHER_WAY: Final = 16  # its outcome is called after a failure too
NO_RETRY: Final = 32  # a failure does not make the next try harder
FORKS: Final = 64
PICKS: Final = 128  # the player picks one of `options.listed`
AIMED: Final = 256  # the same, of `offers.things`, and its option becomes that thing's id


class Action(NamedTuple):
    named: int
    takes: int
    outcome: Callable[[Run, Thing, int, int], None]
    """Takes the target, the option and the net hits, which are -1 after a failure."""
    least_access: int = 0
    rolled: Sequence[int] = ()
    """The skill and the attribute."""
    resisted: Sequence[int] = ()
    """The two parts of the defence. Two more are the hardware's own, and the defender takes the better."""
    hits_to_reach: int = 0
    traits: int = 0
    price: int = 0
    """In Edge, or for a complex form in fading."""
