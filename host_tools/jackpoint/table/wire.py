"""Runs the companion's end of one deck's link: messages, requests and the board's log.

Bytes in, bytes out.
"""

import base64
import hashlib
import secrets
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint_link import frames, messages
from jackpoint_link.channel import LONGEST_MESSAGE_TO_DECK, QUIET_MS, Channel

_LONGEST_LINE = 4096
_LOG_LINES = 200
_LONGEST_PIECE = 4096  # a block of flash, so that writing one keeps the buttons waiting for one erase
_GZIP = 16
_ECHO = "(a frame, echoed)"
_ON_RESET = "rst:0x"  # from the ROM of every ESP32
_RESTART = b"\r\x03\x02\x04"  # stop, leave the raw REPL, soft reset


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def told(phrase: list[Any]) -> str:
    """One of the deck's own phrases as text."""
    return catalogue.Catalogue(catalogue.rulesets()[0]).render(phrase)


def _pieces(data: bytes) -> Iterator[bytes]:
    """Each is packed by itself, and is as long as will fit in a message."""
    size = _LONGEST_PIECE
    while data:
        packed = zlib.compress(data[:size], 9, _GZIP + messages.WINDOW_BITS)
        message = bytes([messages.FILE_PIECE]) + base64.b64encode(packed)
        if len(message) > LONGEST_MESSAGE_TO_DECK:
            size -= size // 8
        else:
            yield message
            data, size = data[size:], _LONGEST_PIECE


class Wire:
    def __init__(
        self, take: Callable[[bytes], None] = lambda message: None, begin: Callable[[], None] = lambda: None
    ) -> None:
        """`take` gets each message but an outcome. `begin` is called at each handshake."""
        self.channel = Channel(False, lambda: secrets.token_hex(4))
        self.log: deque[str] = deque(maxlen=_LOG_LINES)
        self.logged = 0
        self.about: dict[str, Any] = {}
        """What the deck last said of itself."""
        self.introduced = False
        """Whether it has said so in this connection."""
        self.at_prompt = False
        self._take, self._begin = take, begin
        self._unread = self._raw = b""
        self._connection = 0
        self._queue: deque[bytes] = deque()
        self._asked: dict[str, Callable[[Any], None]] = {}

    @property
    def ready(self) -> bool:
        return self.channel.up and self.introduced

    def send(self, kind: int, value: Any) -> None:
        self._queue.append(messages.pack(kind, value))

    def ask(
        self, what: int, arguments: list[Any], then: Callable[[Any], None] = lambda _: None, name: str = ""
    ) -> None:
        """`then` gets the outcome, unless the connection ends first."""
        name = name or secrets.token_hex(4)
        message = messages.pack(messages.REQUEST, [name, what, arguments])
        if len(message) > LONGEST_MESSAGE_TO_DECK:
            raise Problem("that is too long for a deck")
        self._asked[name] = then
        self._queue.append(message)

    def send_file(self, data: bytes) -> str:
        """Gives its digest, for the request that must follow."""
        self.send(messages.NEW_FILE, None)
        self._queue.extend(_pieces(data))
        return digest(data)

    def restart_board(self) -> None:
        """For a board that is at its prompt."""
        self._raw, self.at_prompt = _RESTART, False

    def feed(self, data: bytes) -> None:
        *lines, self._unread = (self._unread + data).split(b"\n")
        self._unread = self._unread[-_LONGEST_LINE:]
        try:
            for line in lines:
                self._hear(line)
        except BaseException:  # the channel has acknowledged what was not kept, so it must be sent again
            self.channel.hang_up()
            raise

    def _hear(self, line: bytes) -> None:
        frame = self.channel.parse(line)
        self._note(line.partition(frames.FROM_DECK)[0])
        message = frame and self.channel.receive(frame)
        if self._connection != self.channel.connections:
            self._connection = self.channel.connections
            self.introduced = self.at_prompt = False
            self._queue.clear()
            self._asked.clear()
            self._begin()
        if message and message[0] == messages.OUTCOME:
            name, outcome = messages.value(message)
            if name in self._asked:
                self._asked.pop(name)(outcome)
        elif message:
            if message[0] == messages.DECK:
                self.about, self.introduced = messages.value(message), True
            self._take(message)

    def _note(self, noise: bytes) -> None:
        """An echoed frame is never kept, since it could be the one with the Wi-Fi password."""
        before, echo, _ = noise.partition(frames.TO_DECK)
        text = "".join(filter(str.isprintable, before[-_LONGEST_LINE:].decode(errors="replace"))).rstrip()
        text += f" {_ECHO}" if echo else ""
        self.at_prompt |= text.startswith(">>>")
        if text.startswith(_ON_RESET):  # ask after the deck now, and not at the next heartbeat
            self.channel.spoke_ms = QUIET_MS
        if text and text not in list(self.log)[-4:]:
            self.log.append(text)
            self.logged += 1

    def poll(self, elapsed: int) -> bytes:
        """What to write now, given the milliseconds since the last poll."""
        output, self._raw = self._raw, b""
        self.channel.elapse(elapsed)
        while True:
            if self._queue and self.channel.ready():
                self.channel.send(self._queue.popleft())
            if not (frame := self.channel.frame()):
                return output
            output += frame
