"""Receives files from the companion, and begins epochs from them. One rename commits each. A family."""

from __future__ import annotations

import sys
from binascii import a2b_base64
from io import BytesIO
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.store import free_space, inventory, whole_files
from jackpoint_deck.store.journal import Journal
from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_deck.ui import interruptions
from jackpoint_link import messages

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.storage import Storage
    from jackpoint_deck.sync.session import Sync
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_rules.contract import Phrase

# The arguments of a request about a file. BEGIN_EPOCH has those of `_begin` after the digest.
_DIGEST: Final = 0
_OFFER_IT: Final = 1  # KEEP_FILE: whether the player may pick it, or it waits for an epoch to begin


def take(storage: Storage, staging: Any, message: bytes) -> Any:
    """Begin the staging file, or add to it. Gives the open file, or None once a write has failed."""
    try:
        if message[messages.KIND] == messages.NEW_FILE:
            _close(staging)
            staging = None
            return storage.open("staging", "wb")
        if staging:
            for piece in _unpacked(memoryview(message)[1:]):
                staging.write(piece)
        return staging
    except OSError:
        _close(staging)
        return None


def _unpacked(text: Any) -> Iterator[bytes]:
    """Damage ends it early, which the file's digest then shows."""
    laptop = sys.implementation.name != "micropython"
    library: Any = __import__("gzip" if laptop else "deflate")
    try:
        file = BytesIO(a2b_base64(text))
        stream = library.open(file) if laptop else library.DeflateIO(file, library.GZIP, messages.WINDOW_BITS)
        yield from whole_files.pieces_of(stream)
    except Exception:  # the two libraries' errors share no other base class
        return


def _close(file: Any) -> bool:
    """Whether a file was open, and all of it is now on flash."""
    try:
        if file:
            file.close()
    except OSError:
        return False
    return bool(file)


def carry_out(sync: Sync, staging: Any, what: int, arguments: list[Any]) -> Phrase | None:
    storage = sync.store.storage
    try:
        if not _close(staging):
            raise OSError
        if whole_files.digest_of(storage.open("staging")) != arguments[_DIGEST]:
            return (words.DAMAGED_IN_TRANSIT,)
        if what == messages.BEGIN_EPOCH:
            return _begin(sync.navigator, *arguments[1:])
        if arguments[_OFFER_IT]:
            _stage(sync.navigator, arguments[_DIGEST])
        else:
            storage.rename("staging", "next")
        return None
    finally:
        storage.discard("staging")
        sync.announce()


def _stage(navigator: Navigator, digest: str) -> None:
    storage, game = navigator.store.storage, navigator.store.game
    for name in storage.names():
        if name.startswith("staged-"):
            storage.discard(name)
    storage.rename("staging", "staged-" + digest)
    if not game or game.state.over:
        interruptions.renew_menu(navigator)


def _begin(
    navigator: Navigator, name: str, base: int, digest: str, playing: str, records: int, news: int
) -> Phrase | None:
    """Make the staging file the first segment of a new journal, and play on from it.

    The deck must be at record `records` of the journal `playing`, or with no `playing` be between runs.
    """
    store = navigator.store
    storage = store.storage
    if name in storage.names() and Journal(storage, name).segments:
        return None if inventory.survey(Journal(storage, name))[inventory.ABOUT] else (words.SET_ASIDE,)
    at = (store.game.journal.name, store.game.records) if store.game else None
    if store.safe or (at != (playing, records) if playing else store.game and not store.game.state.over):
        return (words.PLAYED_ON,)
    source = "next" if inventory.digest(storage, "next") == digest else playing + "/scenario"
    if inventory.digest(storage, source) != digest:
        return (words.DAMAGED_IN_TRANSIT,)
    told = 0
    try:
        free_space.prepare(store, name, ScenarioFile(lambda: storage.open(source)))
        storage.rename("staging", Journal(storage, name).path(base))
        storage.discard("next")
        told = news
    finally:
        navigator.reopen(store.reopen() or told)
    return None
