"""Fetches MicroPython's official image for a chip, and checks that it is whole.

A download has to match the SHA-256 that is pinned here. A maker may give any other image, which is checked
by the sums that it carries: a SHA-256 for the bootloader and the application, and an MD5 for the partitions.
"""

import hashlib
import http.client
import os
import re
import struct
import urllib.request
from collections.abc import Callable
from pathlib import Path

from esptool.bin_image import LoadFirmwareImage
from esptool.util import FatalError

from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.boards.chips import OCTAL, Chip
from jackpoint.build import partitions

RELEASE = "20260824-v1.29.0"
# MicroPython's site publishes no checksums. These are the ones that other projects publish, and agree on.
SHA256 = {
    "ESP32_GENERIC": "e67ad6015a0a504c1fec9aa9bbf589d0432ed28e62546f4f8dd8a147f8bd95f6",
    "ESP32_GENERIC_C3": "bf72ed9eb88ad3a8f49d02c3d371f9ea34c90a8a303aeb9e324d8efd4a2a655a",
    "ESP32_GENERIC_S3": "1dd9dcd27ba2d6a1cb7f7b49a063f46d3d807d68b0151161233920228285e300",
    "ESP32_GENERIC_S3-SPIRAM_OCT": "ab24eadfe3ef0e6ee38834d730e648def7cd82f3fa51ee0bbc59c29a6e1bd176",
}
_SITE = "https://micropython.org/resources/firmware"
_OTHERWISE = "Fetch it some other way, and pass it with --image."
_LARGEST = 4 << 20
_OCTAL_NAME = b"Octal-SPIRAM"  # in the name of the board that it was built for


def _name(chip: Chip) -> str:
    return f"{chip.image}-{RELEASE}.bin"


def _is_official(image: bytes, chip: Chip) -> bool:
    return hashlib.sha256(image).hexdigest() == SHA256[chip.image]


def official(chip: Chip, progress: Callable[[int, int], None], advice: str = _OTHERWISE) -> bytes:
    """It is downloaded once, and kept. `advice` says what to do if that fails."""
    name = _name(chip)
    cached = catalogue.HOME / "images" / name
    if cached.exists() and _is_official(image := cached.read_bytes(), chip):
        return image
    url = f"{os.environ.get('JACKPOINT_IMAGE_SITE', _SITE)}/{name}"
    image = b""
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            total = int(response.headers.get("Content-Length", _LARGEST))
            while len(image) <= _LARGEST and (piece := response.read(1 << 16)):
                image += piece
                progress(len(image), total)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise Problem(f"could not download {url}: {error}. {advice}") from error
    check(image, chip, url)
    if not _is_official(image, chip):
        raise Problem(
            f"{url} is not the official image: its SHA-256 should be {SHA256[chip.image]}. "
            "If you trust it, fetch it yourself and pass it with --image."
        )
    cached.parent.mkdir(parents=True, exist_ok=True)
    cached.with_suffix(".part").write_bytes(image)
    cached.with_suffix(".part").replace(cached)
    return image


def read(path: Path, chip: Chip) -> bytes:
    with path.open("rb") as file:
        image = file.read(_LARGEST + 1)
    check(image, chip, str(path))
    return image


def check(image: bytes, chip: Chip, origin: str) -> None:
    wanted = f"This board needs {_name(chip)} from micropython.org/download/{chip.image.removesuffix(OCTAL)}."
    try:
        if len(image) > _LARGEST:
            raise ValueError(f"is larger than the limit of {_LARGEST >> 20} MB")
        if not image.startswith(b"\xe9"):
            raise ValueError("is not an ESP32 image")
        _check_program(image, chip)
        application = image[_application_offset(image[partitions.ADDRESS - chip.offset :]) - chip.offset :]
        _check_program(application, chip)
        if b"MicroPython" not in application:
            raise ValueError("is some other firmware than MicroPython")
    except ValueError as fault:
        raise Problem(f"{origin} {fault}. {wanted}") from fault


def _check_program(data: bytes, chip: Chip) -> None:
    if len(data) >= 14 and int.from_bytes(data[12:14], "little") != chip.image_chip_id:
        raise ValueError(f"is for another chip than the {chip.title}")
    try:
        program = LoadFirmwareImage(chip.id, data)
    except (FatalError, struct.error, TypeError) as error:
        raise ValueError("is cut short or damaged") from error
    if program.checksum != program.calculate_checksum() or (
        program.append_digest and program.stored_digest != program.calc_digest
    ):
        raise ValueError("is cut short or damaged")


def _application_offset(table: bytes) -> int:
    for partition in partitions.read(table):
        if partition.kind == partitions.APPLICATION:
            return partition.offset
    raise ValueError("is cut short or damaged")


def version(image: bytes) -> tuple[int, ...]:
    """As its banner gives it. Empty if it has none."""
    found = re.search(rb"MicroPython v(\d+)\.(\d+)(?:\.(\d+))?", image)
    return tuple(int(number or 0) for number in found.groups()) if found else ()


def warnings(image: bytes, chip: Chip) -> list[str]:
    """How an image that a maker has given differs from the one that Jackpoint would fetch."""
    if _is_official(image, chip):
        return []
    found, wanted = ".".join(map(str, version(image))), RELEASE.partition("-v")[2]
    if found != wanted:
        which = f"is version {found}" if found else "does not say which version it is"
        return [f"That MicroPython {which}, and Jackpoint is made for {wanted}."]
    if chip.image.endswith(OCTAL) and _OCTAL_NAME not in image:
        return [f"That MicroPython cannot use this board's octal PSRAM. {_name(chip)} can."]
    return [f"That MicroPython is not the official {_name(chip)}: its SHA-256 differs."]
