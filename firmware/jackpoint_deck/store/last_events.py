"""Reads the last result's events one at a time, for a heap that has no room for all of them. A family."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.store import reading
from jackpoint_deck.store.journal import EVENTS
from jackpoint_link.frames import CHECK
from jackpoint_link.messages import RECORD

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.store.journal import Journal

_PIECE: Final = 64
_QUOTE: Final = 0x22
_COMMA: Final = 0x2C
_BACKSLASH: Final = 0x5C
_OPENINGS: Final = (0x5B, 0x7B)
_CLOSINGS: Final = (0x5D, 0x7D)

# How deep in brackets each of these is.
_IN_THE_LINE: Final = 1
_AMONG_EVENTS: Final = 2
_IN_AN_EVENT: Final = 3


def one_by_one(journal: Journal) -> Iterator[Any]:
    """The last line is a record or a snapshot."""
    start = reading.find_last(journal) + CHECK
    held, depth, part = bytearray(), 0, 0
    found = quoted = escaped = False
    with journal.storage.open(journal.path(journal.segments[-1])) as file:
        file.seek(start)
        is_a_record = file.read(1)[0] == RECORD
        while piece := file.read(_PIECE):
            for byte in piece:
                held.append(byte)
                if quoted:
                    quoted, escaped = escaped or byte != _QUOTE, not escaped and byte == _BACKSLASH
                elif byte in _OPENINGS:
                    depth += 1
                    if depth == _AMONG_EVENTS:
                        found = part == EVENTS if is_a_record else b'"events"' in bytes(held)
                    elif depth == _IN_AN_EVENT:
                        held = held[-1:]
                elif byte in _CLOSINGS:
                    depth -= 1
                    if found and depth == _IN_THE_LINE:
                        return
                    if found and depth == _AMONG_EVENTS:
                        yield json.loads(bytes(held))
                elif byte == _COMMA and not found:
                    held, part = bytearray(), part + (depth == _IN_THE_LINE)
                else:
                    quoted = byte == _QUOTE
