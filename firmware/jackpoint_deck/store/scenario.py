"""Reads a compiled scenario: a header line, then sections of state lines, which are read by offset.

A story follows them: a table with the offset of each entry, the entries, and the text.
"""

from __future__ import annotations

import json
from binascii import hexlify
from hashlib import sha256
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

    from jackpoint_rules.contract import Line

FORMAT: Final = 3
OFFSET_DIGITS: Final = 6
_PIECE: Final = 256


def pieces_of(file: BinaryIO) -> Iterator[bytes]:
    """All of a file, which is then closed."""
    with file:
        while piece := file.read(_PIECE):
            yield piece


def digest_of(file: BinaryIO) -> str:
    hashed = sha256()
    for piece in pieces_of(file):
        hashed.update(piece)
    return hexlify(hashed.digest()[:8]).decode()


class ScenarioFile:
    def __init__(self, opener: Callable[[], BinaryIO]) -> None:
        self._opener = opener
        with opener() as file:
            first = file.readline()
        header = json.loads(first)
        if header["format"] > FORMAT:
            raise ValueError("scenario format")
        self.name: str = header["name"]
        self.ruleset: str = header["ruleset"]
        self.campaign: str = header["campaign"]
        self.sections: list[list[int]] = header["sections"]  # each is [offset after the header, lines]
        self.start = len(first)
        self.story: int = self.start + header.get("story", 0)

    def section(self, number: int, most: int = 0) -> Iterator[Line]:
        offset, count = self.sections[number]
        with self._opener() as file:
            file.seek(self.start + offset)
            for _ in range(most or count):
                yield json.loads(file.readline())

    def entry(self, number: int) -> Line:
        with self._opener() as file:
            file.seek(self.story + OFFSET_DIGITS * number)
            file.seek(self.story + int(file.read(OFFSET_DIGITS).decode()))
            entry: Line = json.loads(file.readline())
            return entry

    def passage(self, start: int, size: int) -> str:
        with self._opener() as file:
            file.seek(self.story + start)
            return file.read(size).decode()

    def pieces(self) -> Iterator[bytes]:
        yield from pieces_of(self._opener())

    def digest(self) -> str:
        return digest_of(self._opener())
