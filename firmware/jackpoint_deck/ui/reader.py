"""Shows a passage of the scenario, which it reads from flash a page at a time. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.buttons import BACK, DOWN, OK, UP
from jackpoint_deck.ui import paging, sheets
from jackpoint_deck.ui.card import DATA, LINES
from jackpoint_deck.ui.page import CLOSE, TURN, Page
from jackpoint_deck.ui.text import PICTURE
from jackpoint_rules.contract import LABEL, PLAYER
from jackpoint_rules.scenes import GOAL
from jackpoint_rules.story import words as story
from jackpoint_rules.story.places import GOAL_COUNT, PLOT, TEXT

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_deck.store.game import Game
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_deck.ui.page import Move
    from jackpoint_deck.ui.pen import Pen
    from jackpoint_deck.ui.text import TextFile
    from jackpoint_rules.contract import Path, Phrase, Scenario

# The letters in each line of a page.
SHEET: Final = (18, 19, 19, 19, 19)
SPEECH: Final = (14, 14, 14, 14)
_LONGEST_SPEECH: Final = 300  # characters. A fixer with more to say puts the rest in writing
_ENOUGH: Final = 101  # to fill a page, and to see where its last word ends
_COUNTED: Final = 1000  # the longest text whose pages are counted, which takes reading it all


def widths_for(name: Any, size: int, page: int) -> Sequence[int]:
    """A briefing or a debrief is spoken, or at least its first page."""
    spoken = isinstance(name, (list, tuple)) and name[0] in (story.BRIEFING, story.DEBRIEF)
    return SPEECH if spoken and (size <= _LONGEST_SPEECH or not page) else SHEET


def page_of(text: str, widths: Sequence[int]) -> tuple[list[str], int]:
    """A page of speech ends with a sentence if it can. A word as short as "Dr." is taken not to end one."""
    lines, used = paging.page_of(text, widths)
    end = max([text.rfind(stop + " ", 0, used) for stop in ".!?"])
    if len(widths) == len(SPEECH) and used < len(text) and end > SPEECH[0] and " " not in text[end - 3 : end]:
        return paging.page_of(text[: end + 2], widths) if lines[-1][-1:] not in ".!?" else (lines, used)
    return lines, used


class Reader(Page):
    """The first of its `after` is what is left of its own passage, so that news can interrupt it."""

    def __init__(self, title: str, scenario: Scenario, passages: Sequence[Phrase]) -> None:
        super().__init__(())
        self.title, self.scenario = title, scenario
        self.after = list(passages)
        _, self.name, start, size = passages[0]
        self.end = start + size
        self.starts = [start]  # of each page up to this one
        self.count, self.next = 0, start
        while size <= _COUNTED and self.next < self.end:
            self._load(self.next, self.count)
            self.count += 1
        self._load(start, 0)

    def _load(self, start: int, page: int) -> None:
        self.widths = widths_for(self.name, self.end - self.starts[0], page)
        self.lines, used = page_of(self.scenario.passage(start, min(_ENOUGH, self.end - start)), self.widths)
        self.next = start + used
        self.after[0] = story.PASSAGE, self.name, start, self.end - start  # type: ignore[index]

    def draw(self, pen: Pen) -> None:
        sheets.draw(pen, self, len(self.widths) == len(SPEECH))

    def press(self, button: int) -> Move:
        more = self.next < self.end
        if button == BACK or (button == OK and not more):
            self.after = self.after[1:]
            return CLOSE, None
        if button == UP and len(self.starts) > 1:
            self.starts.pop()
        elif button in (OK, DOWN) and more:
            self.starts.append(self.next)
        self._load(self.starts[-1], len(self.starts) - 1)
        return TURN, False


def _game(navigator: Navigator) -> Game:
    assert navigator.store.game
    return navigator.store.game


def _goals(game: Game, text: TextFile) -> Page:
    card, met, step = paging.new_card(GOAL, text.render((story.GOALS,))), 0, ""
    for _, label, _, _ in game.rules.choices(game.state, PLAYER, (story.STORY, story.GOALS)).rows:
        met += label[0] == story.TICKED
        if label[0] == story.STEP_FOR_IT:
            step = step or text.plain(label)
        elif label[0] == story.TO_DO and not isinstance(label[1], str):  # a bonus
            card[LINES].append(("karma", label[1][1]))
        else:
            card[LINES].append((text.look(label[0], PICTURE), text.plain(label)))
    card[DATA] = met, len(card[LINES]), step
    page = Page(paging.cut([card]))
    page.leads = bool(step)
    return page


def first(navigator: Navigator, passages: Sequence[Any]) -> Page:
    """It leads on to the others. One may be a page that is made already, or GOALS for the checklist."""
    if isinstance(passages[0], Page):
        page = passages[0]
    elif passages[0][0] == story.GOALS:
        page = _goals(_game(navigator), navigator.text)
    else:
        return Reader(navigator.text.plain(passages[0][1]), _game(navigator).scenario, passages)
    page.after = passages[1:]
    return page


def again(navigator: Navigator, path: Path) -> Page:
    """For a row of Files and messages."""
    game = _game(navigator)
    return first(navigator, [game.rules.choices(game.state, PLAYER, path).rows[0][LABEL]])


def opening(navigator: Navigator) -> bool:
    """Show the briefing and then the goals. False if the scenario has neither."""
    game = _game(navigator)
    briefing = game.scenario.entry(PLOT)[TEXT]
    passages: list[Phrase] = [(story.PASSAGE, (story.BRIEFING,)) + tuple(briefing)] if briefing else []
    passages += [(story.GOALS,)] * bool(game.state.storyline[GOAL_COUNT])
    if passages:
        navigator.show(first(navigator, passages))
    return bool(passages)
