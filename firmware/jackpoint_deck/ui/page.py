"""Shows cards one after another: a result, a refusal or help. OK turns to the next, and then goes on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.buttons import BACK, DOWN, HELD, OK, UP
from jackpoint_deck.ui import cards as painter

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_deck.ui.pen import Pen
    from jackpoint_rules.scenes import Shortcut

    Move = tuple[int, Any] | None

# Where a press can lead, besides the kinds of row in the rules' contract.
CLOSE: Final = 10
GO_BACK: Final = 11
EXPLAIN: Final = 12
TURN: Final = 13  # to another card of the same page, with whether that is a later one
SWITCH_MOTION: Final = 14
FOLLOW: Final = 15  # the story's hint, which is explained if the ruleset has no shortcut for it


class Page:
    cursor = -1
    after: Sequence[Any] = ()
    """What is read when it is closed: passages of the scenario, and any page that had to wait for one."""
    told = False
    """Whether it shows a record's events, which nothing else would show again."""
    aside = False
    """Whether it is help, so that what comes after it has been seen already."""
    leads = False
    """Whether the ruleset is asked for its `hints`."""
    hints: Sequence[Shortcut] | None = ()
    """What buttons do on the last card. None until the ruleset has been asked."""
    whole = False
    """Whether it takes JACK too."""

    def __init__(self, cards: Any) -> None:
        """`card.py` has the parts of each."""
        self.cards = cards
        self.top = 0

    def draw(self, pen: Pen) -> None:
        if self.cards:
            painter.draw(pen, self.cards[self.top], self.hints, self.top + 1 < len(self.cards))

    def press(self, button: int) -> Move:
        last = self.top + 1 >= len(self.cards)
        for taken, _, kind, path in (last and self.hints) or ():
            if taken == button:
                return kind, path
        if button == BACK or (button == OK and last):
            return CLOSE, None
        if button == OK | HELD and self.told:
            return EXPLAIN, None
        step = (button in (OK, DOWN) and not last) - (button == UP and self.top > 0)
        self.top += step
        return TURN, step > 0
