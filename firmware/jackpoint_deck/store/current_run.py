"""Finds the journal that is in play. A family.

The file `current` names a new journal and then the old one, which stands until the new has a segment.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck.store.journal import Journal

if TYPE_CHECKING:
    from jackpoint_deck.storage import Storage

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
