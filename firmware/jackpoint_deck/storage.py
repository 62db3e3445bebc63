"""Reads and writes the one folder that holds the deck's data."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Iterable

__all__ = ["Storage"]


class Storage:
    _ready = ""
    _file: Any = None

    def __init__(self, root: str) -> None:
        self.root = root + "/"
        try:
            os.mkdir(root)
        except OSError:
            os.stat(root)

    def open(self, name: str, mode: str = "rb") -> Any:
        return open(self.root + name, mode)

    def names(self, folder: str = "") -> list[str]:
        return sorted(os.listdir(self.root + folder))

    def read(self, name: str) -> bytes:
        """Empty if there is no such file."""
        try:
            with self.open(name) as file:
                contents: bytes = file.read()
                return contents
        except OSError:
            return b""

    def write(self, name: str, pieces: Iterable[bytes]) -> None:
        """All or nothing: a power cut leaves the old file, or none, or the new one."""
        with self.open("part", "wb") as file:
            for piece in pieces:
                file.write(piece)
        self.rename("part", name)

    def get_ready(self, name: str) -> None:
        """Do the slow part of the next `append` now, while nobody waits.

        To add to a file, littlefs erases a block and copies the file's tail there. Writing the last newline
        over itself starts that, and nothing is committed until the file is closed.
        """
        if name != self._ready and sys.implementation.name == "micropython":
            self._let_go()
            try:
                self._file = self.open(name, "r+b")
                self._file.seek(-1, 2)
                self._file.write(b"\n")
            except OSError:
                self._let_go()
            self._ready = name

    def append(self, name: str, pieces: list[bytes]) -> None:
        """littlefs commits a file when it is closed, so the line is there whole or not at all.

        Ctrl-C would close it too, but MicroPython looks for that only at a jump, and `map` makes none.
        """
        if name != self._ready:
            self._let_go()
        file, self._file, self._ready = self._file, None, ""
        with file or self.open(name, "ab") as file:
            list(map(file.write, pieces))

    def _let_go(self) -> None:
        file, self._file, self._ready = self._file, None, ""
        try:
            if file:
                file.close()
        except OSError:
            pass

    def rename(self, name: str, to: str) -> None:
        getattr(os, "replace", os.rename)(self.root + name, self.root + to)

    def discard(self, name: str) -> None:
        if name == self._ready:
            self._let_go()
        try:
            os.remove(self.root + name)
        except OSError:
            pass
