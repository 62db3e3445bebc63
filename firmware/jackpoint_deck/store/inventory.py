"""Works out which journals and files the deck holds, and whether they are sound. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.store import reading
from jackpoint_deck.store.journal import Journal, kind_of
from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_link import messages

if TYPE_CHECKING:
    from jackpoint_deck.storage import Storage

# The parts of a survey.
ABOUT: Final = 0
LENGTH: Final = 1


def text(storage: Storage, name: str) -> str:
    """Empty if there is no such file, or it is damaged."""
    try:
        return storage.read(name).decode()
    except ValueError:
        return ""


def deck_name(storage: Storage, facts: dict[str, Any]) -> str:
    """The name that the GM gave the deck, or else the one among its facts, if any."""
    return text(storage, "name") or facts.get("name", "")


def staged(storage: Storage) -> str:
    """The digest of the GM's scenario, which its file is named for. A damaged one is thrown away."""
    for name in storage.names():
        if name.startswith("staged-"):
            wanted = name.split("-", 1)[1]
            if digest(storage, name) == wanted:
                return wanted
            storage.discard(name)
    return ""


def digest(storage: Storage, name: str) -> str:
    """Empty if the file is not a scenario at all."""
    try:
        return ScenarioFile(lambda: storage.open(name)).digest()
    except (OSError, ValueError, KeyError, TypeError):
        return ""


def survey(journal: Journal) -> tuple[Any, int]:
    """The last snapshot that can be read, and the number of the last good record after it."""
    for segment in reversed(journal.segments):
        about, length = None, segment
        try:
            for pieces in reading.lines(journal, segment):
                if kind_of(pieces) == messages.SNAPSHOT:
                    about = reading.value(pieces)
                length += kind_of(pieces) == messages.RECORD
        except (OSError, ValueError):
            pass
        if about:
            return about, length
    return None, 0
