"""Works out which journals and files the deck holds, and lists them for the companion. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.store.journal import Journal, value
from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_link import messages
from jackpoint_rules import REVISION

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    from jackpoint_deck.storage import Storage
    from jackpoint_deck.store.run_store import RunStore

    class Sync(Protocol):
        """What an introduction needs of `sync.session.Sync`."""

        identity: str
        announced: str
        facts: dict[str, Any]
        store: RunStore
        navigator: Any

        def name(self) -> str: ...


_LONGEST_TRACEBACK: Final = 1000


def text(storage: Storage, name: str) -> str:
    """Empty if there is no such file, or it is damaged."""
    try:
        return storage.read(name).decode()
    except ValueError:
        return ""


def staged(storage: Storage) -> str:
    """The digest of the GM's scenario, which its file is named for. A damaged one is thrown away."""
    for name in storage.names():
        if name.startswith("staged-"):
            if digest(storage, name) == name[7:]:
                return name[7:]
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
            for pieces in journal.lines(segment):
                if pieces[0][0] == messages.SNAPSHOT:
                    about = value(pieces)
                length += pieces[0][0] == messages.RECORD
        except (OSError, ValueError):
            pass
        if about:
            return about, length
    return None, 0


def introduce(sync: Sync, playing: str) -> Iterator[bytes]:
    """Journals that the companion has acknowledged in this connection are not listed again."""
    store, before, sync.announced = sync.store, sync.announced, playing
    storage = store.storage
    for name in storage.names():
        if "." in name and (name not in store.stored or name in (before, playing)):
            entry = _entry(store, name)
            if entry:
                yield messages.pack(messages.JOURNAL, entry)
    about = dict(
        sync.facts,
        protocol=messages.PROTOCOL,
        rules=REVISION,
        deck=sync.identity,
        name=sync.name(),
        playing=playing,
        free=not store.game or store.game.state.over,
        staged=staged(storage),
        display=sync.navigator.canvas.display.found,
        stuck=sync.navigator.buttons.stuck,
        full=store.full,
        safe=store.safe,
        crash=text(storage, "crash")[-_LONGEST_TRACEBACK:],
    )
    yield messages.pack(messages.DECK, about)


def _entry(store: RunStore, name: str) -> list[Any] | None:
    game = store.game
    if game and game.journal.name == name:
        return [name, game.journal.segments[0], game.records, game.about["origin"]]
    try:
        journal = Journal(store.storage, name)
    except OSError:  # it was deleted while the list was being sent
        return None
    about, length = survey(journal)
    return [name, journal.segments[0], length, about["origin"]] if about and "origin" in about else None
