"""Sets the chip's clock and shares out its memory, first of all. It is dropped once it has."""

from __future__ import annotations

import gc
import os
from typing import Any, Final

import esp32
import machine

from jackpoint_deck.board import ports
from jackpoint_rules import loader

__all__ = ["limit_heap", "memory"]  # for scripts that are run on a board

_FASTEST_MHZ: Final = 240
_FASTEST_C3_MHZ: Final = 160
_FIRST_AREA_AT_MOST: Final = 65536
_FOR_THE_RADIO: Final = 65536  # a plain ESP32 has about this much left beside two areas, and Wi-Fi works
_AMPLE: Final = 1 << 20
_LONG_LIST: Final = 8192
_FILLERS: Final = 8  # past a quarter of a megabyte, so that the last area is as large again
_TO_SPARE: Final = 8192  # for holes too small to use, which would otherwise bring on the next area
_LARGEST_FREE: Final = 2  # among the figures for one of the system's regions


def set_up(board: dict[str, Any], data: str) -> None:
    _set_clock(board.get("mhz"))
    limit_heap()
    _serve_radio_first(data)


def _set_clock(mhz: int | None) -> None:
    """Without `mhz`, as fast as the chip goes. The image starts slower."""
    try:
        machine.freq(1_000_000 * (mhz or _FASTEST_MHZ))
    except ValueError:
        machine.freq(1_000_000 * _FASTEST_C3_MHZ)


def memory() -> tuple[int, list[int]]:
    """The bytes in the heap's areas, and the largest free block in each of the system's regions.

    `gc.mem_free` counts the largest of those blocks as free, although the radio needs it.
    """
    blocks = sorted(region[_LARGEST_FREE] for region in esp32.idf_heap_info(esp32.HEAP_DATA))
    return gc.mem_alloc() + gc.mem_free() - blocks[-1], blocks


def limit_heap() -> None:
    """Keep the rules within the areas that the heap can take and still leave the radio its memory.

    A full heap takes a new area as large as itself, or else the system's largest block, and hardly ever gives
    it back. The port sizes the first area so that a second always fits. An unpaired deck keeps to the same
    limit, since it may be paired at any moment.
    """
    heap, blocks = memory()
    while heap < _AMPLE:
        area = min(heap, blocks[-1])
        if not area or (heap > _FIRST_AREA_AT_MOST and sum(blocks) - area < _FOR_THE_RADIO):
            break
        heap += area
        blocks[-1] -= area
        blocks.sort()
    loader.ceiling = heap - _TO_SPARE


def grow_heap() -> None:
    """For a board with memory to spare. Its heap would grow only by need, and so be always collecting.

    Filling it makes it take a large area. A list that lies there is then cut down, and keeps that area.
    """
    if loader.ceiling < _AMPLE - _TO_SPARE or memory()[0] > _AMPLE // 4:
        return
    filling = [bytearray(4 * _LONG_LIST) for _ in range(_FILLERS)]
    anchor = [0] * _LONG_LIST
    filling.clear()
    del anchor[64:]
    for _ in range(6):  # each halves the room that it holds
        anchor.pop()
    ports.anchors.append(anchor)


def load_names() -> None:
    """Load every name now, or the heap might grow for them in play. `build/name_table.py` says why."""
    _, blocks = memory()
    if loader.fetch and blocks[-1]:
        loader.fetch("assets.names")


def _serve_radio_first(data: str) -> None:
    """If the deck has restarted for want of Wi-Fi, the driver takes its buffers before the run can."""
    try:
        os.remove(data + "/" + ports.RADIO_FIRST)
        ports.note_restart()
        network = __import__("network")
        network.WLAN(network.STA_IF)
    except (OSError, RuntimeError):  # it has not, or the radio will fail again and say so
        pass
