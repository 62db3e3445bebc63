"""Keeps one epoch of a run on flash: a folder with the scenario and a series of segments.

A segment is named for the number of records before it. It holds a snapshot, as STATE_LINEs closed by a
SNAPSHOT line, and then RECORD lines. Each line is a message of the link behind its CRC, so sending one
needs no parsing. Resuming reads the last segment alone. A folder with no segment is not a journal yet.

A message is written and read in pieces, since the heap may have no stretch free for a long one.
"""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_link import messages
from jackpoint_link.frames import CHECK, LONGEST_FROM_DECK, OVERHEAD, check
from jackpoint_link.messages import RECORD
from jackpoint_rules.building import inline
from jackpoint_rules.loader import with_room

if TYPE_CHECKING:
    from jackpoint_deck.storage import Storage

FORMAT: Final = 1
_PIECE: Final = LONGEST_FROM_DECK - OVERHEAD  # one frame: a full heap may have no hole for two
_EVENTS_AT_ONCE: Final = 4
_FACES_AT_ONCE: Final = 64
ANY_KIND: Final = -1

# The parts of a record.
NUMBER: Final = 0
COMMAND: Final = 1
DICE: Final = 2
EVENTS: Final = 3
COMMAND_ID: Final = 4


@inline
def kind_of(pieces: list[bytes]) -> int:
    """The letter that a message starts with."""
    return pieces[0][messages.KIND]


def sealed(pieces: list[bytes]) -> list[bytes]:
    """The line for a message: its CRC, its pieces and a line feed."""
    crc = 0
    for piece in pieces:
        crc = crc32(piece, crc)
    return [check(b"", crc)] + pieces + [b"\n"]


def listed(items: Any, at_once: int = _EVENTS_AT_ONCE) -> list[bytes]:
    """A list as JSON, in pieces."""
    pieces = [b"["]
    for start in range(0, len(items), at_once):
        pieces += [b","] if start else []
        pieces.append(with_room(messages.encode, list(items[start : start + at_once]))[1:-1])
    return pieces + [b"]"]


def opened(file: Any, whole: int = ANY_KIND) -> list[bytes]:
    """The next line's message, or nothing if the line is damaged or missing.

    If it is not of the kind that is wanted `whole`, only its first piece is kept.
    """
    seal, crc = file.read(CHECK), 0
    pieces: list[bytes] = []
    while piece := with_room(file.readline, _PIECE):
        ended = piece.endswith(b"\n")
        piece = piece[:-1] if ended else piece
        crc = crc32(piece, crc)
        if whole == ANY_KIND or not pieces or kind_of(pieces) == whole:
            pieces.append(piece)
        if ended:
            return pieces if pieces[0] and check(b"", crc) == seal else []
    return []


class Journal:
    last_line = (0, 0)
    """The segment and the offset at which the latest line that `reading` has read starts."""

    def __init__(self, storage: Storage, name: str) -> None:
        self.storage = storage
        self.name = name
        self.segments = [int(file) for file in storage.names(name) if file.isdigit()]

    def scenario(self) -> ScenarioFile:
        return ScenarioFile(lambda: self.storage.open(self.name + "/scenario"))

    def path(self, segment: int) -> str:
        return "{}/{:06d}".format(self.name, segment)

    def rename(self, name: str) -> None:
        self.storage.rename(self.name, name)
        self.name = name

    def append(self, record: list[Any]) -> None:
        number, command, faces, events, command_id = record
        pieces = [messages.pack(RECORD, (number, command))[:-1], b","] + listed(faces, _FACES_AT_ONCE)
        pieces += [b","] + listed(events) + [b",", messages.encode(command_id), b"]"]
        self.storage.append(self.path(self.segments[-1]), sealed(pieces))
