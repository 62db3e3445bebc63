"""Runs on MicroPython's unix port, and makes it look like an ESP32 to the firmware.

Whatever leaves the chip is a call over a pipe to the models in `rig.py`. Each reply brings the clock,
the pins and the console's buffer, so that reading those is local.

Nothing that a tick calls here may allocate, since the firmware would be charged for it. So the functions are
small: one that needs more than 11 slots for its locals and its stack gets them from the heap.
"""

import gc
import io
import os
import struct
import sys
import time
from typing import Any, Final

import micropython
import vfs

try:
    import chipheap
except ImportError:  # this interpreter's heap is of one size
    chipheap = None
try:
    import counter
except ImportError:  # this interpreter's work is timed, and not counted
    counter = None

SLEEP: Final = 0
I2C_WRITE: Final = 1
PRINT: Final = 2
PROGRAM: Final = 3
ERASE: Final = 4
RANDOM: Final = 5
PIN: Final = 6
HEAP: Final = 7
FAULT: Final = 8
RESET: Final = 9
WAIT: Final = 10
FREQUENCY: Final = 11
_CATCH_UP: Final = 12
_A_WHILE: Final = 30_000  # instructions, or about a millisecond
# A reply: an errno, whether to report the heap, the clock, the console's length, whether a pin has fallen,
# 49 pins, and the console. A pin's byte is its level, plus _FELL if it has fallen since the last reply.
_CLOCK: Final = 2
_WAITING: Final = 6
_ANY_FELL: Final = 8
_PINS: Final = 9
_CONSOLE: Final = 58
_FELL: Final = 2
_TICKS: Final = (1 << 30) - 1
_BLOCK: Final = 4096
_CTRL_C: Final = 255  # in place of an errno
# What a report of the heap counts, if not all that is in it.
_COLLECTED: Final = 2
_EVER: Final = 3

_requests, replies, _flash = (
    open(int(sys.argv[1]), "wb"),
    open(int(sys.argv[2]), "rb"),
    open(sys.argv[3], "rb"),
)
_request, _reply = bytearray(20), bytearray(_CONSOLE + 259)
_work = counter.now if counter else time.ticks_us
_since, _add, _pack = time.ticks_diff, time.ticks_add, struct.pack_into
_left, _taken, _read, _waiting = _work(), 0, 0, 0
_most_areas = chipheap.most_areas if chipheap else int
_watched: list[Any] = []
has_system = False
"""Whether memory outside the heap is modelled."""


def call(what: int, argument: int = 0, first: Any = b"", second: Any = b"") -> None:
    global _left
    _begin(_since(_work(), _left))
    _send(what, argument, first, second)
    _receive()
    _left = _work()
    if _reply[_ANY_FELL]:
        _interrupt()
    if _reply[0]:
        raise KeyboardInterrupt if _reply[0] == _CTRL_C else OSError(_reply[0])


def _catch_up() -> None:
    """Counted work passes on the rig's clock, so after some of it the time and the pins may have changed."""
    if _since(_work(), _left) > _A_WHILE:
        call(_CATCH_UP)


def _ticks_ms() -> int:
    if counter:
        _catch_up()
    return _reply[_CLOCK] | _reply[_CLOCK + 1] << 8 | _reply[_CLOCK + 2] << 16 | _reply[_CLOCK + 3] << 24


def _interrupt() -> None:
    """As on a board, a handler runs late, and once however often its pin fell meanwhile."""
    for pin in _watched:
        if _reply[_PINS + pin.number] & _FELL:
            pin.handler(pin)


def _begin(busy: int) -> None:
    global _taken, _read
    _pack("<IIH", _request, 5, max(0, busy), _read, _taken)
    _taken = _read = 0
    _request[19] = _most_areas()


def _send(what: int, argument: int, first: Any, second: Any) -> None:
    _pack("<BI", _request, 0, what, argument)
    _pack("<I", _request, 15, len(first) + len(second))
    _requests.write(_request)
    _requests.write(first)
    _requests.write(second)


def _receive() -> None:
    global _left, _waiting
    if not replies.readinto(_reply):
        sys.exit()
    _waiting = _reply[_WAITING] | _reply[_WAITING + 1] << 8
    if _reply[1]:
        if _reply[1] == _COLLECTED:
            gc.collect()
        _left = _work()
        call(HEAP, micropython.mem_total() if _reply[1] == _EVER else gc.mem_alloc())


class Flash:
    def readblocks(self, block: int, buffer: Any, offset: int = 0) -> None:
        global _left, _read
        _left = _since(_left, _work())
        _flash.seek(block * _BLOCK + offset)
        _read += _flash.readinto(buffer)
        _left = _add(_work(), _left)

    def writeblocks(self, block: int, buffer: Any, offset: int = 0) -> None:
        call(PROGRAM, block * _BLOCK + offset, buffer)

    def ioctl(self, what: int, argument: int) -> int:
        if what == 6:
            call(ERASE, argument)
        return _flash.seek(0, 2) // _BLOCK if what == 4 else _BLOCK if what == 5 else 0


class Pin:
    IN = 1
    PULL_UP = 2
    IRQ_FALLING = 2

    def __init__(self, number: int, mode: int = -1, pull: int = -1) -> None:
        self.number = number
        call(PIN, number, b"\1" if pull == Pin.PULL_UP else b"")

    def value(self) -> int:
        if counter:
            _catch_up()
        return _reply[_PINS + self.number] & 1

    def irq(self, handler: Any, trigger: int) -> None:
        if trigger != Pin.IRQ_FALLING:
            raise AssertionError("only falling edges are modelled")
        self.handler = handler
        _watched.append(self)


class I2C:
    def __init__(self, unit: int, *, sda: Pin, scl: Pin, freq: int) -> None:
        self.wiring = freq // 100_000 << 24 | sda.number << 16 | scl.number << 8

    def writeto(self, address: int, data: Any) -> None:
        call(I2C_WRITE, self.wiring | address, data)

    def writevto(self, address: int, pieces: Any) -> None:
        call(I2C_WRITE, self.wiring | address, pieces[0], pieces[1])


class Console:
    """Standard input and output, their `buffer`s, and a poller that watches them."""

    def register(self, stream: Any, events: int) -> None:
        pass

    def ipoll(self, timeout: int) -> Any:
        if timeout:
            call(WAIT, 0 if _taken < _waiting else timeout)
        return ((None, 1),) if _taken < _waiting else ()

    def readinto(self, buffer: Any) -> None:
        global _taken
        if len(buffer) > 1 or _taken >= _waiting:
            raise AssertionError("this read would block a board")
        buffer[0] = _reply[_CONSOLE + _taken]
        _taken += 1

    def write(self, data: bytes) -> None:
        call(PRINT, 0, data)


class Module:
    def __init__(self, name: str, real: Any = None, kept: str = "", **members: Any) -> None:
        """Offers only these members, and those of the real module that are listed in `kept`."""
        for member in kept.split():
            members[member] = getattr(real, member)
        for member in members:
            setattr(self, member, members[member])
        sys.modules[name] = self  # type: ignore[assignment]


def _urandom(count: int) -> bytes:
    call(RANDOM, count)
    data: bytes = replies.read(count)
    return data


def _print_exception(error: Exception, file: Any = None) -> None:
    text: Any = file or io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    if not file:
        call(FAULT, 0, text.getvalue())


_hertz = 160_000_000


def _frequency(hertz: int = 0) -> int | None:
    """With no argument, it gives the clock."""
    global _hertz
    if not hertz:
        return _hertz
    try:
        call(FREQUENCY, hertz // 1_000_000)
    except OSError:
        raise ValueError("frequency must be 20MHz, 40MHz, 80Mhz or 160MHz")
    _hertz = hertz
    return None


def _heap_info(capabilities: int) -> list[Any]:
    """For each region: its size, what is free, the largest free block, and the least that was ever free."""
    return [(free,) * 4 for free in (chipheap.blocks() if chipheap else (0,))]


def mount(*memory: int) -> None:
    """From here on, imports come from the board's flash, and objects go in the board's `memory`."""
    global has_system, _left
    has_system = len(memory) > 2
    if memory:
        chipheap.start(*memory)
    _left = _work()
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(Flash(), readsize=32, progsize=32, lookahead=32), "/")
    sys.path[:] = ["", ".frozen", "/lib"]
    call(SLEEP)


_console: Any = Console()
_console.buffer = _console
Module(
    "machine",
    Pin=Pin,
    I2C=I2C,
    freq=_frequency,
    unique_id=lambda: sys.argv[4].encode(),
    reset=lambda: call(RESET),
)
Module("esp32", HEAP_DATA=4, idf_heap_info=_heap_info)
Module("select", poll=Console, POLLIN=1)
Module("os", os, "chdir listdir mkdir remove rename rmdir stat statvfs", urandom=_urandom)
Module(
    "time",
    ticks_ms=_ticks_ms,
    ticks_diff=lambda new, old: new - old if new >= old else _TICKS - old + new + 1,
    sleep_ms=lambda milliseconds: call(SLEEP, milliseconds),
)
Module(
    "sys",
    sys,
    "implementation modules path",
    stdin=_console,
    stdout=_console,
    print_exception=_print_exception,
)
