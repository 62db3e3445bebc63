"""Finds which serial ports could be decks, and what to do about one that will not open."""

import errno
import sys
from typing import NamedTuple

from serial.tools import list_ports

CP210X = 0x10C4
# By vendor and product. Espressif's own ids are all boards with USB on the chip.
_BRIDGES = {
    (CP210X, 0xEA60): "CP210x",
    (0x1A86, 0x7523): "CH340",
    (0x1A86, 0x7522): "CH340",
    (0x1A86, 0x55D3): "CH343",
    (0x1A86, 0x55D4): "CH9102",
    (0x0403, 0x6001): "FT232",
    (0x0403, 0x6010): "FT2232",
    (0x0403, 0x6015): "FT231X",
}
ESPRESSIF = 0x303A
SERIAL_JTAG = 0x1001
"""The product id of a C3 always, and of an S3 in its loader and for a moment at each boot."""

NO_PORTS = (
    "no deck is plugged in. If one is, try another cable (many only charge), and check that its USB chip has"
    " a driver. On Linux, brltty takes CH340 and CP210x ports a second after they appear"
)


class Candidate(NamedTuple):
    device: str
    vid: int
    pid: int
    chip: str


def candidates() -> list[Candidate]:
    found = []
    for port in list_ports.comports():
        vid, pid = port.vid or 0, port.pid or 0
        if chip := "ESP32 USB" if vid == ESPRESSIF else _BRIDGES.get((vid, pid)):
            found.append(Candidate(port.device, vid, pid, chip))
    return sorted(found)


def advice(error: Exception, device: str) -> str:
    """System changes are only ever suggested: brltty may be somebody's braille display."""
    number, text = getattr(error, "errno", None), str(error)
    # Windows says "access is denied" of a port that is in use, and pyserial gives only the text.
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError(13" in text:
        return (
            f"{device} is in use by another program. Close Thonny, mpremote, a serial monitor or another"
            " `jackpoint serve`. On Linux, ModemManager holds a new port for about ten seconds"
        )
    if number in (errno.EACCES, errno.EPERM):
        fix = "Add yourself to its group, usually with `sudo usermod -aG dialout $USER`, and log in again"
        return f"you are not allowed to open {device}. " + (
            fix if sys.platform == "linux" else "Check its permissions"
        )
    if number in (errno.ENOENT, errno.ENODEV, errno.ENXIO, errno.EIO) or "FileNotFoundError" in text:
        return (
            f"{device} is not there. Check the cable. If it goes a second after you plug it in, brltty has"
            " taken it: remove that package, unless somebody here uses a braille display"
        )
    return f"{device}: {text}"
