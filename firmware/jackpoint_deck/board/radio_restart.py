"""Resets the board when the radio's driver would not start, which nothing else cures. A family."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Final

import machine

from jackpoint_deck import words
from jackpoint_deck.board import ports

if TYPE_CHECKING:
    from jackpoint_deck.sync.session import Sync

_QUIET_MS: Final = 2000
_QUIET_IN_A_RUN_MS: Final = 30000  # a restart loses the player's place in the menus
_READING_MS: Final = 1500


def _is_quiet(sync: Sync, awaited: bool) -> bool:
    """Nobody has pressed or been shown anything for a while, nothing is on its way, and no relay is on."""
    navigator, game = sync.navigator, sync.store.game
    if sync.channel.up and (sync.staging or sync.outbox):
        return False
    if any(getattr(extra, "driving", False) for extra in navigator.extras):
        return False
    patient = game and not game.state.over and not awaited
    return navigator.canvas.idle_ms >= (_QUIET_IN_A_RUN_MS if patient else _QUIET_MS)


def restart_if_quiet(sync: Sync, awaited: bool) -> bool:
    """It returns only if the board was not reset, and then says whether to try again."""
    if not _is_quiet(sync, awaited):
        return True
    navigator = sync.navigator
    try:
        navigator.store.storage.write(ports.RADIO_FIRST, ())
    except OSError:  # with no mark, the deck could restart for ever
        return False
    navigator.tell((words.RESTARTING,))
    while navigator.canvas.dirty:
        navigator.canvas.flush_one()
    time.sleep_ms(_READING_MS)
    machine.reset()
    return False
