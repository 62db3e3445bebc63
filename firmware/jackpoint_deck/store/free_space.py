"""Frees space on the flash, deleting only what the companion has said that it holds.

A family: the rarely used half of `RunStore`, whose fields it sets.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Final

from jackpoint_deck.store import current_run, inventory
from jackpoint_deck.store.journal import Journal

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from jackpoint_deck.storage import Storage
    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_deck.store.scenario import ScenarioFile

    Watch = Callable[[Iterable[bytes]], Iterable[bytes]]
    """Passes on what is being written, and may stop it."""

_JOURNALS_KEPT: Final = 7  # beside a new one. More would slow every look-up in the folder
_RESERVE: Final = 48  # quarter kilobytes: four blocks with their pointers, for the records of jacking out


def prepare(store: RunStore, name: str, scenario: ScenarioFile) -> None:
    """Make a journal's folder, with its own copy of the scenario. Its first segment will put it in play."""
    current_run.make_way_for(store, scenario.ruleset)
    store.close()
    make_folder(store, name)
    store.storage.write(name + "/scenario", scenario.pieces())
    current_run.follow_with(store.storage, name)


def make_folder(store: RunStore, name: str, watched: Watch = iter) -> None:
    """First clears away what is no longer needed, and makes sure of the reserve."""
    storage = store.storage
    storage.write("current", (current_run.name(storage).encode(),))  # so that it names nothing that is to go
    _drop_what_is_ready(storage)
    for folder in storage.names():
        if "." in folder and not Journal(storage, folder).segments:  # a start that was cut short
            _remove(storage, folder)
    if "reserve" not in storage.names():
        storage.write("reserve", watched(bytes(256) for _ in range(_RESERVE)))
    make_room(store, False)
    os.mkdir(storage.root + name)


def _drop_what_is_ready(storage: Storage) -> bool:
    """Says whether `starting` had prepared anything."""
    ready = [folder for folder in storage.names() if folder.startswith("ready-")]
    for folder in ready:
        _remove(storage, folder)
    return bool(ready)


def _remove(storage: Storage, folder: str) -> None:
    """Oldest segment first and the scenario last, so that what a power cut leaves is still a journal."""
    for name in storage.names(folder):
        storage.discard(folder + "/" + name)
    os.rmdir(storage.root + folder)


def make_room(store: RunStore, everything: bool) -> bool:
    """Says whether anything went. With `everything`, the early segments of the run in play go too."""
    storage, freed = store.storage, False
    named = storage.read("current")
    held = [name for name in storage.names() if "." in name]
    surplus = len(held) - (0 if everything else _JOURNALS_KEPT)
    storage.discard("part")
    if everything:  # what is there only for speed
        freed = _drop_what_is_ready(storage) or "bookmark" in storage.names()
        storage.discard("bookmark")
    for name in held:
        stored = store.stored.get(name, -1)
        if stored < 0 or surplus <= 0:
            continue
        journal = store.game.journal if store.game else None
        if not journal or journal.name != name:
            journal = Journal(storage, name)
        in_play = name.encode() in named and name == current_run.name(storage)
        if not in_play and stored >= inventory.survey(journal)[inventory.LENGTH]:
            _remove(storage, name)
            del store.stored[name]
            surplus, freed = surplus - 1, True
        else:
            while everything and len(journal.segments) > 1 and journal.segments[1] <= stored:
                storage.discard(journal.path(journal.segments.pop(0)))
                freed = True
    store.full = everything and not freed
    return freed
