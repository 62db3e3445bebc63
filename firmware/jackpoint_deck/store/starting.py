"""Starts a run. A board does most of that beforehand, for the GM's scenario or else the practice run.

It is done in a folder with no dot in its name, which is therefore no journal until it is renamed.

A family: a rarely used half of `RunStore`, whose runs it sets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_deck.store import current_run, free_space, resuming, snapshots
from jackpoint_deck.store.journal import Journal
from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_rules import REVISION, loader
from jackpoint_rules.dice import Dice

if TYPE_CHECKING:
    from jackpoint_deck.store.free_space import Watch
    from jackpoint_deck.store.run_store import RunStore

_FIRST_SEGMENT = "/000000"


def _staged(names: list[str]) -> str:
    """The digest of the GM's scenario, if there is one."""
    return "".join([name.split("-")[1] for name in names if name.startswith("staged-")])


def _likeliest(store: RunStore, staged: str) -> tuple[ScenarioFile, str, str]:
    """The scenario that is made ready, its digest, and the folder for that."""
    scenario = ScenarioFile(
        lambda: store.storage.open("staged-" + staged) if staged else store.asset("practice")
    )
    digest = staged or scenario.digest()
    return scenario, digest, "ready-{}-{}".format(REVISION, digest)


def get_ready(store: RunStore, watched: Watch) -> bool:
    """Does the next piece of that work, and says whether there is more. All that it writes is `watched`."""
    storage = store.storage
    names = storage.names()
    scenario, digest, folder = _likeliest(store, _staged(names))
    if store.prepared and store.prepared.journal.name == folder and folder in names:
        return False
    store.prepared = None
    if folder not in names:
        free_space.make_folder(store, folder, watched)
        return True
    made = storage.names(folder)
    if not made:
        storage.write(folder + "/scenario", watched(scenario.pieces()))
        return True
    if store.game:  # the run that has ended is still there to be read, and two would not fit
        return False
    current_run.make_way_for(store, scenario.ruleset)
    if len(made) == 1:
        _begin(store, folder, scenario, digest, watched)
        return True
    loader.tidy(loader.EVERYTHING)  # or the state would lie scattered among families, for the whole run
    loader.collect()
    store.prepared = resuming.opened(store, Journal(storage, folder))
    return False


def take_up(store: RunStore, of_the_gm: bool) -> bool:
    """Puts that run in play on flash, and in memory if it is open. False if none of it was ready."""
    storage = store.storage
    names = storage.names()
    if of_the_gm != bool(_staged(names)):
        return False
    scenario, digest, folder = _likeliest(store, _staged(names))
    made = folder in names and len(storage.names(folder))
    if made:
        name = _new_name(store)
        current_run.make_way_for(store, scenario.ruleset)
        game = store.prepared if store.prepared and store.prepared.journal.name == folder else None
        store.close()
        current_run.follow_with(storage, name)
        if game:
            game.journal.rename(name)
            store.game = game
        else:
            storage.rename(folder, name)
        if made == 1:
            _begin(store, name, scenario, digest)
    return bool(made)


def start(store: RunStore, scenario: ScenarioFile) -> None:
    """As `take_up`, for any scenario."""
    name = _new_name(store)
    free_space.prepare(store, name, scenario)
    _begin(store, name, scenario, scenario.digest())


def _new_name(store: RunStore) -> str:
    return store.randomness.name() + "." + store.randomness.name()


def _begin(store: RunStore, folder: str, scenario: ScenarioFile, digest: str, watched: Watch = iter) -> None:
    about = {"origin": [scenario.campaign, digest, "", 0, ""], "records": 0}
    for field in ("applied", "kept", "faces", "events"):
        about[field] = []
    state = loader.module("jackpoint_rules." + scenario.ruleset).start(scenario, Dice(store.randomness.face))
    store.storage.write(folder + _FIRST_SEGMENT, watched(snapshots.segment(state, about)))
