"""Names the messages of the two ends. One is one letter and then JSON; docs/protocol.md has the fields."""

from __future__ import annotations

import json
from typing import Any, Final

PROTOCOL: Final = 1
KIND: Final = 0  # where a message has its letter

# From the deck. The last four are also the lines of its journal and scenario files.
DECK: Final = 0x44  # D
JOURNAL: Final = 0x4A  # J
LINES_OF: Final = 0x4F  # O
OUTCOME: Final = 0x55  # U
VIEW: Final = 0x56  # V
GISTS: Final = 0x47  # G
FILE_LINE: Final = 0x62  # b
STATE_LINE: Final = 0x73  # s
SNAPSHOT: Final = 0x68  # h
RECORD: Final = 0x72  # r

# From the companion.
FOLLOW: Final = 0x46  # F
STORED: Final = 0x41  # A
NEW_FILE: Final = 0x42  # B
FILE_PIECE: Final = 0x70  # p
REQUEST: Final = 0x51  # Q

# What a request asks for.
COMMAND: Final = 0
RELEASE: Final = 1
WATCH: Final = 2
KEEP_FILE: Final = 10
BEGIN_EPOCH: Final = 11
RENAME: Final = 20
IDENTIFY: Final = 21
CLEAR_CRASH: Final = 22
SCAN: Final = 23
PAIR: Final = 24
UNPAIR: Final = 25

# Groups of requests. The others are about the deck's settings.
ABOUT_PLAY: Final = (COMMAND, RELEASE, WATCH)
ABOUT_A_FILE: Final = (KEEP_FILE, BEGIN_EPOCH)

WINDOW_BITS: Final = 10
"""A file for the deck is gzipped with a window this small, since the deck has to hold it."""

# The fields of a journal's origin.
CAMPAIGN: Final = 0
DIGEST: Final = 1
PARENT: Final = 2
BASE: Final = 3
STAMP: Final = 4


def encode(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def pack(kind: int, value: Any) -> bytes:
    return bytes((kind,)) + encode(value)


def value(message: bytes) -> Any:
    return json.loads(message[1:])
