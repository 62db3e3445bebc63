"""Reads a journal back, to resume it or to show its last result again.

A family: the rarely used half of `Journal`, whose note of the last line it keeps.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.store.journal import EVENTS, opened
from jackpoint_link.frames import CHECK
from jackpoint_rules.loader import reserve, with_room

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.store.journal import Journal

_NO_KIND: Final = 0
_SHORT: Final = 1000  # bytes


def _make_room(length: int) -> None:
    """Parsing a long line takes more than the room to work in."""
    if length > _SHORT:
        reserve(2 * length)


def value(pieces: list[bytes]) -> Any:
    _make_room(sum(map(len, pieces)))
    return with_room(lambda: json.loads(b"".join([pieces[0][1:]] + pieces[1:])))


def lines(journal: Journal, segment: int, end: int = 0, last_line: int = 0) -> Iterator[list[bytes]]:
    """From the `end` of what has been read. `last_line` is where its last line starts, if that is known."""
    journal.last_line = segment, last_line
    with journal.storage.open(journal.path(segment)) as file:
        file.seek(end)
        while pieces := opened(file):
            journal.last_line, end = (segment, end), file.tell()
            yield pieces
        if file.tell() != end:
            raise ValueError("damaged journal")


def find_last(journal: Journal) -> int:
    """Where the last good line of the last segment starts."""
    segment, (known, offset) = journal.segments[-1], journal.last_line
    with journal.storage.open(journal.path(segment)) as file:
        start = end = offset if known == segment else 0
        file.seek(start)
        while opened(file, _NO_KIND):
            start, end = end, file.tell()
    journal.last_line = segment, start
    return start


def last_events(journal: Journal) -> Any:
    """The events of the last line, which is a record or a snapshot."""
    start = find_last(journal) + CHECK + 1
    with journal.storage.open(journal.path(journal.segments[-1])) as file:
        _make_room(file.seek(0, 2) - start)
        # Straight from the file, which also refuses damage after the line.
        last = with_room(lambda: file.seek(start) and json.load(file))
    return last["events"] if isinstance(last, dict) else last[EVENTS]
