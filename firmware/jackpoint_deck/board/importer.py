"""Loads a module more quickly, and with less heap, than MicroPython's own import.

An ordinary import walks the flash four times, and leaves the module's dotted name and its path in the heap
for good. Here a tiny filesystem offers the module to `import` under one fixed name. Most modules need no
walk at all: they are in the deck's bundle or a ruleset's, which stay open. `build/bundle.py` has its layout.
"""

from __future__ import annotations

import sys
from io import IOBase
from struct import calcsize, unpack
from typing import Any, Final

import vfs

from jackpoint_rules import loader

__all__ = ["install"]  # for scripts that are run on a board

_RULES = "jackpoint_rules."
_REGULAR_FILE: Final = 0x8000
_ENOENT: Final = 2
_BUFFER_SIZE: Final = 11  # the request with which `import` asks a stream how much to read at once
_LARGEST_BUFFER: Final = 255
_TYPICAL: Final = 1200  # bytes, for a file whose size is not worth asking for
_OVERHEAD: Final = 300  # what a module takes in the heap beyond its size on flash


class _Stream(IOBase):
    """What `import` reads a bundled module from. Closing it leaves the bundle open."""

    def ioctl(self, request: int, argument: int) -> int:
        return _LARGEST_BUFFER * (request == _BUFFER_SIZE)


class Importer:
    file: Any = None
    of_the_deck: Any = None
    _bundle: Any = None  # of the latest ruleset
    _stream: Any = _Stream()
    _package = ""

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> Any:
        if path != "/_.mpy":
            raise OSError(_ENOENT)
        return (_REGULAR_FILE,) * 10

    def open(self, path: str, mode: str) -> Any:
        del sys.modules["_"]
        file, self.file = self.file, None
        return file

    def fetch(self, name: str, key: int = 0) -> Any:
        """With a `key`, the name need go only as far as the dot after its package."""
        key = key or loader.key_of(name)
        size = self._seek(self._bundle, key) or self._seek(self.of_the_deck, key)
        end = not size and name.startswith(_RULES) and name.find(".", len(_RULES)) + 1
        if end and name[:end] != self._package and (bundle := _bundle_of(name[:end])):
            self._bundle, self._package, size = bundle, name[:end], self._seek(bundle, key)
        loader.reserve((size or _TYPICAL) + _OVERHEAD)
        try:
            self.file = self._stream if size else open(name.replace(".", "/") + ".mpy", "rb")
        except OSError:
            return None
        return __import__("_")

    def _seek(self, bundle: Any, key: int) -> int:
        """Turn the stream to a module in a bundle, and give its size. 0 if it is not there."""
        size = 0
        if bundle:
            bundle.seek(12 * (key & 0xFF))
            while True:
                found, offset, size = unpack("<III", bundle.read(12))
                if found == key or not size:
                    break
        if size:
            bundle.seek(offset)
            self._stream.readinto = bundle.readinto
        return size


def _bundle_of(package: str) -> Any:
    """None if it has none."""
    try:
        return open(package.replace(".", "/") + "bundle", "rb")
    except OSError:
        return None


def install() -> None:
    importer, path = Importer(), sys.path[:]
    importer.of_the_deck = _bundle_of("")
    vfs.mount(importer, "/_")
    loader.fetch, loader.scale = importer.fetch, calcsize("P") // 4
    # Unless it is listed here, each import of a built-in module first looks for a file of that name.
    sys.path[:] = ["/_"]
    for name in ("binascii", "hashlib", "json", "os", "struct"):
        sys.modules[name] = __import__(name)
    sys.path.extend(path)
    del globals()["install"], Importer.mount  # the importer keeps this module in the heap
