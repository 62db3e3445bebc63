"""Writes a snapshot of a run, which begins a new segment of its journal. A family."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.store import free_space, reading
from jackpoint_deck.store.journal import EVENTS, FORMAT, listed, sealed
from jackpoint_link import messages
from jackpoint_link.frames import check
from jackpoint_rules import REVISION
from jackpoint_rules.loader import with_room
from jackpoint_rules.state import freeze

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.store.game import Game
    from jackpoint_deck.store.run_store import RunStore

# The parts of a line of the state. The one with no field holds the state's own values.
_FIELD: Final = 0
_VALUES: Final = 2

_SHORT_LIST: Final = 5
_NUMBERS_AT_ONCE: Final = 24

_QUOTE: Final = 0x22
_COMMA: Final = 0x2C
_OPENING: Final = 0x5B
_BACKSLASH: Final = 0x5C
_CLOSING: Final = 0x5D


def as_json(value: Any) -> Iterator[bytes]:
    """In short pieces, made one at a time."""
    if not (value and isinstance(value, list)):
        yield messages.encode(value)
        return
    nested = any(isinstance(each, list) and len(each) > _SHORT_LIST for each in value)
    at_once = 1 if nested else _NUMBERS_AT_ONCE if isinstance(value[0], int) else 2
    for start in range(0, len(value), at_once):
        yield b"," if start else b"["
        if nested:
            yield from as_json(value[start])
        else:
            yield with_room(messages.encode, value[start : start + at_once])[1:-1]
    yield b"]"


def _in_pieces(own: dict[str, Any]) -> Iterator[bytes]:
    """The line of the state's own values. It grows with the run, past what a full heap has in one piece."""
    yield messages.pack(messages.STATE_LINE, ("", "", {}))[:-2]
    comma = b""
    for name, held in own.items():
        yield comma + messages.encode(name) + b":"
        yield from as_json(held)
        comma = b","
    yield b"}]"


def events_in(record: list[bytes]) -> list[bytes]:
    """The pieces of a record's line that hold its events. Parsed, they would take three times the heap."""
    found: list[bytes] = []
    depth = part = 0
    quoted = escaped = False
    for piece in record:
        start = 0
        for place, byte in enumerate(piece):
            if quoted:
                quoted, escaped = escaped or byte != _QUOTE, not escaped and byte == _BACKSLASH
            elif byte == _COMMA and depth == 1:
                if part == EVENTS:
                    return found + [piece[start:place]]
                part, start = part + 1, place + 1
            else:
                quoted = byte == _QUOTE
                depth += (byte == _OPENING) - (byte == _CLOSING)
        if part == EVENTS:
            found.append(piece[start:] if start else piece)
    raise ValueError("not a record")


def _last_events(game: Game) -> list[bytes]:
    """None are kept if the last record cannot be read back."""
    journal = game.journal
    try:
        for record in reading.lines(journal, journal.segments[-1], reading.find_last(journal)):
            if record[0].startswith(messages.pack(messages.RECORD, [game.records, 0])[:-2]):
                return events_in(record)
    except (OSError, ValueError):
        pass
    return [b"[]"]


def segment(state: Any, about: dict[str, Any], game: Game | None = None) -> Iterator[bytes]:
    """The bytes that a segment starts with. Its events are the last of the `game`, or those in `about`."""
    for line in freeze(state):
        if line[_FIELD]:
            yield from sealed([messages.pack(messages.STATE_LINE, line)])
            continue
        crc = 0
        for piece in _in_pieces(line[_VALUES]):
            crc = crc32(piece, crc)
        yield check(b"", crc)
        yield from _in_pieces(line[_VALUES])
        yield b"\n"
    about = dict(about, format=FORMAT, rules=REVISION)
    events = _last_events(game) if game else listed(about.pop("events"))
    yield from sealed([messages.pack(messages.SNAPSHOT, about)[:-1], b',"events":'] + events + [b"}"])


def write(store: RunStore) -> bool:
    """False if the flash is full, or nothing has been played since the last one."""
    game = store.game
    if not game or game.records == game.journal.segments[-1]:
        return False
    try:
        about = dict(game.about, records=game.records)
        store.storage.write(game.journal.path(game.records), segment(game.state, about, game))
        game.journal.segments.append(game.records)
    except OSError:
        free_space.make_room(store, True)
        return False
    return True
