"""Starts to send a journal that the companion has asked to follow.

A family: a rarely used half of `Sync`, whose fields it sets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_deck.store import snapshots
from jackpoint_deck.store.journal import Journal, kind_of
from jackpoint_deck.sync import backlog, sending
from jackpoint_link import messages

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.sync.session import Sync
    from jackpoint_link.channel import Message


def _turn_to(sync: Sync, journal: Journal, held: int) -> None:
    """Read on from the start of the segment that has the record after those `held`."""
    sync.segment = max(journal.segments[:1] + [first for first in journal.segments if first <= held])
    sync.live, sync.sent, sync.offset, sync.number = journal.name, held, 0, sync.segment


def follow(
    sync: Sync, name: str, held: int, wants_scenario: bool, wants_state: bool, brief: bool
) -> Iterator[Message]:
    """Send a journal from after the records that the companion holds, and go on as it grows."""
    store = sync.store
    journal = store.game.journal if store.game else None
    try:
        if not journal or journal.name != name:
            journal = Journal(store.storage, name)
        elif wants_state and held:
            snapshots.write(store)
        _turn_to(sync, journal, held)
        yield messages.pack(messages.LINES_OF, name)
        if wants_scenario:
            with store.storage.open(name + "/scenario") as file:
                for line in file:
                    yield bytes((messages.FILE_LINE,)) + line[:-1]
    except (OSError, ValueError):  # it has been deleted since it was listed
        return
    if brief:
        if sync.sent < sync.segment:  # gists are replayed, which needs the snapshot before them
            for message in sending.records(sync, journal, False):
                kind = kind_of(message)  # sending it empties it
                yield message
                if kind == messages.RECORD:
                    break
        for sent, gists in backlog.gists_of(journal, sync.segment, sync.sent):
            sync.sent = sent
            yield gists
        _turn_to(sync, journal, sync.sent)
    yield from sending.records(sync, journal, wants_state)
