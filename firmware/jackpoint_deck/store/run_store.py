"""Holds the run in play, and what the deck knows of its flash."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_deck.store import resuming

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_deck.storage import Storage
    from jackpoint_deck.store.game import Game
    from jackpoint_deck.store.randomness import Randomness


class RunStore:
    ruleset = ""
    """The game that is in the heap, which it stays when its run has gone."""
    prepared: Game | None = None
    """The GM's run, if `starting` has opened it before the player has picked it."""

    def __init__(
        self, storage: Storage, asset: Callable[[str], Any], randomness: Randomness, safe: bool
    ) -> None:
        self.storage = storage
        self.asset = asset
        self.randomness = randomness
        self.game: Game | None = None
        self.stored: dict[str, int] = {}
        """How many of each journal's records the companion has said that it holds."""
        self.safe = safe
        """In safe mode the saved run stays shut until the player asks for it."""
        self.full = False

    def close(self) -> None:
        """Let go of the run in memory. It is still on flash."""
        self.game = self.prepared = None

    def reopen(self) -> int:
        """Take up what is on flash. If that needed repair, gives the word that tells the player."""
        self.close()  # two states must never be in memory at once
        self.safe = False
        self.game, news = resuming.resume(self)
        return news

    def acknowledge(self, name: str, records: int) -> None:
        """The companion holds this many of a journal's records, so they may go to make room."""
        self.stored[name], self.full = records, False

    def forget(self) -> None:
        """A new connection may be to a companion that holds nothing."""
        self.stored.clear()
