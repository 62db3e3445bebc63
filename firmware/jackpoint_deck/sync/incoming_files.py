"""Receives files from the companion, and begins epochs from them. One rename commits each. A family."""

from __future__ import annotations

import sys
from binascii import a2b_base64
from io import BytesIO
from typing import TYPE_CHECKING, Any

from jackpoint_deck import words
from jackpoint_deck.store.journal import Journal
from jackpoint_deck.store.scenario import ScenarioFile, digest_of, pieces_of
from jackpoint_link import messages
from jackpoint_rules import loader

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.sync.session import Sync
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_rules.contract import Phrase


def take(sync: Sync, message: bytes) -> None:
    try:
        if message[0] == messages.NEW_FILE:
            _close(sync)
            sync.staging = sync.store.storage.open("staging", "wb")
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
    storage = sync.store.storage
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
    storage, game = navigator.store.storage, navigator.store.game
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
    store = navigator.store
    storage = store.storage
    inventory = loader.family("jackpoint_deck.store.inventory")
    if name in storage.names() and Journal(storage, name).segments:
        return None if inventory.survey(Journal(storage, name))[0] else (words.SET_ASIDE,)
    at = (store.game.journal.name, store.game.records) if store.game else None
    if store.safe or (at != (playing, records) if playing else store.game and not store.game.state.over):
        return (words.PLAYED_ON,)
    source = "next" if inventory.digest(storage, "next") == digest else playing + "/scenario"
    if inventory.digest(storage, source) != digest:
        return (words.DAMAGED_IN_TRANSIT,)
    try:
        loader.family("jackpoint_deck.store.free_space").prepare(
            store, name, ScenarioFile(lambda: storage.open(source))
        )
        storage.rename("staging", Journal(storage, name).path(base))
        storage.discard("next")
        store.news = news
    finally:
        store.reopen()
        navigator.reopen()
    return None
