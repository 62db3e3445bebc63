"""One board on one loopback port: a mock of the chip's loader, and the rig once MicroPython is written."""

import math
import select
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from typer.testing import CliRunner

from jackpoint import cli
from jackpoint.base.errors import Problem
from jackpoint.rig.flash import PowerCut
from jackpoint.rig.rom_loader import RomLoader


class Workbench:
    def __init__(self, rig, chip="esp32", blank=False):
        self.rig, self.loader = rig, RomLoader(rig, chip, blank)
        self.answers_esptool = True
        self.says = b""
        """What the board prints to each new connection, unless it is at its prompt."""
        self.received = 0
        self.pace_ms = 2
        self.chip_flash = self.loader.flash
        rig.machine = f"Generic module with {chip.upper()}"
        self._peer = None
        self._listen(socket.create_server(("127.0.0.1", 0)))

    def _listen(self, listener):
        self._listener, self.url = listener, f"socket://127.0.0.1:{listener.getsockname()[1]}"

    def move(self):
        """To a new port."""
        new = socket.create_server(("127.0.0.1", 0))
        self.close()
        self._listen(new)

    def take_a_caller(self):
        """It is never answered. Says whether there was one."""
        if called := bool(select.select([self._listener], [], [], 0.002)[0]):
            self._hang_up()
            self._peer = self._listener.accept()[0]
        return called

    def close(self):
        self._hang_up()
        self._listener.close()

    def _hang_up(self):
        if self._peer:
            self._peer.close()
        self._peer = None

    def _pump(self):
        rig, heard = self.rig, b""
        waiting = [self._peer or self._listener, *filter(None, [rig.terminal])]
        ready = select.select(waiting, [], [], 0.002)[0]
        try:
            if self._listener in ready:
                self._peer, self._connected = self._listener.accept()[0], time.monotonic()
                self._peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            elif self._peer in ready:
                if self.answers_esptool and self.loader.is_called(self._peer):
                    self.loader.serve(self._peer)
                    return self._hang_up()
                if not (heard := self._peer.recv(4096)):
                    self._hang_up()
                elif hasattr(socket, "TCP_QUICKACK"):  # or pyserial's small writes each wait 40 ms
                    self._peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
                self.received += len(heard)
            said = b""
            if self._peer and time.monotonic() > self._connected + 0.05:  # pyserial drops what comes sooner
                said, self._connected = b"" if rig.terminal and not self.loader.blank else self.says, math.inf
            if not self.loader.blank and rig.process:
                about_to_say = self.says and self._peer and self._connected < math.inf
                rig.run(0 if about_to_say else self.pace_ms)
                said += rig.transfer(heard)
            if self._peer and said:
                self._peer.sendall(said)
        except ConnectionError:
            self._hang_up()
        except PowerCut:
            self._hang_up()

    def serve_until(self, done):
        while not done():
            self._pump()

    def do(self, action):
        """Call something that talks to the board, and give its result."""
        with ThreadPoolExecutor(1) as pool:
            future = pool.submit(action)
            self.serve_until(future.done)
        return future.result()

    def mpremote(self, *arguments):
        line = [sys.executable, "-m", "mpremote", "connect", self.url, *map(str, arguments)]
        return self.do(lambda: subprocess.run(line, capture_output=True, text=True, check=True).stdout)

    def jackpoint(self, *arguments, typed="", port=True):
        """The command's result. Its `stderr` ends with any Problem, as on a terminal."""
        line = [*map(str, arguments), *["--serial", self.url] * port]
        result = self.do(lambda: CliRunner().invoke(cli.app, line, input=typed, env={"COLUMNS": "400"}))
        if isinstance(result.exception, Problem):
            result.stderr_bytes += f"error: {result.exception}".encode()
        elif result.exception and not isinstance(result.exception, SystemExit):
            raise result.exception
        return result
