"""Describes what each chip's pins are good for, and which MicroPython it takes."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from typing import Literal

Level = Literal["low", "high"]


@dataclass(frozen=True)
class Strap:
    """A pin that the chip reads at reset. `needs` is None where either level boots and flashes."""

    needs: Level | None
    effect: str


@dataclass(frozen=True)
class Chip:
    id: str  # as esptool names it
    title: str
    image: str
    offset: int
    image_chip_id: int
    boot_pin: int
    gpios: Container[int]
    reserved: Mapping[int, str]
    doubtful: Mapping[int, str]
    straps: Mapping[int, Strap]
    input_only: Container[int] = ()
    fastest_mhz: int = 240
    analog: Container[int] = ()  # the first ADC's pins, since Wi-Fi takes the second


_FLASH = "is wired to the flash memory"
_CONSOLE = "carries the serial console"
_USB = "carries USB"
_BOOT = Strap("high", "low at reset starts the bootloader instead of the deck")
_FLASH_VOLTAGE = Strap("low", "high at reset picks the wrong flash voltage, and the board does not boot")
_HIGH_BLOCKS = Strap("low", "high at reset keeps the board from being flashed")

_ALL = (
    Chip(
        id="esp32",
        title="ESP32",
        image="ESP32_GENERIC",
        offset=0x1000,
        image_chip_id=0,
        boot_pin=0,
        gpios=set(range(40)) - {20, 24, 28, 29, 30, 31},
        reserved=dict.fromkeys(range(6, 12), _FLASH) | dict.fromkeys((1, 3), _CONSOLE),
        doubtful=dict.fromkeys((16, 17), "is taken on modules with PSRAM, such as the WROVER"),
        straps={
            0: _BOOT,
            2: _HIGH_BLOCKS,
            5: Strap(None, "it may pulse while the board boots"),
            12: _FLASH_VOLTAGE,
            15: Strap(None, "low at reset silences the boot log"),
        },
        input_only=range(34, 40),
        analog=range(32, 40),
    ),
    Chip(
        id="esp32s3",
        title="ESP32-S3",
        image="ESP32_GENERIC_S3",
        offset=0,
        image_chip_id=9,
        analog=range(1, 11),
        boot_pin=0,
        gpios=set(range(49)) - {22, 23, 24, 25},
        reserved=dict.fromkeys(range(26, 33), _FLASH) | {19: _USB, 20: _USB, 43: _CONSOLE, 44: _CONSOLE},
        doubtful=dict.fromkeys(range(33, 38), "is taken on modules with octal PSRAM, such as the N16R8"),
        straps={0: _BOOT, 3: Strap(None, "it can pick the JTAG port"), 45: _FLASH_VOLTAGE, 46: _HIGH_BLOCKS},
    ),
    Chip(
        id="esp32c3",
        title="ESP32-C3",
        image="ESP32_GENERIC_C3",
        offset=0,
        image_chip_id=5,
        analog=range(5),
        fastest_mhz=160,
        boot_pin=9,
        gpios=range(22),
        reserved=dict.fromkeys(range(11, 18), _FLASH) | {18: _USB, 19: _USB, 20: _CONSOLE, 21: _CONSOLE},
        doubtful={},
        straps={
            2: Strap("high", "low at reset may upset the boot"),
            8: Strap("high", "low at reset keeps the board from being flashed"),
            9: _BOOT,
        },
    ),
)
CHIPS = {chip.id: chip for chip in _ALL}
OCTAL = "-SPIRAM_OCT"


def fitted(chip: Chip, octal_psram: bool) -> Chip:
    """The chip with the image that can use its memory. Only an S3 has octal PSRAM."""
    return replace(chip, image=chip.image + OCTAL) if octal_psram and chip.id == "esp32s3" else chip
