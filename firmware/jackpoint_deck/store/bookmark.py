"""Keeps the run as it stands, so that a resume replays nothing, and the screen, to show meanwhile. A family.

Unlike a snapshot, the file `bookmark` takes the place of the last one, and is no part of the journal. It has
a heading, the pixels, and then the lines that would begin a segment. The heading says which bytes of the
journal it stands for. If those have changed, or the rules, or if it is damaged, the journal is replayed.
"""

from __future__ import annotations

import os
from binascii import crc32
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.canvas import ROWS, WIDTH
from jackpoint_deck.store import reading, resuming, snapshots
from jackpoint_deck.store.journal import opened
from jackpoint_rules import REVISION

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.store.game import Game
    from jackpoint_deck.store.journal import Journal

_SIZE: Final = 6  # among what `os.stat` gives
_PIECE: Final = 256


def _heading(journal: Journal, size: int, last_line: int) -> bytes:
    path, crc = journal.path(journal.segments[-1]), last_line
    with journal.storage.open(path) as file:
        for start in range(0, size, _PIECE):
            crc = crc32(file.read(min(_PIECE, size - start)), crc)
    return "{} {} {} {} {}\n".format(path, size, last_line, crc, REVISION).encode()


def pieces(game: Game, pixels: bytearray) -> Iterator[Any]:
    journal = game.journal
    size = os.stat(journal.storage.root + journal.path(journal.segments[-1]))[_SIZE]
    yield _heading(journal, size, reading.find_last(journal))
    yield pixels
    yield from snapshots.segment(game.state, dict(game.about, records=game.records, events=()))


def restore(game: Game) -> int:
    """Gives the place in the last segment from which to replay. 0 if it has restored nothing."""
    try:
        with game.journal.storage.open("bookmark") as file:
            heading = file.readline()
            size, last_line = map(int, heading.decode().split()[1:3])
            if heading != _heading(game.journal, size, last_line):
                return 0
            file.seek(WIDTH * ROWS, 1)
            resuming.take_state(game, (opened(file) for _ in range(size)))
    except (OSError, ValueError, LookupError):
        game.state = None
        return 0
    game.bookmarked, game.journal.last_line = game.records, (game.journal.segments[-1], last_line)
    return size
