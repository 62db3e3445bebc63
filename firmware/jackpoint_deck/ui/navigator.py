"""Takes presses from screen to screen. It knows no game: menus and results come from the ruleset."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import canvas, words
from jackpoint_deck.buttons import HELD, JACK
from jackpoint_deck.ui import result
from jackpoint_deck.ui.choice import Choice
from jackpoint_deck.ui.page import CLOSE, EXPLAIN, GO_BACK, Page
from jackpoint_deck.ui.text import TextFile, wrap
from jackpoint_rules import loader
from jackpoint_rules.contract import ALARM, BARRED, DO, EXIT, OPEN, PLAYER, SEEN, SWEEP
from jackpoint_rules.menu import Refused

if TYPE_CHECKING:
    from jackpoint_deck.buttons import Buttons
    from jackpoint_deck.canvas import Canvas
    from jackpoint_deck.store.game import Game
    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_rules.contract import Event, Path, Phrase

_HOME = "jackpoint_deck.ui.home"
_HELP_PAGES = "jackpoint_deck.ui.help_pages"
FRAME_MS: Final = 90
SWEEP_FRAMES: Final = 10
_FLASH_FRAMES: Final = 4


class Navigator:
    def __init__(self, surface: Canvas, buttons: Buttons, store: RunStore) -> None:
        self.canvas = surface
        self.buttons = buttons
        self.store = store
        self.linked = False
        self.pending: Path | None = None
        """A command that waits until "rolling" is on the panel."""
        self.trail: list[tuple[Path, int]] = []  # the menus above this one, each with its cursor
        self.choice: Choice | None = None  # the menu to go back to, until a record outdates it
        self.sweep = self.flash = self.clock = 0
        self.crowded = False
        """The families of the last command or screen are still in the heap."""
        self.sync: Any = None
        self.extras: list[Any] = []
        self.reopen(True)

    def reopen(self, first: bool = False) -> None:
        """Start afresh on whatever the store now holds."""
        game = self.store.game
        scenario = game.scenario if game else loader.family(_HOME).practice(self.store)
        if not first:
            self.text.file.close()
        self.text: TextFile = TextFile(self.store.asset(scenario.ruleset))
        self.trail.clear()
        self.pending = None
        self._forget()
        if self.store.news:
            self.tell((self.store.news,))
            self.store.news = 0
        elif not (
            first and game and self._playing() and self._show_events(game.journal.last_events(), False)
        ):
            self.show_menu(())

    def tell(self, phrase: Phrase, title: int = words.TITLE) -> None:
        self.show(Page(self.text.render((title,)), wrap(self.text.render(phrase), canvas.COLUMNS)))

    def _playing(self) -> Game | None:
        game = self.store.game
        return game if game and not game.state.over else None

    def press(self, button: int) -> None:
        if self.pending:
            return
        if button & JACK and not self.screen.whole:
            if button & HELD and self._playing():
                if self.store.full:
                    self.store.storage.discard("reserve")
                self._go(OPEN, (EXIT,))
            else:
                loader.family(_HELP_PAGES).status(self.sync)
            return
        move = self.screen.press(button)
        if move:
            self._go(*move)
        else:
            self.screen.draw(self.canvas)

    def _go(self, kind: int, value: Any) -> None:
        text = self.text
        if kind == OPEN:
            above = self._place()
            try:
                self.show_menu(value)
            except Refused as refusal:
                self._return_to(above)
                self._go(BARRED, refusal.args[0])
            else:
                if above[0] != value:
                    self.trail.append(above)
        elif kind == DO:
            self.pending = value
            self.canvas.put(0, text.render((words.ROLLING,)))
        elif kind == BARRED:
            self.tell(value, words.REFUSED)
        elif kind == EXPLAIN:
            loader.family(_HELP_PAGES).explain(self, value)
        elif kind == GO_BACK and self.trail:
            self.show_menu(*self.trail.pop())
        elif kind == GO_BACK and self.store.game:
            self._show_events(self.store.game.journal.last_events(), False)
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
        why_not = (
            self.play((PLAYER,) + tuple(path)) if self._playing() else loader.family(_HOME).pick(self, path)
        )
        if why_not:
            if not self.choice:
                self._return_to(place)
            self._go(BARRED, why_not)

    def _return_to(self, place: tuple[Path, int]) -> None:
        try:
            self.show_menu(*place)
        except Refused:
            self.trail.clear()
            self.show_menu(())

    def _place(self) -> tuple[Path, int]:
        return (self.choice.path, self.choice.cursor) if self.choice else ((), 0)

    def _forget(self) -> None:
        """A menu is the largest thing in the heap, so it goes before the next is made or a rule is run."""
        self.choice, self.screen = None, Page("", [])

    def play(self, command: Path, command_id: str = "") -> Phrase | None:
        """Gives the reason if it is refused."""
        assert self.store.game
        self.crowded = True
        try:
            events = self.store.game.play(command, command_id)
        except Refused as refusal:
            why_not: Phrase = refusal.args[0]
            return why_not
        except OSError:
            self.store.reopen()
            return (loader.family("jackpoint_deck.store.free_space").after_failed_save(self),)
        for extra in self.extras:
            extra.told(events)
        reading = command_id and self.screen is not self.choice
        shown = self.screen.lines
        place, self.choice = self._place(), None
        if self._show_events(events, True) or reading:
            self.trail.clear()
        elif command_id:  # what the player did not see leaves them where they were
            self._return_to(place)
        else:
            self.trail.clear()
            self.show_menu(())
        if self.screen.lines != shown:  # a press that is under way was meant for what has gone
            self.buttons.mute()
        return None

    def show_menu(self, path: Path, cursor: int = -1) -> None:
        self._forget()
        game = self._playing()
        menu = game.rules.choices(game.state, PLAYER, path) if game else loader.family(_HOME).menu(self.store)
        self.choice = Choice(menu, path, self.text)
        if cursor >= 0:
            self.choice.move_to(cursor)
        self.show(self.choice)

    def _show_events(self, events: list[Event], animate: bool) -> bool:
        """False if the player saw none of them."""
        page = result.result(events, self.text)
        if not page:
            return False
        flags = 0
        for event in events:
            flags |= event[0] if animate and event[0] & SEEN else 0
        self.sweep = SWEEP_FRAMES if flags & SWEEP else 0
        self.flash = _FLASH_FRAMES if flags & ALARM else 0
        self.clock = FRAME_MS
        self.show(page)
        return True

    def show(self, screen: Page) -> None:
        self.screen, self.crowded = screen, True
        self.canvas.idle_ms = 0
        self.draw_header()
        if not self.sweep:
            screen.draw(self.canvas)

    def draw_header(self) -> None:
        if self.screen.whole:
            return
        render, title, game = self.text.render, self.screen.title, self.store.game
        link = chr(canvas.LINKED if self.linked else canvas.UNLINKED)
        if game and not (game.state.over and self.screen is self.choice):
            view = game.rules.view(game.state, PLAYER)
            clock, (filled, boxes) = render(view.clock), view.boxes
            if title and len(title) + len(clock) >= canvas.COLUMNS:
                clock = ""
            title = canvas.spread(title or render(view.place), clock)
            track = "".join(chr(canvas.BOXES + max(0, min(2, filled - box))) for box in range(0, boxes, 2))
            status = canvas.spread(render(view.status), track + " " + link)
        else:
            status = canvas.spread(render((words.PICK_A_RUN,)), link)
        self.canvas.put(0, title)
        self.canvas.put(1, status)
