"""Frees space on the flash, deleting only what the companion has said that it holds.

A family: the rarely used half of `RunStore`, whose fields it sets.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Final

from jackpoint_deck.store import current_run, inventory
from jackpoint_deck.store.journal import Journal
from jackpoint_rules import loader

if TYPE_CHECKING:
    from jackpoint_deck.storage import Storage
    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_deck.store.scenario import ScenarioFile

_JOURNALS_KEPT: Final = 8  # more would slow every look-up in the folder
_RESERVE: Final = 48  # quarter kilobytes: four blocks with their pointers, for the records of jacking out


def prepare(store: RunStore, name: str, scenario: ScenarioFile) -> None:
    """Make a journal's folder, with its own copy of the scenario. Its first segment will put it in play."""
    storage = store.storage
    if store.game and store.game.scenario.ruleset != scenario.ruleset:
        loader.unload("jackpoint_rules." + store.game.scenario.ruleset)
    store.close()
    old = current_run.name(storage)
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
        in_play = name.encode() in named and name == current_run.name(storage)
        if not in_play and stored >= inventory.survey(journal)[inventory.LENGTH]:
            _remove(storage, name)
            del store.stored[name]
            surplus, freed = surplus - 1, True
        else:
            while everything and len(journal.segments) > 1 and journal.segments[1] <= stored:
                journal.drop_segment()
                freed = True
    store.full = everything and not freed
    return freed
