"""Files from the companion, and the epochs that they begin. Nothing counts until one rename. A family."""

from __future__ import annotations

import sys
from binascii import a2b_base64
from io import BytesIO
from typing import TYPE_CHECKING, Any

from jackpoint_deck import words
from jackpoint_deck.journal import Journal
from jackpoint_deck.scenario import ScenarioFile, digest_of, pieces_of
from jackpoint_link import messages
from jackpoint_rules import loader

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.navigator import Navigator
    from jackpoint_deck.sync import Sync
    from jackpoint_rules.contract import Phrase


def take(sync: Sync, message: bytes) -> None:
    try:
        if message[0] == messages.NEW_FILE:
            _close(sync)
            sync.staging = sync.shelf.storage.open("staging", "wb")
        elif sync.staging:
            for piece in _unpacked(memoryview(message)[1:]):
                sync.staging.write(piece)
    except OSError:
        _close(sync)


def _unpacked(text: Any) -> Iterator[bytes]:
    """Damage ends it early, which the file's digest then shows."""
    laptop = sys.implementation.name != "micropython"
    library: Any = __import__("gzip" if laptop else "deflate")
    try:
        file = BytesIO(a2b_base64(text))
        stream = library.open(file) if laptop else library.DeflateIO(file, library.GZIP, messages.WINDOW_BITS)
        yield from pieces_of(stream)
    except Exception:  # the two libraries' errors share no other base class
        return


def _close(sync: Sync) -> bool:
    """Whether a file was open, and all of it is now on flash."""
    file, sync.staging = sync.staging, None
    try:
        if file:
            file.close()
    except OSError:
        return False
    return bool(file)


def carry_out(sync: Sync, request_id: str, what: int, arguments: list[Any]) -> Phrase | None:
    storage = sync.shelf.storage
    try:
        if not _close(sync):
            raise OSError
        if digest_of(storage.open("staging")) != arguments[0]:
            return (words.DAMAGED_IN_TRANSIT,)
        if what == messages.BEGIN_EPOCH:
            return _begin(sync.navigator, *arguments[1:])
        if arguments[1]:
            _stage(sync.navigator, arguments[0])
        else:
            storage.rename("staging", "next")
        return None
    finally:
        storage.discard("staging")
        sync.health = -1


def _stage(navigator: Navigator, digest: str) -> None:
    storage, game = navigator.shelf.storage, navigator.shelf.game
    for name in storage.names():
        if name.startswith("staged-"):
            storage.discard(name)
    storage.rename("staging", "staged-" + digest)
    if not game or game.state.over:
        at_home, navigator.choice = navigator.screen is navigator.choice, None
        if at_home:
            navigator.show_menu(())


def _begin(
    navigator: Navigator, name: str, base: int, digest: str, playing: str, records: int, news: int
) -> Phrase | None:
    """The staging file is the first segment. The deck must be at that record of `playing`, or be free."""
    shelf = navigator.shelf
    storage = shelf.storage
    listing = loader.family("jackpoint_deck.listing")
    if name in storage.names() and Journal(storage, name).segments:
        return None if listing.survey(Journal(storage, name))[0] else (words.SET_ASIDE,)
    at = (shelf.game.journal.name, shelf.game.records) if shelf.game else None
    if shelf.safe or (at != (playing, records) if playing else shelf.game and not shelf.game.state.over):
        return (words.PLAYED_ON,)
    source = "next" if listing.digest(storage, "next") == digest else playing + "/scenario"
    if listing.digest(storage, source) != digest:
        return (words.DAMAGED_IN_TRANSIT,)
    try:
        loader.family("jackpoint_deck.room").prepare(shelf, name, ScenarioFile(lambda: storage.open(source)))
        storage.rename("staging", Journal(storage, name).path(base))
        storage.discard("next")
        shelf.news = news
    finally:
        shelf.reopen()
        navigator.reopen()
    return None
