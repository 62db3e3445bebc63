"""Packs and unpacks frames. A frame is one printable line, and anything else on the wire is the board's log.

    ~ direction kind count(3) sequence(2) ack(2) payload check(8) LF

Numbers are hexadecimal. The check is a CRC-32 of all that comes before it, seeded with the handshake's
salt, so a frame from an earlier connection is noise. The direction stops a REPL's echo from passing
as a reply.
"""

from __future__ import annotations

from binascii import crc32, unhexlify
from typing import Final

TO_DECK = b"~>"
FROM_DECK = b"~<"

HELLO: Final = 0x48  # H: the companion's nonce
WELCOME: Final = 0x57  # W: that nonce, then the deck's
MORE: Final = 0x4D  # M: part of a message
LAST: Final = 0x4C  # L: the end of a message
PROBE: Final = 0x50  # P: only the counters
RESET: Final = 0x52  # R: the deck has no connection

KIND: Final = 0  # among the parts that `unpack` gives

# Where a line has its fields, after the two bytes of its mark.
_KIND_AT: Final = 2
_COUNTERS_AT: Final = 3
_PAYLOAD_AT: Final = 10

CHECK: Final = 8  # hexadecimal digits
OVERHEAD: Final = 19  # the bytes of a line that are not its payload
LONGEST_TO_DECK: Final = 100  # two fit in the credit window
LONGEST_FROM_DECK: Final = 180  # a UART write blocks, and this takes 16 ms at 115200 baud
COUNT_MASK: Final = 0xFFF
SEQUENCE_MASK: Final = 0xFF


def check(body: bytes, salt: int = 0) -> bytes:
    return b"%08x" % crc32(body, salt)


def pack(mark: bytes, salt: int, kind: int, count: int, sequence: int, ack: int, payload: bytes) -> bytes:
    head = mark + b"%c%03x%02x%02x" % (kind, count, sequence, ack)
    return b"".join((head, payload, check(payload, crc32(head, salt)), b"\n"))


def unpack(mark: bytes, salt: int, line: bytes) -> tuple[int, int, int, int, bytes] | None:
    """(kind, count, sequence, ack, payload), or None if the line does not end in a frame."""
    start = line.find(mark)
    frame = line[start:].rstrip(b"\r\n")
    if start < 0 or len(frame) < OVERHEAD - 1:
        return None
    if check(frame[:-CHECK], 0 if frame[_KIND_AT] in (HELLO, WELCOME, RESET) else salt) != frame[-CHECK:]:
        return None
    try:  # `int` accepts different text on the two interpreters
        high, low, sequence, ack = unhexlify(b"0" + frame[_COUNTERS_AT:_PAYLOAD_AT])
    except ValueError:
        return None
    return frame[_KIND_AT], high << 8 | low, sequence, ack, frame[_PAYLOAD_AT:-CHECK]
