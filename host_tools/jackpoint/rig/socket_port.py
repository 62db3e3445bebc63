"""Puts the rig behind a loopback socket that pyserial opens, and slows its clock to the wall's."""

import select
import socket
import time
from typing import TYPE_CHECKING

from jackpoint.base.errors import Problem
from jackpoint.rig.rig import Rig
from jackpoint.virtual.screen import Screen

if TYPE_CHECKING:
    from jackpoint.rig.rom_loader import RomLoader

_STEP_MS = 5
_DEAF_SECONDS = 2  # a peer that reads nothing for this long is dropped


class PluggedRig:
    def __init__(self, rig: Rig, port: int, speed: float = 1, loader: "RomLoader | None" = None) -> None:
        """With a `loader`, esptool is answered too."""
        self.rig, self.loader = rig, loader
        self.speed = speed
        try:
            self._listener = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            raise Problem(f"cannot listen on port {port}: {error.strerror}") from error
        self._listener.setblocking(False)
        self._peer: socket.socket | None = None
        self._due = time.monotonic()
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"

    @property
    def screen(self) -> Screen:
        return self.rig.screen

    def set_button(self, button: int, down: bool) -> None:
        self.rig.set_button(button, down)

    def transfer(self, data: bytes) -> bytes:
        """The socket has the console, so nobody else does."""
        return b""

    def run(self, milliseconds: int) -> None:
        for _ in range(0, milliseconds, _STEP_MS):
            self._due = max(self._due + _STEP_MS / 1000 / self.speed, time.monotonic() - 0.1)
            self._pump(_STEP_MS)
            # A tool at the prompt waits for each answer, so those are carried at once.
            while (left := self._due - time.monotonic()) > 0:
                ends = [self._peer or self._listener, *filter(None, [getattr(self.rig, "terminal", None)])]
                if select.select(ends, [], [], left)[0]:
                    self._pump(0)

    def _pump(self, milliseconds: int) -> None:
        running = not (self.loader and self.loader.blank)
        if running:
            self.rig.run(milliseconds)
        output = self.rig.transfer(b"") if running else b""
        try:
            if not self._peer:
                self._peer = self._listener.accept()[0]
                self._peer.settimeout(_DEAF_SECONDS)
                self._peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._peer.sendall(output)
            if select.select([self._peer], [], [], 0)[0]:
                self._hear(self._peer, running)
        except BlockingIOError:
            pass
        except OSError:
            self._hang_up()

    def _hear(self, peer: socket.socket, running: bool) -> None:
        if self.loader and self.loader.is_called(peer):
            self.loader.serve(peer)
            self._hang_up()
        elif not (received := peer.recv(4096)):
            self._hang_up()
        elif running:
            if hasattr(socket, "TCP_QUICKACK"):  # or pyserial's small writes each wait 40 ms
                peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
            peer.sendall(self.rig.transfer(received))

    def _hang_up(self) -> None:
        peer, self._peer = self._peer, None
        if peer:
            peer.close()

    def close(self) -> None:
        self._hang_up()
        self._listener.close()
