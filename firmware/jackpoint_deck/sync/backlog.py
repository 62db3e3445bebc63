"""Shortens the records that the companion lacks to gists, so it catches up sooner. It then leaves memory.

A gist is the start of a record's line: its check, number, command and dice. Nothing is checked here. The
companion replays the gist, and the check then shows whether it has the very record that is on flash.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_link import messages
from jackpoint_link.frames import CHECK

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.store.journal import Journal

_BUFFER: Final = 1024
_BATCH: Final = 900  # bytes of gists in one message


def gists_of(journal: Journal, segment: int, sent: int) -> Iterator[tuple[int, bytes]]:
    """Messages for the records after `sent`, each with the number of its last. They stop at a gap."""
    reader = _Reader()
    for first in journal.segments[:]:
        if segment <= first <= sent:
            reader.begin(first)
            while not reader.ended:
                try:
                    with journal.storage.open(journal.path(first)) as file:
                        gists = reader.take(file, sent)
                except OSError:
                    return
                if len(gists) > 1:
                    sent = reader.number
                    yield sent, gists


class _Reader:
    """Reads a segment through one buffer, since an allocation for each line would take most of the time."""

    def __init__(self) -> None:
        self.buffer = bytearray(_BUFFER)

    def begin(self, segment: int) -> None:
        self.number, self.offset = segment, 0
        self._midline = self.ended = False

    def take(self, file: Any, held: int) -> bytes:
        """A message with the gists of some more records after the one `held`."""
        buffer, gists, length = self.buffer, [bytes((messages.GISTS,))], 0
        while length < _BATCH and not self.ended:
            file.seek(self.offset)
            size, start = file.readinto(buffer), 0
            self.ended = size < _BUFFER
            while start < size:
                end = buffer.find(b"\n", start, size)
                if end < 0 and start:
                    break
                if not self._midline and buffer.startswith(b"r[", start + CHECK):
                    self.number += 1
                    if self.number > held:
                        stop = end if end >= 0 else size
                        dice = buffer.find(b"]", max(start, buffer.find(b"]", start, stop) + 1), stop)
                        gists.append(bytes(memoryview(buffer)[start : max(start, dice)]))
                        length += len(gists[-1])
                self._midline, start = end < 0, end + 1 or size
            self.offset += start
        return b" ".join(gists)
