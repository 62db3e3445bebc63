"""Brings a family of rules into memory when it is needed, and drops those unused for longest.

Rules call a family as they would any module, and the build turns that into a call of `family` here.
"""

from __future__ import annotations

import gc
import sys
from binascii import crc32
from typing import Any, Final

__all__ = ["ceiling", "family", "fetch", "module", "once", "tidy"]  # for scripts that are run on a board

_TO_WORK_IN: Final = 14000  # a record and its result, or a menu
_MARGIN: Final = 1500  # the link's buffers, which fill after the heap has been tidied
_OVERRUN: Final = 6000  # how far garbage may spread into the room to work in
_PACK_EVERY: Final = 3  # modules: more often is slow, and less often leaves holes between them
_EVERYTHING: Final = 1 << 29
_KEY: Final = (1 << 27) - 1  # as much as bytecode says in four bytes
_SCARCE = sys.implementation.name == "micropython"  # a laptop keeps everything
_heap: Any = gc
_families: list[tuple[int, Any, int]] = []  # each between its key and its size; the last was used last
_room = _reserved = _size = _most_used = 0

running: list[Any] = []
"""The families whose steps are under way. Dropping one frees nothing, and a call back would load a twin."""

scale = 1
"""Sizes are given for 32 bits. With 64, things take up to twice as much."""

ceiling = 0
"""The most heap to use. An ESP32's grows into the radio's memory, and calls all of that free."""

grown = False
"""Whether a family has been loaded since the heap was last tidied."""

fetch: Any = None
"""A board's own way to load a module, which leaves it out of `sys.modules`. It gives None for a package."""


def tidy(wanted: int = 0, spared: int = 0, favoured: int = 0) -> bool:
    """Collect, and drop families if less than `wanted` is free, or a quarter of the heap. Says if it did.

    The latest few may be `spared`, or `favoured` for as long as a fifth is free.

    Objects never move, so those made among garbage break up the free space. The next collection is
    therefore set for before garbage has spread over all of it.
    """
    global grown, _room, _size, _most_used
    if not _SCARCE:
        return False
    grown = False
    _heap.collect()
    used = _heap.mem_alloc()
    if used > _most_used:  # asking its size is another walk, and only a heap that is fuller than ever grows
        _most_used, _size = used, min(used + _heap.mem_free(), ceiling or _EVERYTHING)
    free = _size - used
    _room, wanted, held = free - _TO_WORK_IN, wanted or _size // 4 + _MARGIN, len(_families)
    _take(0)
    for entry in _families[: max(0, held - spared)]:
        if free < (wanted if len(_families) > favoured else _size // 5) and entry[1] not in running:
            _families.remove(entry)
            free += entry[2]
    return len(_families) < held


def reserve(size: int) -> None:
    """Make room for something that will last. It keeps count, as asking the heap means a walk of it all."""
    size *= scale
    while _room < size and tidy(_TO_WORK_IN + size):
        pass
    _take(size)


def is_cramped() -> bool:
    """Whether the last load left less than the room to work in, with every other family dropped."""
    return _room < 0


def _take(size: int) -> None:
    global _room, _reserved
    if _SCARCE:
        _room, _reserved = _room - size, size
        _heap.threshold(max(_MARGIN, _room + _OVERRUN))


def module(name: str) -> Any:
    """Import `name` and leave it in memory."""
    if name not in sys.modules:
        if _SCARCE and not len(sys.modules) % _PACK_EVERY:
            _heap.collect()
        found = fetch and fetch(name)
        if found:
            parent, child = name.rsplit(".", 1)
            setattr(module(parent), child, found)
            hasattr(sys, name)  # interns the name, so that the key below costs nothing more
            sys.modules[parent + "." + child] = found
        else:
            while tidy():
                pass
            __import__(name)
    return sys.modules[name]


def with_room(work: Any, *arguments: Any) -> Any:
    """For work that can be done twice. Enough may be free, but in pieces too small until the families go."""
    try:
        return work(*arguments)
    except MemoryError:
        tidy(_EVERYTHING)
        return work(*arguments)


def key_of(name: str) -> int:
    """What a bundle knows a module by."""
    return crc32(name.encode()) & _KEY


def once(name: str, child: str = "", key: int = 0) -> Any:
    """Import `name`, or that child of it, for as long as the caller holds it."""
    if child:
        name += "." + child
    found = fetch and with_room(fetch, name, key)
    if not found:
        found = module(name)
        unload(name)
    return found


def family(name: str, child: str | int = "") -> Any:
    """Import `name`, or that child of it, as a family. One that something has imported itself stays there.

    For a child that is in a bundle, the build writes its key.
    """
    global grown
    key: Any = child
    if isinstance(child, str):
        name += child and "." + child
        if name in sys.modules or not _SCARCE:
            return module(name)
        key = key_of(name)
    for entry in _families:
        if entry[0] == key:
            _families.remove(entry)
            break
    else:
        entry = key, None, 0  # lets go of the last one looked at
        entry, grown = (key, once(name + "." if key is child else name, "", key), _reserved), True
    _families.append(entry)
    return entry[1]


def unload(name: str) -> None:
    """Forget a module, or a package and all that is in it, with any package that it names in `SHARES`."""
    if not _SCARCE:
        return
    shared = getattr(sys.modules[name], "SHARES", "")
    if shared:
        unload(shared)
    if hasattr(sys.modules[name], "__path__"):
        _families.clear()  # a key does not say whose it is
    for known in list(sys.modules):
        if known == name or known.startswith(name + "."):
            del sys.modules[known]
    parent, child = name.rsplit(".", 1)
    delattr(sys.modules[parent], child)
