"""Writes a snapshot of a run, which begins a new segment of its journal. A family."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.store import free_space
from jackpoint_deck.store.journal import FORMAT, listed, sealed
from jackpoint_link import messages
from jackpoint_link.frames import check
from jackpoint_rules import REVISION
from jackpoint_rules.state import freeze

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.store.run_store import RunStore

# The parts of a line of the state. The one with no field holds the state's own values.
_FIELD: Final = 0
_VALUES: Final = 2


def _in_pieces(own: dict[str, Any]) -> Iterator[bytes]:
    """The line of the state's own values. It grows with the run, past what a full heap has in one piece."""
    yield messages.pack(messages.STATE_LINE, ("", "", {}))[:-2]
    comma = b""
    for name, held in own.items():
        yield comma + messages.encode(name) + b":"
        yield from listed(held, 2) if isinstance(held, list) else (messages.encode(held),)
        comma = b","
    yield b"}]"


def segment(state: Any, about: dict[str, Any]) -> Iterator[bytes]:
    """The bytes that a segment starts with."""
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
    events = listed(about.pop("events"))
    yield from sealed([messages.pack(messages.SNAPSHOT, about)[:-1], b',"events":'] + events + [b"}"])


def write(store: RunStore) -> bool:
    """False if the flash is full, or nothing has been played since the last one."""
    game = store.game
    if not game or game.records == game.journal.segments[-1]:
        return False
    try:
        events = game.journal.last_events()
    except (OSError, ValueError):
        events = []
    try:
        about = dict(game.about, records=game.records, events=events)
        game.journal.add_segment(game.records, segment(game.state, about))
    except OSError:
        free_space.make_room(store, True)
        return False
    return True
