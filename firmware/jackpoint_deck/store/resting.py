"""Uses a pause in play to write what makes the next start or resume quick. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck.canvas import BLANK_MS
from jackpoint_deck.store import bookmark, starting
from jackpoint_rules import loader

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from jackpoint_deck.buttons import Buttons
    from jackpoint_deck.canvas import Canvas
    from jackpoint_deck.store.run_store import RunStore

PAUSE_MS: Final = 2000
LONG_PAUSE_MS: Final = 20_000  # a bookmark wears the flash as two records do
_BESIDE_A_RUN: Final = 10_000  # bytes to spare, or the run that has ended needs them for its last result


def use_a_pause(store: RunStore, buttons: Buttons, canvas: Canvas) -> int:
    """Does one piece of work. Gives how long the pause must have lasted for the next.

    A press stops the work at its next write. On a laptop, which has no `fetch`, none of it is needed.
    """
    game = store.game

    def until_a_press(pieces: Iterable[bytes]) -> Iterator[bytes]:
        for piece in pieces:
            if buttons.read() & ~buttons.stuck:
                raise OSError
            yield piece

    if not loader.fetch or store.safe or store.full:
        return BLANK_MS
    try:
        may_prepare = not game or (game.state.over and loader.to_spare() > _BESIDE_A_RUN)
        if may_prepare and starting.get_ready(store, until_a_press):
            return 0
        if canvas.idle_ms <= LONG_PAUSE_MS:
            return LONG_PAUSE_MS
        if game and not bookmark.is_current(game.journal):
            store.storage.write("bookmark", until_a_press(bookmark.pieces(game, canvas.display.buffer)))
    except Exception:  # a press, a full flash or a damaged scenario: the player has asked for none of this
        store.storage.discard("part")
    return BLANK_MS
