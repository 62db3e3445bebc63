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
from jackpoint_deck.store import reading, snapshots
from jackpoint_deck.store.journal import opened
from jackpoint_rules import REVISION

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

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


def _present_heading(journal: Journal) -> bytes:
    size = os.stat(journal.storage.root + journal.path(journal.segments[-1]))[_SIZE]
    return _heading(journal, size, reading.find_last(journal))


def is_current(journal: Journal) -> bool:
    """Whether it stands for all of this journal."""
    try:
        with journal.storage.open("bookmark") as file:
            return bool(file.readline() == _present_heading(journal))
    except OSError:
        return False


def pieces(game: Game, pixels: bytearray) -> Iterator[Any]:
    yield _present_heading(game.journal)
    yield pixels
    yield from snapshots.segment(game.state, dict(game.about, records=game.records, events=()))


def restore(journal: Journal, take_state: Callable[[Iterator[list[bytes]]], None]) -> tuple[int, int]:
    """Gives where in the last segment its last line starts, and where that ends. 0s if it is of no use."""
    try:
        with journal.storage.open("bookmark") as file:
            heading = file.readline()
            size, last_line = map(int, heading.decode().split()[1:3])
            if heading == _heading(journal, size, last_line):
                file.seek(WIDTH * ROWS, 1)
                take_state(opened(file) for _ in range(size))
                return last_line, size
    except (OSError, ValueError, LookupError):
        pass
    return 0, 0
