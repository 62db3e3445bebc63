"""Loads a module more quickly, and with less heap, than MicroPython's own import.

An ordinary import walks the flash four times, and leaves the module's dotted name and its path in the heap
for good. Here a tiny filesystem offers the module to `import` under one fixed name. Most modules need no
walk at all: they are in a bundle, which stays open. `build/bundle.py` has its layout.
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
_DECK: Final = 14  # the length of its package's name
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
    _bundle: Any = None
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
        size = _seek(self._bundle, key)
        end = not size and name.startswith(_RULES) and name.find(".", len(_RULES)) + 1
        if end and name[:end] != self._package:
            self.use(name[:end])
            size = _seek(self._bundle, key)
        loader.reserve((size or _TYPICAL) + _OVERHEAD)
        try:
            self.file = self._stream if size else _opened(name, key)
        except OSError:
            return None
        return __import__("_")

    def use(self, package: str) -> None:
        """Keep this package's bundle open in place of the last, if it has one."""
        try:
            self._bundle, self._package = open(package.replace(".", "/") + "bundle", "rb"), package
            self._stream.readinto = self._bundle.readinto
        except OSError:
            pass


def _seek(bundle: Any, key: int) -> int:
    """Go to a module in a bundle, and give its size. 0 if it is not there."""
    size = 0
    if bundle:
        bundle.seek(12 * (key & 0xFF))
        while True:
            found, offset, size = unpack("<III", bundle.read(12))
            if found == key or not size:
                break
        bundle.seek(offset)
    return size


def _opened(name: str, key: int) -> Any:
    """Most families are in the deck's bundle, since a file for each would take 4 KB of flash."""
    if name.rfind(".") == _DECK or name.startswith(_RULES):
        try:
            bundle = open("bundle", "rb")
            if _seek(bundle, key):
                return bundle
            bundle.close()
        except OSError:  # a build that has no bundles
            pass
    return open(name.replace(".", "/") + ".mpy", "rb")


def install() -> None:
    importer, path = Importer(), sys.path[:]
    importer.use("")
    vfs.mount(importer, "/_")
    loader.fetch, loader.scale = importer.fetch, calcsize("P") // 4
    # Unless it is listed here, each import of a built-in module first looks for a file of that name.
    sys.path[:] = ["/_"]
    for name in ("binascii", "hashlib", "json", "os", "struct"):
        sys.modules[name] = __import__(name)
    sys.path.extend(path)
