"""Finds the journal that is in play. A family.

The file `current` names a new journal and then the old one, which stands until the new has a segment.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_deck.store.journal import Journal

if TYPE_CHECKING:
    from jackpoint_deck.storage import Storage


def find(storage: Storage) -> Journal | None:
    folders = storage.names()
    for listed in storage.read("current").decode().split():
        journal = listed in folders and Journal(storage, listed)
        if journal and journal.segments:
            return journal
    return None


def name(storage: Storage) -> str:
    """Empty if no run is in play."""
    journal = find(storage)
    return journal.name if journal else ""
