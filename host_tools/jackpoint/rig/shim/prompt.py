"""Adds what an ESP32 also offers at its prompt, for mpremote and `jackpoint doctor`."""

import sys
from typing import Any

import uos
import utime


class Implementation:
    name, version, _mpy = "micropython", sys.implementation.version, getattr(sys.implementation, "_mpy")  # noqa: B009


def _answers(bus: Any, address: int) -> bool:
    try:
        bus.writeto(address, b"")
        return True
    except OSError:
        return False


def pose(machine_name: str, panel_status: int) -> None:
    modules: Any = sys.modules
    machine, clock = modules["machine"], modules["time"]
    machine.I2C.scan = lambda bus: [address for address in range(8, 120) if _answers(bus, address)]
    machine.I2C.readfrom_mem = lambda bus, address, *_: bus.writeto(address, b"\0") or bytes((panel_status,))
    # The rig's clock counts the hardware's time, and this machine's adds the processor's.
    clock.ticks_us = lambda: (1000 * clock.ticks_ms() + utime.ticks_us()) % (1 << 30)
    modules["os"].getcwd, modules["os"].ilistdir = uos.getcwd, uos.ilistdir
    setattr(Implementation, "_machine", machine_name)  # noqa: B010
    modules["sys"].implementation = Implementation
