"""Runs the firmware's process and answers its shim. Time is virtual, and passes only in the hardware."""

import functools
import os
import struct
import subprocess
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from jackpoint.base.errors import Problem
from jackpoint.build import firmware, micropython
from jackpoint.build.lowering import Lowering
from jackpoint.rig import speed
from jackpoint.rig.flash import Flash, PowerCut
from jackpoint.rig.memory import Memory
from jackpoint.rig.parts import START_MHZ, Processor, Switches, Uart
from jackpoint.virtual import entropy
from jackpoint.virtual.panel import Panel
from jackpoint.virtual.screen import Screen

HEAP_KB = 100
# Prices on a board: a typical SPI NOR flash, with the driver's overhead.
ERASE_US = 80_000
PROGRAM_US_PER_BYTE = 3
READ_US_PER_KB = 250

_SLEEP, _I2C_WRITE, _PRINT, _PROGRAM, _ERASE, _RANDOM, _PIN, _HEAP, _FAULT, _RESET = range(10)
_WAIT, _FREQUENCY = 10, 11
_IN_USE, _COLLECTED, _EVER = range(1, 4)
_REQUEST = struct.Struct("<BIIIHIB")
_REPLY = struct.Struct("<BBIH?49s259s")
_TICKS = 1 << 30
_ENODEV, _EINVAL, _CTRL_C = 19, 22, 255
_FELL = 2
_SHIM_KB = 20
SHIMS = Path(__file__).with_name("shim")
_BOOT_NOISE = (
    b"\xff\x00ets Jul 29 2019 12:21:46\r\n\r\nrst:0xc (SW_CPU_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\n"
)


class Crash(Problem):
    """The firmware's process ended. The message has its traceback."""


class Restart(Exception):
    """A model raises this to reset the chip. Its argument is what the chip prints first."""


@functools.cache
def _shim(path: Path) -> bytes:
    return firmware.bytecode(Lowering({path.stem: path.read_text("utf-8")}).lower(path.stem), path.stem)


class Rig:
    restarts = False
    """Whether a firmware fault runs its course, as on a board, rather than raising Crash."""
    slowdown = 0.0
    """The firmware's real processor time passes on the clock too, multiplied by this."""
    nap_ms = 0
    """An idle firmware sleeps for at least this long, so that a long wait is quick to run."""

    def __init__(
        self,
        folder: Path,
        interpreter: micropython.Interpreter | None = None,
        heap_kb: int = HEAP_KB,
        seed: int | None = None,
        board: Mapping[str, Any] = firmware.DEVKIT,
        shims: Sequence[Path] = (),
        devices: Mapping[int, Callable[[int, bytes], int]] | None = None,
        files: Mapping[str, bytes] | None = None,
        wrap_ms: int = 3000,
        memory: Memory | None = None,
    ) -> None:
        """Installs the firmware, or `files`, on the flash in `folder`, keeping its saved data, and powers on.

        `shims` are further modules to load before the firmware. `devices` serves their calls, by number.
        The board's `ticks_ms` wraps round when the rig's clock reaches `wrap_ms`.
        With `memory` the heap grows as that chip's does. Without, it is `heap_kb` in one piece.
        """
        self.shims, self.devices = [SHIMS / "shim.py", *shims], dict(devices or {})
        self.folder, self.board = folder.absolute(), board
        self.interpreter = interpreter or (micropython.growing() if memory else micropython.current())
        if memory and not self.interpreter.grows:
            raise Problem("this interpreter's heap does not grow; use micropython.growing()")
        self.heap_kb, self.memory = heap_kb, memory
        self.most_areas = 0
        """The most that the heap has had at once, through every restart. Only one that grows is counted."""
        self.processor = Processor()
        self.entropy = entropy.source(seed)
        firmware.write({f"{path.stem}.mpy": _shim(path) for path in self.shims}, folder)
        self.flash = Flash(self.folder / "flash.img")
        self.flash.install(firmware.image(board) if files is None else files)
        self.now, self.wrap_ms = 0, wrap_ms
        self.cpu_us = 0
        """Real time that the firmware has spent on this machine's processor, outside the shim's calls."""
        self.instructions = 0
        """An interpreter that counts gives these in its place, and they take a board's time on the clock."""
        self.process: subprocess.Popen[bytes] | None = None
        self.switches = Switches(board["buttons"])
        self.panel_wired = True
        self.power_on()

    def power_on(self) -> None:
        self.power_off()
        self.panel = Panel(self.board["controller"], self.board["address"])
        self.uart, self.switches.pulled_up, self.processor.mhz = Uart(), set(), START_MHZ
        (requests, their_requests), (their_replies, replies) = os.pipe(), os.pipe()
        arguments = [str(their_requests), str(their_replies), self.flash.path.name, self.folder.name[-6:]]
        self.process = self._spawn("execfile('/main.py')", arguments, (their_requests, their_replies))
        os.close(their_requests)
        os.close(their_replies)
        self._requests, self._replies = os.fdopen(requests, "rb"), os.fdopen(replies, "wb", 0)
        self._until, self._heap, self._stopped = self.now, 0, "the rig is off"
        self._take_request()

    def _command(self, interpreter: micropython.Interpreter, program: str, *options: str) -> list[str]:
        """What runs `program` behind the shims. They share the heap, unless it is one that grows."""
        kilobytes, sizes = self.heap_kb, ""
        if interpreter.grows:
            memory = self.memory or Memory(1024 * self.heap_kb)
            kilobytes, sizes = _SHIM_KB, f"*{(memory.first_area, memory.withheld, *memory.free_blocks)}"
        imports = ", ".join(path.stem for path in self.shims)
        return [
            *interpreter.with_heap(kilobytes),
            *options,
            "-c",
            f"import {imports}; shim.mount({sizes}); {program}",
        ]

    def _spawn(
        self, program: str, arguments: list[str], pass_fds: tuple[int, ...]
    ) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [*self._command(self.interpreter, program), *arguments],
            cwd=self.folder,
            pass_fds=pass_fds,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def restart(self, noise: bytes = b"") -> None:
        """A reset with the cable still in: the ROM talks, and then the firmware starts."""
        output, until = self.uart.output, self._until
        self.power_on()
        self.uart.output, self._until = output + noise + _BOOT_NOISE, until

    def reply(self, data: bytes) -> None:
        """For a device: bytes that the shim reads after this call."""
        self._extra = data

    def power_off(self) -> None:
        if self.process:
            self.process.kill()
            self.process.communicate()
            self._requests.close()
            self._replies.close()
        self.process = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.power_off()

    @property
    def screen(self) -> Screen:
        return Screen(self.panel.pixels())

    def set_button(self, button: int, down: bool) -> None:
        self.switches.set(button, down, self._until)
        if self.last_call == _WAIT:  # the pin's interrupt ends the sleep
            self.now = min(self.now, max(self._until, self._called))

    def transfer(self, data: bytes) -> bytes:
        self.uart.wire.extend(data)
        output, self.uart.output = bytes(self.uart.output), bytearray()
        return output

    def run(self, milliseconds: int) -> None:
        self._until += 1000 * milliseconds
        while self.now < self._until:
            self.step()

    def step(self, heap_report: int = 0) -> None:
        """Let the firmware run until it next touches the hardware."""
        if not self.process:
            raise Crash(self._stopped)
        self.uart.advance(self.now)
        clock, ring = (self.now // 1000 - self.wrap_ms) % _TICKS, self.uart.ring
        pins, fallen = self._levels(), self.switches.falls(self.now)
        for pin in fallen:
            pins[pin] |= _FELL
        self._replies.write(
            _REPLY.pack(self._errno, heap_report, clock, len(ring), fallen, pins, ring) + self._extra
        )
        self._take_request()

    def _levels(self) -> bytearray:
        return self.switches.levels(self.now)

    def interrupt(self) -> None:
        """Ctrl-C, at the firmware's next call that is not the filesystem's own."""
        while self.last_call in (_PROGRAM, _ERASE) or self._extra:
            self.step()
        self._errno = _CTRL_C

    def heap(self, collect: bool = True) -> int:
        """Bytes in use, once the firmware is next idle."""
        return self._report(_COLLECTED if collect else _IN_USE)

    def allocated(self) -> int:
        """Bytes ever allocated. Unlike `heap`, it counts what was freed at once, such as a call's frame."""
        return self._report(_EVER)

    def _report(self, what: int) -> int:
        while not self.idle:
            self.step()
        self.step(what)
        return self._heap

    @property
    def idle(self) -> bool:
        return self.last_call in (_SLEEP, _WAIT, _HEAP)

    def _take_request(self) -> None:
        header = self._requests.read(_REQUEST.size)
        if len(header) < _REQUEST.size:
            assert self.process
            output = self.process.stdout or self.process.stderr
            assert output
            self._crash(output.read())
        self.last_call, argument, busy, read, taken, size, areas = _REQUEST.unpack(header)
        self.most_areas = max(self.most_areas, areas)
        self.flash.read_bytes += read
        del self.uart.ring[:taken]
        self._errno, self._extra = 0, b""
        self.now += read * READ_US_PER_KB // 1024 + round(self._worked(busy))
        self._called = self.now
        try:
            self.now += self._serve(self.last_call, argument, self._requests.read(size))
        except PowerCut:
            self.power_off()
            raise
        except Restart as restart:
            self.restart(*restart.args)

    def _worked(self, busy: int) -> float:
        """How many microseconds the firmware's own work adds to the clock."""
        if self.interpreter.counts:
            self.instructions += busy
            return speed.microseconds(busy, self.processor.mhz)
        self.cpu_us += busy
        return busy * self.slowdown

    def _crash(self, output: bytes) -> None:
        self._stopped = f"the firmware stopped:\n{firmware.in_the_source(output.decode(errors='replace'))}"
        self.power_off()
        raise Crash(self._stopped)

    def _serve(self, call: int, argument: int, data: bytes) -> int:
        """Do what the firmware asked, and say how many microseconds that took."""
        if call == _SLEEP:
            return self.processor.delay(1000 * max(argument, self.nap_ms))
        if call == _WAIT:
            timeout = 0 if self.switches.wake(self.now) else 1000 * argument
            return max(1000 * self.nap_ms, self.processor.wait(timeout, self.now))
        if call == _I2C_WRITE:
            return self._i2c(*argument.to_bytes(4, "big"), data=data)
        if call == _PRINT:
            return self.uart.transmit(data, self.now)
        if call == _PROGRAM:
            self.flash.program(argument, data)
            return len(data) * PROGRAM_US_PER_BYTE
        if call == _ERASE:
            self.flash.erase(argument)
            return ERASE_US
        if call in self.devices:
            return self.devices[call](argument, data)
        if call == _RESET:
            raise Restart
        if call == _FAULT:
            if not self.restarts:
                self._crash(data)
            return self.uart.transmit(data.replace(b"\n", b"\r\n"), self.now)
        if call == _RANDOM:
            self._extra = self.entropy(argument)
        elif call == _PIN and data:
            self.switches.pulled_up.add(argument)
        elif call == _FREQUENCY and not self.processor.set_clock(argument):
            self._errno = _EINVAL
        elif call == _HEAP:
            self._heap = argument
        return 0

    def _i2c(self, *wiring: int, data: bytes) -> int:
        hundreds_of_khz, sda, scl, address = wiring
        wired = self.board["sda"], self.board["scl"], self.panel.address
        if (sda, scl, address) != wired or not self.panel_wired:
            self._errno = _ENODEV
            return 0
        self.panel.writeto(address, data)
        return 90 * (1 + len(data)) // hundreds_of_khz
