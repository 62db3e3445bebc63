"""Holds the run in play, and what the deck knows of its flash."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import loader

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_deck.storage import Storage
    from jackpoint_deck.store.game import Game
    from jackpoint_deck.store.randomness import Randomness


class RunStore:
    def __init__(self, storage: Storage, asset: Callable[[str], Any], randomness: Randomness) -> None:
        self.storage = storage
        self.asset = asset
        self.randomness = randomness
        self.game: Game | None = None
        self.stored: dict[str, int] = {}
        """How many of each journal's records the companion has said that it holds."""
        self.safe = self.full = False
        self.news = 0
        """A word to show when the screens next start afresh."""

    def reopen(self) -> None:
        """Take up what is on flash."""
        self.game = None  # so that two states are never in memory at once
        loader.family("jackpoint_deck.store.snapshots").resume(self)
