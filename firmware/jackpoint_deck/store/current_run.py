"""Finds the journal that is in play, and makes room for its game. A family.

The file `current` names a new journal and then the old one, which stands until the new has a segment.
"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Final

from jackpoint_deck.store.journal import Journal
from jackpoint_rules import loader

if TYPE_CHECKING:
    from jackpoint_deck.storage import Storage
    from jackpoint_deck.store.run_store import RunStore

_ENOENT: Final = 2


def find(storage: Storage) -> Journal | None:
    for listed in storage.read("current").decode().split():
        try:
            journal = Journal(storage, listed)
        except OSError as error:
            if error.args[0] != _ENOENT:
                raise
            continue  # a folder that was ready had yet to be given this name
        if journal.segments:
            return journal
    return None


def name(storage: Storage) -> str:
    """Empty if no run is in play."""
    journal = find(storage)
    return journal.name if journal else ""


def follow_with(storage: Storage, new: str) -> None:
    storage.write("current", ((new + " " + name(storage)).encode(),))


def make_way_for(store: RunStore, ruleset: str) -> None:
    """The heap has room for one game."""
    loaded, store.ruleset = "jackpoint_rules." + store.ruleset, ruleset
    if loaded in sys.modules and not loaded.endswith("." + ruleset):
        loader.unload(loaded)
