"""Tells the companion which journals the deck holds, and how the deck is. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.store import inventory, scenario
from jackpoint_deck.store.journal import Journal
from jackpoint_link import messages
from jackpoint_rules import REVISION

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_deck.sync.session import Sync

_LONGEST_TRACEBACK: Final = 1000


def introduce(sync: Sync, before: str, playing: str) -> Iterator[bytes]:
    """An acknowledged journal is not listed again, unless it is in play now or was `before`."""
    store, storage = sync.store, sync.store.storage
    for name in storage.names():
        if "." in name and (name not in store.stored or name in (before, playing)):
            entry = _entry(store, name)
            if entry:
                yield messages.pack(messages.JOURNAL, entry)
    about = dict(
        sync.facts,
        protocol=messages.PROTOCOL,
        rules=REVISION,
        format=scenario.FORMAT,
        deck=sync.identity,
        name=inventory.deck_name(storage, sync.facts),
        playing=playing,
        free=not store.game or store.game.state.over,
        staged=inventory.staged(storage),
        display=sync.navigator.canvas.display.found,
        stuck=sync.navigator.buttons.stuck,
        full=store.full,
        safe=store.safe,
        crash=inventory.text(storage, "crash")[-_LONGEST_TRACEBACK:],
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
    about, length = inventory.survey(journal)
    return [name, journal.segments[0], length, about["origin"]] if about and "origin" in about else None
