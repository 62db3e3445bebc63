"""Reads all of a file, a piece at a time. A family."""

from __future__ import annotations

from binascii import hexlify
from hashlib import sha256
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

_PIECE: Final = 256


def pieces_of(file: BinaryIO) -> Iterator[bytes]:
    """The file is then closed."""
    with file:
        while piece := file.read(_PIECE):
            yield piece


def digest_of(file: BinaryIO) -> str:
    hashed = sha256()
    for piece in pieces_of(file):
        hashed.update(piece)
    return hexlify(hashed.digest()[:8]).decode()
