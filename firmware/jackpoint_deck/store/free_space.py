"""Frees space on the flash, deleting only what the companion has said that it holds. A family."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Final

from jackpoint_deck import words
from jackpoint_deck.store.journal import Journal
from jackpoint_rules import loader

if TYPE_CHECKING:
    from typing import Protocol

    from jackpoint_deck.storage import Storage
    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_deck.store.scenario import ScenarioFile

    class Navigator(Protocol):
        """What a failed save needs of `ui.navigator.Navigator`."""

        store: RunStore

        def reopen(self) -> None: ...


_JOURNALS_KEPT: Final = 8  # more would slow every look-up in the folder
_RESERVE: Final = 48  # quarter kilobytes: four blocks with their pointers, for the records of jacking out
_SNAPSHOTS = "jackpoint_deck.store.snapshots"


def prepare(store: RunStore, name: str, scenario: ScenarioFile) -> None:
    """Make a journal's folder, with its own copy of the scenario. Its first segment will put it in play."""
    storage = store.storage
    if store.game and store.game.scenario.ruleset != scenario.ruleset:
        loader.unload("jackpoint_rules." + store.game.scenario.ruleset)
    store.game = None
    old = loader.family(_SNAPSHOTS).current(storage)
    storage.write("current", (old.encode(),))  # so that it names no folder that is about to go
    for folder in storage.names():
        if "." in folder and not Journal(storage, folder).segments:  # a start that was cut short
            _remove(storage, folder)
    if "reserve" not in storage.names():
        storage.write("reserve", (bytes(256) for _ in range(_RESERVE)))
    os.mkdir(storage.root + name)
    storage.write(name + "/scenario", scenario.pieces())
    make_room(store, False)
    storage.write("current", ((name + " " + old).encode(),))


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
    for name in held:
        stored = store.stored.get(name, -1)
        if stored < 0 or surplus <= 0:
            continue
        journal = store.game.journal if store.game else None
        if not journal or journal.name != name:
            journal = Journal(storage, name)
        in_play = name.encode() in named and name == loader.family(_SNAPSHOTS).current(storage)
        if not in_play and stored >= loader.family("jackpoint_deck.store.inventory").survey(journal)[1]:
            _remove(storage, name)
            del store.stored[name]
            surplus, freed = surplus - 1, True
        else:
            while everything and len(journal.segments) > 1 and journal.segments[1] <= stored:
                storage.discard(journal.path(journal.segments.pop(0)))
                freed = True
    store.full = everything and not freed
    return freed


def after_failed_save(navigator: Navigator) -> int:
    """Gives the word that tells the player, who keeps their place in the menus unless a file was damaged."""
    freed = make_room(navigator.store, True)
    if navigator.store.news:
        navigator.reopen()
    return words.TRY_AGAIN if freed else words.ONLY_EXIT
