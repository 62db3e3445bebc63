"""Lets mpremote use the rig: Ctrl-C stops the deck and leaves MicroPython's own prompt.

The unix port has a prompt only on a terminal, and exits where a board would restart. So the deck and the
prompt are separate processes that take turns on the one flash, and the prompt's console is a pty.
The prompt always runs on `micropython.current()`, since older unix ports have no raw mode for mpremote.
"""

import contextlib
import os
import re
import select
import subprocess
import threading
import time
import tty
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jackpoint.build import micropython
from jackpoint.rig.flash import PowerCut
from jackpoint.rig.rig import SHIMS, Crash
from jackpoint.rig.wired import WiredRig

_SLEEP, _RESET = 0, 9
_INTERRUPT, _RAW = b"\x03", b"\x01"
_PROMPT = b">>> "


class PromptRig(WiredRig):
    restarts = True
    machine = "Generic ESP32 module with ESP32"

    def __init__(self, folder: Path, *, shims: Sequence[Path] = (), **options: Any) -> None:
        self.terminal: int | None = None
        """The pty, while the board is at its prompt."""
        self._prompting = self._raw = self._reset = self._cut = False
        self._hardware: threading.Thread | None = None
        self._shown = self._last = b""
        super().__init__(folder, shims=[*shims, SHIMS / "prompt.py"], **options)

    def _spawn(
        self, program: str, arguments: list[str], pass_fds: tuple[int, ...]
    ) -> "subprocess.Popen[bytes]":
        if not self._prompting:
            return super()._spawn(program, arguments, pass_fds)
        self.terminal, theirs = os.openpty()
        tty.setraw(theirs)
        pose = f"prompt.pose({self.machine!r}, {self.panel.status})"
        try:
            return subprocess.Popen(
                [*self._command(micropython.current(), pose, "-i"), *arguments],
                cwd=self.folder,
                pass_fds=pass_fds,
                stdin=theirs,
                stdout=theirs,
                stderr=subprocess.PIPE,
            )
        finally:
            os.close(theirs)

    def power_off(self) -> None:
        hardware = self._hardware
        if hardware is threading.current_thread():
            return
        if hardware and self.process:
            self.process.kill()
            hardware.join()
        super().power_off()
        if self.terminal is not None:
            os.close(self.terminal)
        self.terminal = self._hardware = None

    def _start_prompt(self) -> bytes:
        """Gives its banner."""
        self._prompting, self._raw, self._reset = True, False, False
        self.power_on()
        self._prompting = False
        self._hardware = threading.Thread(target=self._be_the_hardware, daemon=True)
        self._hardware.start()
        assert self.terminal is not None
        self._last = b""
        while not self._last.endswith(_PROMPT):
            self._last += os.read(self.terminal, 4096)
        return self._last

    def _be_the_hardware(self) -> None:
        """The prompt may wait for ever between two calls, so they are served off the caller's thread."""
        with contextlib.suppress(Crash, PowerCut, OSError):
            while not self._reset:
                self._until = self.now
                self.step()

    def _serve(self, call: int, argument: int, data: bytes) -> int:
        if not self._hardware:
            return super()._serve(call, argument, data)
        if call == _SLEEP:
            time.sleep(argument / 1000)  # somebody at a prompt lives by the wall's clock
        self._reset = call == _RESET
        try:
            return 0 if self._reset else super()._serve(call, argument, data)
        except PowerCut:
            self._cut = True
            raise

    def transfer(self, data: bytes) -> bytes:
        if _INTERRUPT in data and not (self.terminal and self._last.endswith((b">", _PROMPT))):
            self._start_prompt()
            self._shown += b"KeyboardInterrupt: \r\n" + _PROMPT
            data = data.rpartition(_INTERRUPT)[2]
        if self.terminal is None:
            return super().transfer(data)
        if modes := re.findall(b"[\x01\x02]", data):
            self._raw = modes[-1] == _RAW
        os.write(self.terminal, data)
        shown, self._shown = self._shown, b""
        return shown

    def run(self, milliseconds: int) -> None:
        if self.terminal is None or not self._hardware:
            try:
                super().run(milliseconds)
            except Crash as crash:  # main.py has ended, or there is none
                self._shown += self.uart.output + str(crash).encode() + self._start_prompt()
            return
        with contextlib.suppress(OSError):  # the process has ended
            while select.select([self.terminal], [], [], 0)[0] and (output := os.read(self.terminal, 4096)):
                self._last = output
                self._shown += output
        if not self._hardware.is_alive():
            self._restart()

    def _restart(self) -> None:
        if self._cut:
            self._cut = False
            self.power_off()
            raise PowerCut
        if self._reset or not self._raw:
            self.restart()
            return
        self._start_prompt()
        self._shown += b"MPY: soft reboot\r\n"
        self._shown = self.transfer(_RAW)
