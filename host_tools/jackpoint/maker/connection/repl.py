"""Drives a board's MicroPython prompt, through mpremote."""

import ast
import base64
import contextlib
import io
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from jackpoint.base.errors import Problem

ON_BOARD = Path(__file__).parents[1] / "on_board"
FULL = "the board's flash is too full for that. `jackpoint flash --erase` makes room, and puts the runs back."
_CHUNK = 3072  # 4 KB as base64, which the smallest heap compiles with ease
_SILENCE_SECONDS = 30
_LOST = (TransportError, OSError, struct.error)


class NoPrompt(Problem):
    """The board has no MicroPython, or is not running it."""


@dataclass(frozen=True)
class System:
    identity: str
    machine: str
    version: tuple[int, ...]
    bytecode: int
    littlefs: bool

    @property
    def chip(self) -> str:
        """An ESP32 port calls itself "<board> with <chip>"."""
        return self.machine.rpartition(" with ")[2]


class Repl:
    def __init__(self, transport: SerialTransport) -> None:
        self._transport = transport
        self.load("files")

    def restart(self, script: str) -> None:
        """Empty the heap with a soft reset, and load only this script."""
        _interrupt(self._transport, _SILENCE_SECONDS / 3)
        self.load(script)

    def load(self, script: str) -> None:
        self.run((ON_BOARD / f"{script}.py").read_text("utf-8"))

    def run(self, code: str) -> str:
        """What the code prints."""
        try:
            with _hushed():
                printed, error = self._transport.exec_raw(code, timeout=_SILENCE_SECONDS)
        except _LOST as lost:
            raise Problem(f"the board stopped answering ({lost}). Plug it in, and run this again.") from lost
        if error.rstrip().endswith((b"OSError: 28", b"ENOSPC")):
            raise Problem(FULL)
        if error:
            raise Problem(f"the board reported an error:\n{error.decode(errors='replace').strip()}")
        return str(printed.decode(errors="replace"))

    def call(self, function: str, *arguments: object) -> Any:
        """The result of a function in a script that has been loaded."""
        return ast.literal_eval(self.run(f"print(repr({function}(*{arguments!r})))").splitlines()[-1])

    def system(self) -> System:
        return System(*self.call("system"))

    def digests(self, folder: str = "") -> dict[str, str]:
        """The SHA-256 of every file, by its path from the root."""
        lines = self.run(f"digests({folder!r})").splitlines()
        return {path[1:]: digest for digest, path in (line.split(" ", 1) for line in lines)}

    def read(self, path: str) -> bytes:
        return b"".join(map(base64.b64decode, self.run(f"dump({'/' + path!r})").split()))

    def write(self, path: str, contents: bytes, progress: Callable[[int], None]) -> None:
        for start in range(0, len(contents) or 1, _CHUNK):
            chunk = contents[start : start + _CHUNK]
            opening = "" if start else f"f=create({'/' + path!r})\n"
            closing = "" if start + _CHUNK < len(contents) else "\nf.close()"
            self.run(f"{opening}f.write(a2b_base64({base64.b64encode(chunk)!r})){closing}")
            progress(len(chunk))


@contextlib.contextmanager
def opened(port: str, seconds: float = 2) -> Iterator[Repl]:
    """Stops whatever the board is running, and restarts the board afterwards."""
    try:
        transport = SerialTransport(port, timeout=_SILENCE_SECONDS)
    except (TransportError, ValueError) as error:
        raise NoPrompt(f"cannot open {port}") from error
    try:
        _interrupt(transport, seconds)
        try:
            yield Repl(transport)
        finally:
            transport.serial.timeout = 1
            with contextlib.suppress(*_LOST), _hushed():  # a board on its own USB takes the port with it
                transport.exec_raw_no_follow("import time, machine; time.sleep_ms(100); machine.reset()")
    finally:
        with contextlib.suppress(OSError):
            transport.close()
        transport.serial.close()


def _hushed() -> contextlib.AbstractContextManager[object]:
    """mpremote prints what it could not understand."""
    return contextlib.redirect_stdout(io.StringIO())


def _interrupt(transport: SerialTransport, seconds: float) -> None:
    """Opening a port may restart the board, which then misses the first Ctrl-C."""
    for _ in range(2):
        with contextlib.suppress(*_LOST), _hushed():
            transport.enter_raw_repl(timeout_overall=seconds)
            return
    raise NoPrompt(f"MicroPython does not answer on {transport.device_name}")
