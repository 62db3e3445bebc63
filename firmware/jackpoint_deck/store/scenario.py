"""Reads a compiled scenario: a header line, then sections of state lines, which are read by offset.

A story follows them: a table with the offset of each entry, the entries, and the text.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Final

from jackpoint_deck.store import whole_files

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

    from jackpoint_rules.contract import Line

FORMAT: Final = 3
OFFSET_DIGITS: Final = 6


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
        yield from whole_files.pieces_of(self._opener())

    def digest(self) -> str:
        return whole_files.digest_of(self._opener())
