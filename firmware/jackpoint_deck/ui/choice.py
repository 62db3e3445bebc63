"""Holds a ruleset's menu while it is shown: a list with a cursor, a map, or a form with a dial."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.buttons import BACK, DOWN, HELD, OK, UP
from jackpoint_deck.ui import chart, forms, layout, lists
from jackpoint_deck.ui.page import EXPLAIN, FOLLOW, GO_BACK, Page
from jackpoint_rules.contract import DEFAULT, DO, INFO, KIND, LABEL, PATH
from jackpoint_rules.scenes import FORM, MAP
from jackpoint_rules.story.words import NEXT

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_deck.ui.page import Move
    from jackpoint_deck.ui.pen import Pen
    from jackpoint_deck.ui.text import TextFile
    from jackpoint_rules.contract import Path
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.scenes import Scene

_DIAL_LABEL: Final = 0


class Choice(Page):
    rows: Sequence[Any] = ()
    """One for each line of a list, since a long INFO row takes several. No text is kept for any other."""
    question: Sequence[str] = ()
    """The lines that stay above the rows."""
    odds: int | None = None
    window = 0
    """How many rows are in sight."""

    def __init__(self, menu: Menu, path: Path, text: TextFile, scene: Scene | None = None) -> None:
        super().__init__(())
        self.menu, self.path, self.scene = menu, path, scene
        self.value = self.cursor = self.drawn_top = self.drawn_cursor = 0
        self.move_to(menu.dial[DEFAULT] if menu.dial else layout.lay_out(self, text))

    def reckon(self, game: Any) -> None:
        if self.menu.dial and self.scene and hasattr(game.rules, "odds"):
            self.odds = game.rules.odds(game.state, tuple(self.path) + (self.value,))

    def draw(self, pen: Pen) -> None:
        if self.menu.dial:
            forms.draw(pen, self)
        elif self.scene and self.scene[0] == FORM:
            forms.draw_ways(pen, self)
        elif self.scene and self.scene[0] == MAP:
            chart.draw(pen, self)
        else:
            lists.draw(pen, self)
        self.drawn_top, self.drawn_cursor = self.top, self.cursor

    def move_to(self, value: int) -> None:
        """`value` is the dial's if there is one, and otherwise the row under the cursor."""
        if self.menu.dial:
            _, low, high, _ = self.menu.dial
            self.value = max(low, min(high, value))
        elif self.rows:
            self.value = self.cursor = value % len(self.rows)
            self.top = max(min(self.top, self.cursor), self.cursor - self.window + 1)

    def press(self, button: int) -> Move:
        dial = self.menu.dial
        if button == BACK:
            return GO_BACK, None
        if button in (UP, DOWN):
            self.move_to(self.value + (1 if (button == UP) == bool(dial) else -1))
        elif dial and button == OK:
            return DO, tuple(self.path) + (self.value,)
        elif dial and button == OK | HELD:
            return EXPLAIN, [self.menu.title, tuple(dial[_DIAL_LABEL]) + (self.value,)]
        elif self.rows and button & OK:
            row = self.rows[self.cursor]
            if button == OK and row[LABEL][0] == NEXT:
                return FOLLOW, [row[LABEL]]
            return (EXPLAIN, [row[LABEL]]) if button & HELD or row[KIND] == INFO else (row[KIND], row[PATH])
        return None
