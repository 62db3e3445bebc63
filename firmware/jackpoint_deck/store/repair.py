"""Rescues what it can when the run in play cannot be opened. A family.

A damaged journal is never written to again, since the companion may hold records past the damage. Play goes
on in a new epoch, from the last good record.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_deck import words
from jackpoint_deck.store import current_run, free_space, inventory, reading
from jackpoint_deck.store.journal import FORMAT, Journal, kind_of, sealed
from jackpoint_link import messages

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.store.run_store import RunStore


def repair(store: RunStore) -> int:
    """Gives the word that says what was done, or 0 if nothing can be, so that the fault is the firmware's."""
    storage = store.storage
    try:
        journal = Journal(storage, current_run.name(storage))
        about, length = inventory.survey(journal)
        if not about or about["format"] > FORMAT:
            raise ValueError
        if inventory.digest(storage, journal.name + "/scenario") != about["origin"][messages.DIGEST]:
            raise ValueError
        if about["records"] == journal.segments[-1] and _is_whole(journal):
            return 0
        _fork(store, journal, about, length)
        return words.REPAIRED
    except (OSError, ValueError, KeyError):
        storage.discard("current")
        return 0 if storage.read("current") else words.SET_ASIDE


def _is_whole(journal: Journal) -> bool:
    try:
        for _ in reading.lines(journal, journal.segments[-1]):
            pass
    except (OSError, ValueError):
        return False
    return True


def _fork(store: RunStore, journal: Journal, about: dict[str, Any], length: int) -> None:
    """The new stamp sorts straight after the old, so that a later decision of the GM's still wins."""
    origin, segment = about["origin"], about["records"]
    about["origin"] = origin[: messages.PARENT] + [journal.name, length, origin[messages.STAMP] + "+"]

    def good_lines() -> Iterator[bytes]:
        try:
            for pieces in reading.lines(journal, segment):
                is_about = kind_of(pieces) == messages.SNAPSHOT
                yield from sealed([messages.pack(messages.SNAPSHOT, about)] if is_about else pieces)
        except (OSError, ValueError):  # the damage
            pass

    name = journal.name.split(".")[0] + "." + store.randomness.name()
    free_space.prepare(store, name, journal.scenario())
    store.storage.write(Journal(store.storage, name).path(segment), good_lines())
