"""Carries whole messages, in order and once each, for as long as one connection lasts.

The companion says HELLO until the deck says WELCOME. After that, data frames are numbered and every frame
acknowledges; after a silence the sender goes back to the oldest that is unacknowledged.

An ESP32's console buffer holds 259 bytes and silently drops the rest. So the companion's frames carry a
running count of the bytes that it has sent, the deck echoes the latest, and the difference stays within
the window. Only a probe may pass it.

A deck that has restarted answers a frame of the old connection with RESET, to spare the wait for a time-out.

A new connection starts empty. What was lost with the old one is for the layer above to send again.
"""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Final

from jackpoint_link import frames
from jackpoint_link.frames import (
    COUNT_MASK,
    HELLO,
    LAST,
    MORE,
    OVERHEAD,
    PROBE,
    RESET,
    SEQUENCE_MASK,
    WELCOME,
)

if TYPE_CHECKING:
    from collections.abc import Callable

    Message = bytes | list[bytes]
    """Whole, or in pieces."""

WINDOW: Final = 200
LONGEST_MESSAGE_TO_DECK: Final = 1024
_LONGEST_MESSAGE_FROM_DECK: Final = 65536
_IN_FLIGHT: Final = 6  # frames that the sender keeps until they are acknowledged
_RETRY_MS: Final = 600  # longer than the deck's slowest save
_ANSWER_MS: Final = 200  # the companion answers several frames at once, since the deck reads slowly
_HEARTBEAT_MS: Final = 400
QUIET_MS: Final = 1400  # after this the deck stops writing, which can block if nobody reads
_DEAD_MS: Final = 5000
_NONCE: Final = 8  # hexadecimal digits
_PAYLOAD: Final = 1  # of an unacknowledged frame, after its kind


class Channel:
    def __init__(self, on_deck: bool, nonce: Callable[[], str]) -> None:
        self.on_deck = on_deck
        self.nonce = nonce
        self.connections = 0
        """Rises with each handshake, so that the layer above can tell when to start again."""
        self._reset(0)

    def _reset(self, salt: int) -> None:
        self.up = False
        self.salt = salt
        self.nonces = b""
        self.answer = 0  # the WELCOME or RESET that the deck has to send
        self.outgoing: list[bytes] = []
        self.framed = 0  # how much of the first outgoing piece has been cut into frames
        self.incoming: bytes | None = b""
        self.unacked: list[tuple[int, bytes]] = []
        self.oldest = 0  # the number of the first unacknowledged frame
        self.sent = 0  # how many of those are on the wire
        self.expected = 0  # the number of the next frame to come in
        self.count = self.echoed = 0  # the companion's running count of bytes, and the latest echo of it
        self.heard_ms = self.waited_ms = 0
        self.spoke_ms = _HEARTBEAT_MS
        self.owes = 0  # frames that have had no answer

    def hang_up(self) -> None:
        if self.up:
            self._reset(0)

    def _connect(self, nonces: bytes) -> None:
        self._reset(crc32(nonces))
        self.up, self.nonces = True, nonces
        self.connections += 1

    def ready(self) -> bool:
        """Whether `send` can take a message."""
        return self.up and not self.outgoing and len(self.unacked) < _IN_FLIGHT

    def send(self, message: Message) -> None:
        """A list is emptied as its pieces go."""
        self.outgoing = message if isinstance(message, list) else [message]

    def parse(self, line: bytes) -> tuple[int, int, int, int, bytes] | None:
        frame = frames.unpack(frames.TO_DECK if self.on_deck else frames.FROM_DECK, self.salt, line)
        if self.on_deck and not (frame or self.up) and line.startswith(frames.TO_DECK):
            self.answer = RESET
        return frame

    def receive(self, frame: tuple[int, int, int, int, bytes]) -> bytes | None:
        """Take a parsed frame, and give the message that it completes, if any."""
        kind, count, sequence, ack, payload = frame
        if kind == HELLO and self.on_deck:
            if not (self.up and self.nonces[:-_NONCE] == payload):  # a repeated greeting gets the same answer
                self._connect(payload + self.nonce().encode())
            self.answer, self.heard_ms = WELCOME, 0
        elif kind == WELCOME:
            if self.nonces and not self.up and payload.startswith(self.nonces):
                self._connect(payload)
        elif kind == RESET:
            self.hang_up()
        elif self.up:
            self.heard_ms = 0
            self.echoed = count
            self.owes += self.on_deck or kind != PROBE
            self._acknowledged(ack)
            if kind in (MORE, LAST) and sequence == self.expected:
                return self._gather(kind, payload)
        return None

    def _acknowledged(self, ack: int) -> None:
        done = ack - self.oldest & SEQUENCE_MASK
        if 0 < done <= len(self.unacked):
            self.unacked = self.unacked[done:]
            self.oldest, self.sent, self.waited_ms = ack, max(0, self.sent - done), 0

    def _gather(self, kind: int, payload: bytes) -> bytes | None:
        """A message past the limit is dropped whole."""
        self.expected = self.expected + 1 & SEQUENCE_MASK
        limit = LONGEST_MESSAGE_TO_DECK if self.on_deck else _LONGEST_MESSAGE_FROM_DECK
        so_far = self.incoming
        message = None if so_far is None or len(so_far) + len(payload) > limit else so_far + payload
        self.incoming = b"" if kind == LAST else message
        return message if kind == LAST else None

    def elapse(self, milliseconds: int) -> None:
        if self.up:
            self.heard_ms += milliseconds
            self.waited_ms = self.waited_ms + milliseconds if self.unacked else 0
            if self.waited_ms > _RETRY_MS:
                self.sent = self.waited_ms = 0
            if self.heard_ms > _DEAD_MS:
                self.hang_up()
        self.spoke_ms = min(self.spoke_ms + milliseconds, _HEARTBEAT_MS)

    def frame(self) -> bytes | None:
        """The next line to put on the wire, if there is one."""
        if self.answer:
            return self._greeting(frames.FROM_DECK, self.answer)
        if self.on_deck and (not self.up or self.heard_ms > QUIET_MS):
            return None
        if not self.up:
            if self.spoke_ms < _HEARTBEAT_MS:
                return None
            self.nonces, self.spoke_ms = self.nonces or self.nonce().encode(), 0
            return b"\n" + self._greeting(frames.TO_DECK, HELLO)
        if self.outgoing and len(self.unacked) < _IN_FLIGHT:
            self._cut(self.outgoing[0], self.framed)
        if self.sent < len(self.unacked) and self._has_credit(len(self.unacked[self.sent][_PAYLOAD])):
            self.sent += 1
            return self._pack(self.oldest + self.sent - 1, *self.unacked[self.sent - 1])
        overdue = not self.on_deck and self.spoke_ms >= _HEARTBEAT_MS
        due = self.owes and (self.on_deck or self.owes > _IN_FLIGHT // 2 or self.spoke_ms >= _ANSWER_MS)
        return self._pack(0, PROBE, b"") if overdue or (due and self._has_credit(0)) else None

    def _greeting(self, mark: bytes, kind: int) -> bytes:
        self.answer = 0
        return frames.pack(mark, 0, kind, 0, 0, 0, self.nonces)

    def _cut(self, piece: bytes, start: int) -> None:
        self.framed += (frames.LONGEST_FROM_DECK if self.on_deck else frames.LONGEST_TO_DECK) - OVERHEAD
        payload = piece[start : self.framed]
        if self.framed >= len(piece):
            self.outgoing.pop(0)
            self.framed = 0
        self.unacked.append((MORE if self.outgoing else LAST, payload))

    def _has_credit(self, size: int) -> bool:
        return self.on_deck or (self.count - self.echoed & COUNT_MASK) + OVERHEAD + size <= WINDOW

    def _pack(self, sequence: int, kind: int, payload: bytes) -> bytes:
        self.count = self.echoed if self.on_deck else self.count + OVERHEAD + len(payload) & COUNT_MASK
        self.owes = self.spoke_ms = 0
        mark = frames.FROM_DECK if self.on_deck else frames.TO_DECK
        return frames.pack(
            mark, self.salt, kind, self.count, sequence & SEQUENCE_MASK, self.expected, payload
        )
