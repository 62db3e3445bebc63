"""Shows what the GM or another deck does, and takes away nothing that the player is in the middle of.

A family: the rarely used half of `Navigator`, whose fields it sets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.ui.card import BANNER, KIND, LINES, TEXT_LINES
from jackpoint_deck.ui.page import EXPLAIN
from jackpoint_rules.contract import ALARM, FLAGS, GM, LABEL, SEEN
from jackpoint_rules.menu import Refused
from jackpoint_rules.scenes import TEXT
from jackpoint_rules.state import ASKED, QUESTION
from jackpoint_rules.words import GO_ON

if TYPE_CHECKING:
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_deck.ui.page import Page
    from jackpoint_deck.ui.text import Text
    from jackpoint_rules.contract import Event
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.state import State

_MOST_UNREAD: Final = 6  # cards, which are in the heap: three of the longest messages
_MOST_PASSAGES: Final = 24  # any more are still in Files and messages


def show(navigator: Navigator, events: list[Event]) -> None:
    choice = navigator.choice
    page = None if navigator.screen is choice else navigator.screen
    place = choice and (choice.path, choice.value, _heading(choice.menu))
    on_a_form = choice and choice.menu.dial
    choice = navigator.choice = None  # a menu is large, so it goes before the next is made
    alarm = any(event[FLAGS] & SEEN and event[FLAGS] & ALARM for event in events)
    seen = navigator.show_events(events, True, False)
    if seen:
        if page and page.told and navigator.screen.told:
            _keep_unread(navigator.screen, page, navigator.text)
        if page:
            navigator.screen.after = (list(navigator.screen.after) + list(page.after))[:_MOST_PASSAGES]
        page = navigator.screen
    # News that the player sees may call for another plan, but a form outlasts any that is no alarm.
    stays = not seen or (on_a_form and not alarm)
    if not (place and stays and _return_to(navigator, *place)):
        navigator.trail.clear()
        navigator.choice = None
    if page or navigator.choice:
        navigator.show(page or navigator.screen, seen)
    else:
        navigator.show_menu(())


def _heading(menu: Menu) -> Any:
    """What tells a form or a question from another that has come to have its path."""
    return menu.title, menu.dial and menu.dial[0], [row[LABEL] for row in menu.rows[:1]]


def _return_to(navigator: Navigator, path: Any, value: int, heading: Any) -> bool:
    """With the cursor or the dial where it was. False if that menu has gone."""
    try:
        navigator.show_menu(path)
    except Refused:
        return False
    choice = navigator.choice
    if not choice or _heading(choice.menu) != heading:
        return False
    choice.move_to(value)
    return True


def _keep_unread(page: Page, old: Page, text: Text) -> None:
    """The news is always in sight: under the lines that were open if there is room, and else before them."""
    unread, news = old.cards[old.top :][:_MOST_UNREAD], page.cards[0]
    first = unread[0]
    if (
        first[KIND] == TEXT == news[KIND]
        and len(unread) == 1
        and len(first[LINES] + news[LINES]) <= TEXT_LINES
    ):
        news[LINES] = first[LINES] + news[LINES]
        return
    if first[KIND] == TEXT:
        first[BANNER] = text.render((words.EARLIER,))
    page.cards += unread


def _is_held(state: State) -> bool:
    waiting = state.agenda[0]
    return bool(waiting[ASKED] == GM and waiting[QUESTION][0] in (state.hold_question, state.pace_question))


def keep_waiting(state: State, menu: Menu) -> None:
    """The rules let a player go on without a GM who is away. One who is linked ends a hold themselves."""
    if _is_held(state):
        waiting = EXPLAIN, (words.WAITING,), None, [(words.WAITING,)]
        menu.rows = [waiting if row[LABEL][0] == GO_ON else row for row in menu.rows]


def relink(navigator: Navigator) -> None:
    assert navigator.store.game
    if _is_held(navigator.store.game.state):
        renew_menu(navigator)


def renew_menu(navigator: Navigator) -> None:
    """What the top menu offers has changed. A page that is being read stays, and then leads to it."""
    if navigator.screen is navigator.choice:
        navigator.show_menu(())
    else:
        navigator.choice = None
        navigator._outdate({})
