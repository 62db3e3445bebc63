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
_AT_A_TIME: Final = 12000
AMPLE: Final = 300_000  # with this much room, a collection is left until garbage has filled it
_PACK_EVERY: Final = 3  # modules: more often is slow, and less often leaves holes between them
EVERYTHING: Final = 1 << 29
_KEY: Final = (1 << 27) - 1  # as much as bytecode says in four bytes
_USED: Final = 0
_OWN_KEY: Final = 1
_MODULE: Final = 2
_SIZE: Final = 3
_SCARCE = sys.implementation.name == "micropython"  # a laptop keeps everything
_heap: Any = gc
_families: dict[int, list[Any]] = {}  # each has when it was last used, its key, the module and its size
_reserved = _size = _most_used = 0

room = 0
"""The bytes that are free beyond the room to work in. Below 0, dropping every family was not enough."""

uses = 0
"""Counts the calls of families, round and round."""

running: list[Any] = []
"""The families whose steps are under way. Dropping one frees nothing, and a call back would load a twin."""

scale = 1
"""Sizes are given for 32 bits. With 64, things take up to twice as much."""

ceiling = 0
"""The most heap to use. An ESP32's grows into the radio's memory, and calls all of that free."""

grown = False
"""Whether a family has been loaded since the heap was last tidied."""

meanwhile: Any = None
"""If there is one, it is called between two pieces of long work, such as before a family is loaded."""

fetch: Any = None
"""A board's own way to load a module, which leaves it out of `sys.modules`. It gives None for a package."""


def tidy(wanted: int = 0, spared: int = 0, favoured: int = 0) -> bool:
    """Collect, and drop families if less than `wanted` is free, or a quarter of the heap. Says if it did.

    The latest few may be `spared`, or `favoured` for as long as a fifth is free.
    """
    global grown
    grown = False
    if not _SCARCE or room > AMPLE:
        return False
    free = collect()
    dropped = drop((wanted or _size // 4 + _MARGIN) - free, max(spared, favoured))
    return bool(dropped + drop(_size // 5 - free - dropped, spared) if favoured else dropped)


def collect() -> int:
    """Gives what is then free."""
    global room, _size, _most_used
    _heap.collect()
    used: int = _heap.mem_alloc()
    if used > _most_used:  # asking its size is another walk, and only a heap that is fuller than ever grows
        _most_used, _size = used, min(used + _heap.mem_free(), ceiling or EVERYTHING)
    room = _size - used - _TO_WORK_IN
    _take(0)
    return _size - used


def drop(size: int, spared: int = 0) -> int:
    """Let go of that many bytes of families, the longest unused first. Gives how many went."""
    dropped = 0
    if size > 0:
        for entry in sorted(_families.values())[: max(0, len(_families) - spared)]:
            if dropped < size and entry[_MODULE] not in running:
                dropped += _families.pop(entry[_OWN_KEY])[_SIZE]
                entry[_MODULE] = None  # what is left on the stack may still point at the entry
    return dropped


def reserve(size: int) -> None:
    """Make room for something that will last. It keeps count, as asking the heap means a walk of it all.

    That takes as long as three loads, so it drops enough for several more.
    """
    size *= scale
    dropped = _SCARCE
    while room < size and dropped:
        dropped = bool(drop(size - room + _AT_A_TIME))
        collect()
    _take(size)


def to_spare() -> int:
    """The bytes that would be left beyond the room to work in, with every family dropped. 0 on a laptop."""
    return room + sum([entry[_SIZE] for entry in _families.values()])


def used_since(mark: int) -> list[int]:
    """The keys of the families that are in memory, and have been called since `uses` was at this mark."""
    return [key for key, entry in _families.items() if entry[_USED] > mark]


def _take(size: int) -> None:
    """Objects never move, so those made among garbage break up the free space.

    The next collection is therefore set for before garbage has spread over all of it.
    """
    global room, _reserved
    if _SCARCE:
        room, _reserved = room - size, size
        _heap.threshold(max(_MARGIN, room + _OVERRUN))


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
        tidy(EVERYTHING)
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
    global grown, uses
    key: Any = child
    if isinstance(child, str):
        name += child and "." + child
        if name in sys.modules or not _SCARCE:
            return module(name)
        key = key_of(name)
    entry = _families.get(key)
    if not entry:
        if meanwhile:
            meanwhile()
        entry = [0, key, once(name + "." if key is child else name, "", key), _reserved]
        _families[key], grown = entry, True
    uses = entry[_USED] = uses + 1 & _KEY
    return entry[_MODULE]


recall = family
"""For a key that `used_since` gave. The build refuses any other call of `family` that it has not written."""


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
