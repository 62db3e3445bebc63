"""Describes a chip's memory to the interpreter from `micropython.growing`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Memory:
    """Sizes are in bytes. About one part in 43 of an area goes to the collector's tables."""

    first_area: int
    free_blocks: tuple[int, ...] = ()
    """What the system has left, for further areas and the radio. There may be four."""
    withheld: int = 0
    """The second area comes this much short, and the firmware is not told."""


ESP32 = Memory(57_376, (110_592, 14_336))
"""As measured on the ESP32 image: two areas of 56,000 bytes leave room for Wi-Fi, and three do not."""

WITH_PSRAM = Memory(65_536, (8_000_000, 100_000))
"""An S3 with 8 MB. The blocks are round figures, and were not measured."""
