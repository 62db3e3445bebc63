"""Reads and writes an ESP32's partition table, which says what lies where on the flash."""

import hashlib
import struct
from collections.abc import Sequence
from typing import NamedTuple

ADDRESS = 0x8000
LENGTH = 0xC00
APPLICATION, DATA = 0, 1
FILESYSTEM = "vfs"
"""The label of the partition that MicroPython mounts."""

_ENTRY = struct.Struct("<2sBBII16sI")
_PARTITION, _DIGEST = b"\xaa\x50", b"\xeb\xeb"


class Partition(NamedTuple):
    kind: int
    subtype: int
    offset: int
    size: int
    label: str
    flags: int = 0


def _md5(entries: bytes) -> bytes:
    return hashlib.md5(entries, usedforsecurity=False).digest()


def read(table: bytes) -> list[Partition]:
    """Raises ValueError, with words that follow the name of the file."""
    if not table.startswith(_PARTITION):
        raise ValueError(
            "has no partition table: it is cut short, or it is an .app-bin and not the full .bin"
        )
    found: list[Partition] = []
    for at in range(0, min(len(table), LENGTH) - _ENTRY.size, _ENTRY.size):
        mark, kind, subtype, offset, size, label, flags = _ENTRY.unpack_from(table, at)
        if mark != _PARTITION:
            if mark != _DIGEST or table[at + 16 : at + 32] == _md5(table[:at]):
                return found
            break
        found.append(Partition(kind, subtype, offset, size, label.rstrip(b"\0").decode("latin-1"), flags))
    raise ValueError("is cut short or damaged")


def write(partitions: Sequence[Partition]) -> bytes:
    entries = b"".join(
        _ENTRY.pack(_PARTITION, *each[:4], each.label.encode("latin-1"), each.flags) for each in partitions
    )
    return (entries + _DIGEST.ljust(16, b"\xff") + _md5(entries)).ljust(LENGTH, b"\xff")


def filesystem(partitions: Sequence[Partition]) -> Partition | None:
    return next((each for each in partitions if (each.kind, each.label) == (DATA, FILESYSTEM)), None)
