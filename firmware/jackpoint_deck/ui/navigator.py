"""Takes presses from screen to screen. It knows no game: menus and results come from the ruleset."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.buttons import BACK, DOWN, HELD, JACK, OK, UP
from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui import animation, help_pages, home, interruptions, opening, paging, reader, result
from jackpoint_deck.ui.choice import Choice
from jackpoint_deck.ui.page import CLOSE, EXPLAIN, FOLLOW, GO_BACK, SWITCH_MOTION, TURN, Page
from jackpoint_deck.ui.pen import DICE_AT, DIE, Pen
from jackpoint_rules import loader
from jackpoint_rules.contract import ALARM, BARRED, DO, EXIT, FLAGS, OPEN, PLAYER, SEEN
from jackpoint_rules.menu import Refused
from jackpoint_rules.scenes import MAP, TITLE
from jackpoint_rules.story.words import PASSAGE

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_deck.buttons import Buttons
    from jackpoint_deck.canvas import Canvas
    from jackpoint_deck.store.game import Game
    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_deck.ui.text import TextFile
    from jackpoint_rules.contract import Event, Path, Phrase

    Guess = tuple[list[bytearray], Path | None, Page, Choice | None, list[tuple[Path, int]], int, int, int]
    """The rows of a frame, and then the navigator's fields that a press can change."""

_FLASH_FRAMES: Final = 4
PAINTERS: Final = 5  # the families that draw a screen, which a cursor move or a frame needs again
_LOADS_TO_A_TUMBLE: Final = 4
_BETWEEN_MOVES_MS: Final = 280  # if UP or DOWN is pressed again, it is most likely by then
MOVES: Final = UP | DOWN
THE_RULES: Final = 64  # beside the buttons' bits: the families that a command will need
AT_THE_LAST: Final = 128  # the same again, while OK is down
PENDING: Final = 1  # of a guess
_ROOMY: Final = 4000  # bytes, beyond the room to work in: the family that guesses, and two frames
_PATH: Final = 0  # of a place in the menus, before its cursor or dial


class Navigator:
    text: TextFile
    rolling = False
    unguessed = 0
    """The buttons that `guessing` has yet to try, and THE_RULES."""
    pause_ms = 0
    """How much longer the cursor must rest before OK and BACK are worth a guess."""
    for_the_roll: Sequence[int] = ()
    """The keys of the families that the form of OK's command needs."""

    def __init__(
        self, surface: Canvas, buttons: Buttons, store: RunStore, extras: list[Any], news: int
    ) -> None:
        self.canvas = surface
        self.buttons = buttons
        self.store = store
        self.linked = False
        self.pending: Path | None = None
        """A command that waits until "rolling" is on the panel."""
        self.trail: list[tuple[Path, int]] = []  # the menus above this one, each with its cursor
        self.choice: Choice | None = None  # the menu to go back to, until a record outdates it
        self.frames = self.flash = self.clock = 0
        self.still = bool(store.storage.read("still"))
        """Whether the player has turned animations off."""
        self.cue = 0
        """Its low byte is the kind of the newest card, and the rest counts them. It cues the extras."""
        self.crowded = False
        """The families of the last command or screen are still in the heap."""
        self.guesses: dict[int, Guess] = {}
        """What some of the buttons would lead to, as far as `guessing` has worked that out."""
        self.extras = extras
        self.pictures = store.asset("all-pictures")
        self.reopen(news, True)

    def reopen(self, news: int, first: bool = False) -> None:
        """Start afresh on whatever the store now holds. `news` is a word to show first, or 0."""
        self._forget()
        opening.afresh(self, news, first)

    def tell(self, phrase: Phrase, title: int = words.TITLE) -> None:
        self.show(paging.notice(self.text.render((title,)), [self.text.render(phrase)]))

    def playing(self) -> Game | None:
        game = self.store.game
        return game if game and not game.state.over else None

    def press(self, button: int) -> bool:
        """False for a press of JACK that does not lead out of a run, which is the caller's to answer."""
        if self.pending:
            return True
        if self.screen.hints is None:
            self.screen.hints = self._shortcuts(False)
        if guess := self.guesses.get(button):
            guesses, self.clock = self.guesses, 0
            self._forget()
            self.take_up(guess)
            self._outdate(guesses)
        elif button & JACK and not self.screen.whole:
            if not (button & HELD and self.playing()):
                return False
            if self.store.full:
                self.store.storage.discard("reserve")
            self.go(OPEN, (EXIT,))
        else:
            self.answer(button)
        if self.pause_ms:
            self.unguessed |= button & MOVES
        return True

    def answer(self, button: int) -> None:
        if move := self.screen.press(button):
            self.go(*move)
        else:
            self.draw(False)

    def _outdate(self, guesses: dict[int, Guess]) -> None:
        """A move of the cursor leaves the guess for BACK as good as it was."""
        stays = self.pause_ms and BACK in guesses
        self.guesses = {BACK: guesses[BACK]} if stays else {}
        self.unguessed = (
            OK | THE_RULES | AT_THE_LAST | (0 if stays else BACK) | (0 if self.pause_ms else MOVES)
        )

    def elapse(self, milliseconds: int) -> None:
        self.pause_ms = max(0, self.pause_ms - milliseconds)

    def to_guess(self, down: int) -> int:
        """What `guessing` may work on now. Only OK may be down, or it could hide the gap between two taps."""
        due = (OK | AT_THE_LAST) * (down == OK) if down else MOVES if self.pause_ms else ~AT_THE_LAST
        if due & self.unguessed and loader.to_spare() <= _ROOMY:
            self.unguessed = 0
        return due & self.unguessed

    def take_up(self, guess: Guess) -> None:
        rows, self.pending, self.screen, self.choice, self.trail, self.frames, self.cue, self.pause_ms = guess
        for row, columns in enumerate(rows):
            self.canvas.display.buffer[row * WIDTH : (row + 1) * WIDTH] = columns
        self.canvas.look()

    def go(self, kind: int, value: Any) -> None:
        if kind == OPEN and PASSAGE in value[1:2]:
            self.show(reader.again(self, value))
        elif kind == OPEN:
            above = self._place()
            try:
                self.show_menu(value)
            except Refused as refusal:
                opening.return_to(self, above)
                self.go(BARRED, refusal.args[0])
            else:
                if above[_PATH] != value:
                    self.trail.append(above)
        elif kind == DO:
            self.pending = value
            Pen(self, False).announce(words.ROLLING)
        elif kind == TURN:
            self._present(value)
        elif kind == FOLLOW:
            opening.follow_the_hint(self, value)
        elif kind == SWITCH_MOTION:
            animation.switch(self)
        elif kind == BARRED:
            self.tell(value, words.REFUSED)
        elif kind == EXPLAIN:
            self.show(help_pages.explain(self, value))
        elif kind == GO_BACK and self.trail:
            self.show_menu(*self.trail.pop())
        elif kind == GO_BACK:
            opening.last_result(self)
        elif kind == CLOSE and self.screen.after:
            self.show(reader.first(self, self.screen.after), not self.screen.aside)
        elif kind == CLOSE and self.choice:
            self.show(self.choice)
        elif kind == CLOSE:
            self.show_menu(())

    def commit(self) -> None:
        """Carry out the pending command: save it, and only then show it."""
        path, self.pending = self.pending, None
        assert path
        place = self._place()
        self._forget()
        loader.meanwhile, self.rolling = self._tumble, not self.still
        try:
            why_not = self.play((PLAYER,) + tuple(path)) if self.playing() else opening.pick(self, path)
        finally:
            loader.meanwhile = None
        if why_not:
            if not self.choice:
                opening.return_to(self, place)
            self.go(BARRED, why_not)
        elif place[1] < 0 and self.screen is self.choice:  # a card's shortcut that had nothing to tell
            opening.onward(self)

    def _tumble(self) -> None:
        """The dice beside "Rolling" change places while the rules load, until something else is drawn."""
        self.clock += self.rolling
        if self.rolling and not self.clock % _LOADS_TO_A_TUMBLE:
            pixels = self.canvas.display.buffer
            pixels[DICE_AT:WIDTH] = pixels[DICE_AT + DIE : WIDTH] + pixels[DICE_AT : DICE_AT + DIE]
            self.canvas.look()
            self.canvas.flush_one()

    def _place(self) -> tuple[Path, int]:
        return (self.choice.path, self.choice.value) if self.choice else ((), -1)

    def _forget(self) -> None:
        """A menu is the largest thing in the heap, so it goes before the next is made or a rule is run."""
        if self.choice:  # emptied too, since what is left on the stack may still point at it
            self.choice.rows = self.choice.menu.rows = []
        self.choice, self.screen = None, Page(())
        self.guesses = {}

    def play(self, command: Path, command_id: str = "") -> Phrase | None:
        """Gives the reason if it is refused."""
        assert self.store.game
        self.crowded = True
        self.guesses = {}
        try:
            events = self.store.game.play(command, command_id)
        except Refused as refusal:
            why_not: Phrase = refusal.args[0]
            return why_not
        except OSError:
            return opening.after_a_failed_write(self)
        for extra in self.extras:
            extra.told(events)
        shown = self.canvas.sums[2:]
        if command_id:
            interruptions.show(self, events)
        else:
            self.trail.clear()
            if not self.show_events(events, True):
                self.show_menu(())
        if not command_id or self.canvas.sums[2:] != shown:  # a press under way was for what has gone
            self.buttons.mute()
        return None

    def show_menu(self, path: Path, cursor: int = -1) -> None:
        self._forget()
        game = self.store.game if path else self.playing()
        menu = game.rules.choices(game.state, PLAYER, path) if game else home.menu(self.store)
        if game and game.state.agenda and self.linked and not path:
            interruptions.keep_waiting(game.state, menu)
        present = game and getattr(game.rules, "present", None)
        bare = not (self.store.game or self.store.safe)
        scene = present(game.state, path, menu) if game and present else (TITLE,) if bare else None
        self.choice = Choice(menu, path, self.text, scene)
        if cursor >= 0:
            self.choice.move_to(cursor)
        self.show(self.choice, bool(scene and scene[0] == MAP))

    def show_events(self, events: list[Event], fresh: bool, own: bool = True) -> bool:
        """False if the player saw none of them. Only the player's `own` result has shortcuts.

        It empties `events`, whose room the drawing needs.
        """
        game: Any = self.store.game
        for event in events if fresh and not self.still else ():
            if event[FLAGS] & SEEN and event[FLAGS] & ALARM:
                self.flash = _FLASH_FRAMES
        events[:] = [event for event in events if event[FLAGS] & SEEN]
        if events and hasattr(game.rules, "recount"):
            events[:] = game.rules.recount(game.state, events)
        page = result.result(game.scenario, events, self.text)
        if not page:
            return False
        page.leads = page.leads and own
        self.show(page if page.cards else reader.first(self, page.after), fresh)
        return True

    def show(self, screen: Page, fresh: bool = False) -> None:
        """A card that is `fresh` plays its animation."""
        self.screen = screen
        if screen.leads:  # each time, since the GM may have changed what can be done
            screen.hints = () if screen.after else None
        self._present(fresh)

    def _present(self, fresh: bool) -> None:
        self.frames = 0
        self.canvas.wake()
        if fresh:
            animation.start(self)
        self.draw(True)

    def offer(self) -> None:
        """Add a card's shortcuts. They take longer to find than the card, which is therefore shown first."""
        self.screen.hints = self._shortcuts(False)
        self.draw(True)

    def _shortcuts(self, hinted: bool) -> Any:
        game: Any = self.playing()
        return game.rules.shortcuts(game.state, hinted) if game and hasattr(game.rules, "shortcuts") else ()

    def draw(self, whole: bool) -> None:
        """Unless it is `whole`, a screen draws only what has moved."""
        self.rolling = False
        self.pause_ms = 0 if whole else _BETWEEN_MOVES_MS
        self._outdate(self.guesses)
        if self.screen is self.choice:  # first, since a board has no room for the odds' rules and a painter
            self.choice.reckon(self.store.game)
        pen = Pen(self, whole)
        self.screen.draw(pen)
        pen.finish()
        self.crowded = whole or loader.grown

    def tidy(self) -> None:
        """Drop families if the heap is short, the painters last. An animation's own is used every tick."""
        self.crowded = loader.tidy(0, bool(self.frames or self.flash), PAINTERS)

    def show_link(self, linked: bool) -> None:
        self.linked = linked
        if self.store.game and self.store.game.state.agenda:
            interruptions.relink(self)
        self.draw(True)
        self.pause_ms = _BETWEEN_MOVES_MS  # the companion's first requests come before any long guess
