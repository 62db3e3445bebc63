"""Reads records back from flash, to send them.

A family: the half of `Sync` that keeps its place in the journal.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck.store import snapshots
from jackpoint_deck.store.journal import ANY_KIND, kind_of, opened
from jackpoint_link.messages import RECORD, SNAPSHOT
from jackpoint_rules.loader import with_room

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.store.game import Game
    from jackpoint_deck.store.journal import Journal
    from jackpoint_deck.sync.session import Sync

_BATCH: Final = 1000  # bytes: opening a file costs as much as sending two frames


def _read(journal: Journal, segment: int, offset: int, only_records: bool) -> tuple[list[list[bytes]], int]:
    """Some messages from a place in a segment, and where the next starts. None at the end or at damage.

    The file is closed again, since littlefs reuses the blocks of one that has been added to.
    """
    found, size = [], 0
    try:
        with journal.storage.open(journal.path(segment)) as file:
            file.seek(offset)
            while size < _BATCH and (pieces := opened(file, RECORD if only_records else ANY_KIND)):
                start, offset = offset, file.tell()
                if kind_of(pieces) == RECORD or not only_records:
                    found.append(pieces)
                    size += offset - start
    except OSError:
        pass
    return found, offset


def queue(sync: Sync, game: Game) -> None:
    sync.outbox.append(records(sync, game.journal, False))


def records(sync: Sync, journal: Journal, with_state: bool) -> Iterator[list[bytes]]:
    """The records not yet sent. A snapshot goes too after a gap, where some are deleted or damaged."""
    while True:
        only_records = not with_state and sync.segment <= sync.sent
        batch, sync.offset = with_room(_read, journal, sync.segment, sync.offset, only_records)
        if not batch:
            later = [first for first in journal.segments if first > sync.segment]
            if not later:
                break
            sync.segment = sync.number = later[0]
            sync.offset = 0
        while batch:
            message = batch.pop(0)
            if kind_of(message) == RECORD:
                sync.number += 1
                if sync.number <= sync.sent:
                    continue
                sync.sent = sync.number
            elif kind_of(message) == SNAPSHOT:
                sync.sent = max(sync.sent, sync.segment)
            yield message
    game = sync.store.game
    # A record in play that could not be read was damaged after it was saved. A snapshot takes its place.
    unread = game and game.journal is journal and sync.sent < game.records
    if unread and not snapshots.write(sync.store):
        sync.live = ""
