"""Counts the boots that never finished, and decides on safe mode. It then leaves memory.

The file `boots` has a dot for each boot that was cut short, and a `!` for each that ended in a crash.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck.buttons import BACK

if TYPE_CHECKING:
    from jackpoint_deck.storage import Storage

FAILED_BOOTS: Final = 3
_AFTER_A_CRASH_MS: Final = 10000


def count_boot(storage: Storage, buttons_down: int) -> tuple[bool, int]:
    """Whether to start in safe mode, and how long the deck must run before this boot counts as good."""
    boots = storage.read("boots")
    safe = len(boots) >= FAILED_BOOTS or bool(buttons_down & BACK)
    try:
        storage.write("boots", (boots[: 2 * FAILED_BOOTS] + b".",))
    except OSError:
        pass  # a full flash must not stop the deck
    return safe, _AFTER_A_CRASH_MS if b"!" in boots else 1
