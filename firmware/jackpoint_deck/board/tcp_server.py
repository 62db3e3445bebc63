"""Serves the link over TCP. A caller without the key gets only a challenge and a place in a short queue.

Every caller gets the same challenge until one proves the key. So a companion that was pushed out of the
queue can send its proof as it dials again, and that is read before it can be pushed out once more.
"""

from __future__ import annotations

import select
import socket
from typing import TYPE_CHECKING, Any, Final

from jackpoint_link import seal
from jackpoint_link.frames import LONGEST_TO_DECK
from jackpoint_link.seal import Seal

if TYPE_CHECKING:
    from jackpoint_deck.sync.session import Sync

_WAITING: Final = 3  # the port has about ten sockets
_LONGEST: Final = seal.TAG + LONGEST_TO_DECK

# Places among the sockets. The callers come last, oldest first.
_LISTENER: Final = 0
_UDP: Final = 1
_CALLERS: Final = 2


class TcpServer:
    def __init__(self, sync: Sync, key: bytes, address: str, port: int) -> None:
        self.sync = sync
        self._key, self.address, self._port = key, address, port
        self._poll = select.poll()
        self._sockets: list[Any] = []
        self._peer: Any = None
        self._unread = b""
        self._new_challenge()
        try:
            self._bind(socket.SOCK_STREAM)
            self._bind(socket.SOCK_DGRAM)
            self._sockets[_LISTENER].listen(_WAITING)
        except OSError:
            self.close()
            raise

    def _bind(self, kind: int) -> None:
        opened = self._watch(socket.socket(socket.AF_INET, kind))
        opened.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        opened.bind(("0.0.0.0", self._port))

    def _renew(self) -> None:
        """The port takes an empty datagram for the end of a stream, and never reads that socket again."""
        self._drop(self._sockets[_UDP])
        try:
            self._bind(socket.SOCK_DGRAM)
            self._sockets.insert(_UDP, self._sockets.pop())
        except OSError:
            self.close()
            self.address = ""  # the radio opens a new server when the address is wrong

    def _new_challenge(self) -> None:
        randomness = self.sync.store.randomness
        self._challenge = (randomness.name() + randomness.name()).encode()

    def _watch(self, opened: Any) -> Any:
        opened.setblocking(False)
        self._poll.register(opened, select.POLLIN)
        self._sockets.append(opened)
        return opened

    def _drop(self, opened: Any) -> None:
        if opened in self._sockets:
            self._sockets.remove(opened)
            self._poll.unregister(opened)
            opened.close()
        if opened is self._peer:
            self._peer, self._unread = None, b""

    def close(self) -> None:
        while self._sockets:
            self._drop(self._sockets[0])

    def serve(self) -> bool:
        """One step for each socket that is ready, and one line of the companion's. Says if there was one."""
        if b"\n" not in self._unread:
            self._look()
            if b"\n" not in self._unread:
                return False
        sealed, self._unread = self._unread.split(b"\n", 1)
        line = self._seal.unwrap(sealed)
        if line is None:
            self._drop(self._peer)
        else:
            self.sync.hear(line, self)
        return True

    def _look(self) -> None:
        try:
            for _ in self._poll.ipoll(0):
                self._attend()
                break
        except OSError:  # a poll fails while the network stack is short of memory
            pass

    def _attend(self) -> None:
        for entry in self._poll.poll(0):
            opened = entry[0]
            try:
                if opened is self._sockets[_LISTENER]:
                    self._accept()
                elif opened is self._sockets[_UDP]:
                    probe, sender = opened.recvfrom(64)
                    if not probe:
                        self._renew()
                        return
                    if probe == seal.GREETING + self.sync.identity.encode() + b"?":
                        opened.sendto(probe[:-1], sender)
                elif opened is self._peer:
                    data = opened.recv(_LONGEST)
                    self._unread += data
                    if not data or len(self._unread) > 2 * _LONGEST:
                        self._drop(opened)
                elif opened in self._sockets:
                    self._examine(opened)
            except OSError:
                if opened in self._sockets[_CALLERS:]:
                    self._drop(opened)

    def _accept(self) -> None:
        waiting = [opened for opened in self._sockets[_CALLERS:] if opened is not self._peer]
        if len(waiting) >= _WAITING:
            self._drop(waiting[0])
        caller = self._watch(self._sockets[_LISTENER].accept()[0])
        caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        caller.send(seal.GREETING + self._challenge + b"\n")

    def _examine(self, caller: Any) -> None:
        """The proof is one short write, so it arrives whole."""
        proof = caller.recv(seal.PROOF)
        sealing = Seal(self._key, self.address, self._challenge + proof[: seal.NONCE], True)
        if sealing.unwrap(proof[seal.NONCE : -1]) is None:
            self._drop(caller)
        else:
            self._drop(self._peer)
            self._peer, self._seal = caller, sealing
            self._new_challenge()

    def write(self, frame: bytes) -> None:
        """Nothing is queued here: a companion that lets the socket fill has gone."""
        if self._peer:
            sealed = self._seal.wrap(frame[:-1])
            try:
                if self._peer.send(sealed) == len(sealed):
                    return
            except OSError:
                pass
            self._drop(self._peer)
