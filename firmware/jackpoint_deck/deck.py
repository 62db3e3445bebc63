"""Runs the main loop. Each tick does one short piece of work, so the buttons are never left waiting."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_deck.buttons import JACK, OK, Buttons
from jackpoint_deck.canvas import EVERY_ROW, Canvas
from jackpoint_deck.store import boot_count, resting, snapshots
from jackpoint_deck.store.game import SNAPSHOT_EVERY
from jackpoint_deck.store.randomness import Randomness
from jackpoint_deck.store.run_store import RunStore
from jackpoint_deck.sync import status_page
from jackpoint_deck.sync.session import Sync
from jackpoint_deck.ui import animation, guessing
from jackpoint_deck.ui.navigator import MOVES, PAINTERS, Navigator
from jackpoint_rules import loader

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_deck.canvas import Display
    from jackpoint_deck.storage import Storage
    from jackpoint_deck.sync.session import Transport

__all__ = ["Deck"]


class Deck:
    def __init__(
        self,
        identity: str,
        display: Display,
        read_buttons: Callable[[], int],
        storage: Storage,
        asset: Callable[[str], Any],
        entropy: Callable[[int], bytes],
        transport: Transport,
        start_radio: Callable[[Sync], Any] | None = None,
    ) -> None:
        """`asset(name)` opens a file that the build made: the font, pictures, text or a built-in run."""
        with asset("font") as font:
            self.canvas = Canvas(display, font.read(), EVERY_ROW if any(display.buffer) else 0)  # a logo
        self.buttons = Buttons(read_buttons, read_buttons())
        self.safe, self.trial_ms = boot_count.count_boot(storage, self.buttons.stuck)
        """Until `trial_ms` has run down, the boot counts as one that failed."""
        self.store = self.shelf = RunStore(storage, asset, Randomness(entropy), self.safe)
        """`shelf` is a second name for it, which makers' programs may use."""
        self.extras: list[Any] = []
        """Optional parts. Each has `tick(elapsed)`, and `told(events)` for every record that is saved."""
        news = 0 if self.safe else self.store.reopen()
        self.navigator = Navigator(self.canvas, self.buttons, self.store, self.extras, news)
        self.sync = Sync(identity, transport, self.store, self.navigator, start_radio)
        self.unsynced_ms = 0
        self.untidy = True
        self.rest_ms = resting.PAUSE_MS
        """How long the deck must have been idle before `resting` has work to do."""

    def tick(self, elapsed: int) -> bool:
        """Take the milliseconds since the last tick. False means that the caller may sleep a little."""
        navigator, canvas = self.navigator, self.canvas
        self.unsynced_ms += elapsed
        navigator.elapse(elapsed)
        self._heed(self.buttons.poll(elapsed), elapsed)
        if canvas.dirty:
            canvas.flush_one()
        elif navigator.pending:
            navigator.commit()
        elif canvas.marked and not self.buttons.down:
            canvas.flush_one()
        elif navigator.linked != self.sync.channel.up:
            navigator.show_link(self.sync.channel.up)
        elif navigator.screen.hints is None and not (navigator.frames or navigator.flash):
            navigator.offer()
        elif navigator.crowded:  # before the link, which needs room for a whole record
            navigator.tidy()
        elif self.buttons.deaf():  # what follows may erase flash
            return False
        else:
            elapsed, self.unsynced_ms = self.unsynced_ms, 0
            canvas.age(elapsed)
            return self.sync.tick(elapsed) or self._rest(elapsed)
        self.untidy = True
        self.rest_ms = resting.LONG_PAUSE_MS if navigator.playing() else resting.PAUSE_MS
        return True

    def _heed(self, press: int, elapsed: int) -> None:
        for extra in self.extras:
            extra.tick(elapsed)
        if self.buttons.down:
            self.canvas.wake()
        if not self.canvas.level:  # the press that wakes the panel does nothing else
            self.buttons.mute()
        elif self.navigator.frames or self.navigator.flash:
            animation.animate(self.navigator, elapsed)
        elif press or self.buttons.down:
            self._answer(press)

    def _answer(self, press: int) -> None:
        button = (press or self.buttons.down & ~self.buttons.muted & (OK | JACK)) & ~MOVES
        if button and loader.fetch and button not in self.navigator.guesses:  # a laptop needs no time
            self.canvas.mark()
        if press and not self.navigator.press(press):
            status_page.show(self.sync)

    def _rest(self, elapsed: int) -> bool:
        """Housekeeping waits until there is nothing else to do."""
        navigator, down = self.navigator, self.buttons.down
        if navigator.frames or navigator.flash:
            return False
        if self.untidy and (navigator.pause_ms or not down):
            return self._keep_house()
        if self.sync.outbox and self.sync.channel.up and not navigator.pause_ms:  # the link comes first
            return False
        if due := navigator.to_guess(down):
            return guessing.take_a_step(navigator, due)
        if loader.grown and not down:
            return self._keep_house()
        if self.canvas.idle_ms > self.rest_ms:
            self.rest_ms = resting.use_a_pause(self.store, self.buttons, self.canvas)
        elif self.trial_ms > 0:
            self.trial_ms -= elapsed
            if self.trial_ms <= 0:
                self.store.storage.discard("boots")
        return False

    def _keep_house(self) -> bool:
        store = self.store
        game = store.game
        if self.navigator.pause_ms:  # the cursor may move again at any moment
            loader.tidy(0, PAINTERS)
            self.untidy = False
            return True
        self.untidy = loader.tidy(0, self.sync.spare(0), PAINTERS)
        if game and not self.untidy:
            if game.records - game.journal.segments[-1] >= SNAPSHOT_EVERY:
                self.untidy = not store.full and snapshots.write(store)
            elif not game.state.over:
                store.storage.get_ready(game.journal.path(game.journal.segments[-1]))
        return True
