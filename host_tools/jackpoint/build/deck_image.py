"""Builds one file that makes a blank board a deck: MicroPython and a ready filesystem, for address 0.

MicroPython's own table lists no filesystem. At each boot it gives one all the rest of the flash, and littlefs
refuses a partition of another size than it was made for. So the table here gains a partition that ends at
4 MB, and the same file suits a board with 4, 8 or 16.
"""

from collections.abc import Mapping

from littlefs import LittleFSError

from jackpoint.base.errors import Problem
from jackpoint.boards.chips import Chip
from jackpoint.build import filesystem, partitions
from jackpoint.build.partitions import Partition

SIZE = 4 << 20
FIRST_BOOT = "data/first-boot"
NAME = "data/name"
_FAT = 0x81  # the subtype that MicroPython gives its filesystem, whichever kind that is
_SMALLEST_FILESYSTEM = 3 << 19


def of_a_new_deck(chip: Chip, micropython: bytes, files: Mapping[str, bytes]) -> bytes:
    """It starts with its display and button test."""
    return combine(chip, micropython, {**files, FIRST_BOOT: b""})


def combine(chip: Chip, micropython: bytes, files: Mapping[str, bytes]) -> bytes:
    """`micropython` has passed `images.check`."""
    image = bytearray(b"\xff" * chip.offset + micropython)
    table = partitions.read(bytes(image[partitions.ADDRESS :]))
    place = partitions.filesystem(table)
    if not place:
        start = max(each.offset + each.size for each in table)
        place = Partition(partitions.DATA, _FAT, start, SIZE - start, partitions.FILESYSTEM)
    if place.size < _SMALLEST_FILESYSTEM or not len(image) <= place.offset <= SIZE - place.size:
        raise Problem(f"that MicroPython leaves no room for a deck's files in 4 MB. Use {chip.image}.")
    if place not in table:
        image[partitions.ADDRESS : partitions.ADDRESS + partitions.LENGTH] = partitions.write([*table, place])
    try:
        held = filesystem.with_files(None, place.size // filesystem.BLOCK, files)
    except LittleFSError as error:
        raise Problem(f"the firmware and its saved runs do not fit in {place.size >> 10} KB") from error
    return bytes(image).ljust(place.offset, b"\xff") + held
