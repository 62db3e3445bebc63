"""Makes a virtual deck that has just begun a run."""

from pathlib import Path

from jackpoint.games.scenario import Compiled
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_deck.ui import home
from jackpoint_rules.contract import DO, KIND, PATH


def playing(flash: Path, compiled: Compiled | None, seed: int | None = None) -> VirtualDeck:
    """As if the scenario had been sent and picked. With none, it is the built-in one."""
    virtual = VirtualDeck(flash, seed)
    if compiled:
        (flash / f"staged-{compiled.file().digest()}").write_bytes(compiled.data)
    navigator = virtual.deck.navigator
    navigator.pending = next(row[PATH] for row in home.menu(navigator.store).rows if row[KIND] == DO)
    navigator.commit()
    navigator.show(navigator.screen)  # at rest
    while navigator.canvas.dirty:
        navigator.canvas.flush_one()
    return virtual
