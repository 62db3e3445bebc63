"""Counts the boots that never finished, and decides on safe mode. It then leaves memory.

The file `boots` has a dot for each boot that was cut short, and a `!` for each that ended in a crash.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck.buttons import BACK

if TYPE_CHECKING:
    from jackpoint_deck.buttons import Buttons
    from jackpoint_deck.store.run_store import RunStore

FAILED_BOOTS: Final = 3
_AFTER_A_CRASH_MS: Final = 10000


def count_boot(store: RunStore, buttons: Buttons) -> int:
    """Gives how long the deck must run before this boot counts as a good one."""
    storage = store.storage
    boots = storage.read("boots")
    buttons.stuck = buttons.read()
    store.safe = len(boots) >= FAILED_BOOTS or bool(buttons.stuck & BACK)
    try:
        storage.write("boots", (boots[: 2 * FAILED_BOOTS] + b".",))
    except OSError:
        pass  # a full flash must not stop the deck
    return _AFTER_A_CRASH_MS if b"!" in boots else 1
