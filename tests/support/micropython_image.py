"""A stand-in for MicroPython's download: the same layout, made by esptool, with no real program in it."""

import hashlib
import random
import struct

from esptool.bin_image import ESP32C3FirmwareImage, ESP32FirmwareImage, ESP32S3FirmwareImage, ImageSegment

from jackpoint.maker.flash import images

KINDS = {"esp32": ESP32FirmwareImage, "esp32s3": ESP32S3FirmwareImage, "esp32c3": ESP32C3FirmwareImage}
BOOTLOADER_AT = {"esp32": 0x1000, "esp32s3": 0, "esp32c3": 0}


def program(chip, contents=b"MicroPython v1.29.0"):
    image = KINDS[chip]()
    image.chip_id = image.ROM_LOADER.IMAGE_CHIP_ID
    segment = ImageSegment(0x3FFB0000, contents + random.Random(0).randbytes(3000))
    segment.name = ""
    image.segments.append(segment)
    return image.save(None)


def publish(folder, monkeypatch, chip, name):
    """Make a stand-in the official image of this name, on the site in `folder`."""
    image = whole(chip)
    folder.mkdir(exist_ok=True)
    (folder / f"{name}-{images.RELEASE}.bin").write_bytes(image)
    monkeypatch.setitem(images.SHA256, name, hashlib.sha256(image).hexdigest())
    return image


def whole(chip, contents=b"MicroPython v1.29.0", more=()):
    partitions = ((1, 2, 0x9000, 0x6000, b"nvs"), (0, 0, 0x10000, 0x1F0000, b"factory"), *more)
    table = b"".join(b"\xaa\x50" + struct.pack("<BBII16s4x", *partition) for partition in partitions)
    table += b"\xeb\xeb" + b"\xff" * 14 + hashlib.md5(table).digest()
    start = program(chip, b"loader").ljust(0x8000 - BOOTLOADER_AT[chip], b"\xff")
    return start + table.ljust(0x8000, b"\xff") + program(chip, contents)
