"""Finds the first screen for whatever the store holds, and the next one where no result gives it.

A family: the rarely used half of `Navigator`, whose fields it sets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_deck import words
from jackpoint_deck.buttons import OK
from jackpoint_deck.store import free_space, reading
from jackpoint_deck.ui import home, reader
from jackpoint_deck.ui.page import EXPLAIN
from jackpoint_deck.ui.text import TextFile
from jackpoint_rules.contract import OPEN
from jackpoint_rules.menu import Refused
from jackpoint_rules.story.places import SHOWS

if TYPE_CHECKING:
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_rules.contract import Path, Phrase


def afresh(navigator: Navigator, news: int, first: bool) -> None:
    """At power-on, which is the `first` time, a run in play shows its last result again."""
    store = navigator.store
    game = store.game
    scenario = game.scenario if game else home.practice(store)
    if not first:
        navigator.text.file.close()
    navigator.text = TextFile(store.asset(scenario.ruleset))
    navigator.trail.clear()
    navigator.pending = None
    if news:
        navigator.tell((news,))
        return
    if (
        game
        and not game.records
        and game.state.storyline
        and game.state.storyline[SHOWS]
        and reader.opening(navigator)
    ):
        return
    if not (first and game and not game.state.over and last_result(navigator)):
        navigator.show_menu(())
        if first and not game:
            navigator.show(navigator.screen, True)


def last_result(navigator: Navigator) -> bool:
    """False if there is none to show."""
    game = navigator.store.game
    if game and game.state.over:  # an ending can be the longest result of all, and needs the menu's room
        navigator._forget()
        if not navigator.show_events(reading.last_events(game.journal), False):
            navigator.show_menu(())
        return True
    return bool(game and navigator.show_events(reading.last_events(game.journal), False))


def pick(navigator: Navigator, path: Path) -> Phrase | None:
    """Carries out a choice of the menu between runs. Gives the reason if it fails."""
    store = navigator.store
    why_not = home.pick(store, path)
    navigator.reopen(0 if store.game and not store.game.state.over else store.reopen())
    return why_not


def onward(navigator: Navigator) -> None:
    """Opens the form or the map that a result would have offered. It rolls nothing."""
    for button, _, kind, path in navigator._shortcuts(False):
        if button == OK and kind == OPEN:
            navigator.go(kind, path)


def follow_the_hint(navigator: Navigator, hint: Any) -> None:
    """Goes where the top menu's hint leads, or else explains it."""
    place = navigator._place()
    navigator._forget()
    hints = navigator._shortcuts(True)
    return_to(navigator, place)
    navigator.go(*(hints[0][2:] if hints else (EXPLAIN, hint)))


def return_to(navigator: Navigator, place: tuple[Path, int]) -> None:
    """Or to the top menu, if that one has gone."""
    try:
        navigator.show_menu(*place)
    except Refused:
        navigator.trail.clear()
        navigator.show_menu(())


def after_a_failed_write(navigator: Navigator) -> Phrase:
    """Goes back to what is on flash, and gives what to tell the player."""
    news = navigator.store.reopen()
    freed = free_space.make_room(navigator.store, True)
    if news:  # otherwise the player keeps their place in the menus
        navigator.reopen(news)
    return (words.TRY_AGAIN if freed else words.ONLY_EXIT,)
