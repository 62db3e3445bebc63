"""Jacks out for a plug that has been pulled, by the presses that a player would make. A family.

So the ruleset's own menus judge it, and it leaves the same record.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from jackpoint_deck import words
from jackpoint_deck.buttons import HELD, JACK, OK
from jackpoint_rules.contract import LABEL

if TYPE_CHECKING:
    from jackpoint_deck.ui.choice import Choice
    from jackpoint_deck.ui.navigator import Navigator


def prepare() -> None:
    """Calling this at power-on loads the family's names while the heap is whole."""


def put_off(navigator: Navigator) -> None:
    navigator.tell((words.PLUG_IS_OUT,))


def jack_out(navigator: Navigator) -> None:
    """Where the rules offer no jacking out, the player is left at the menu of ways to leave."""
    assert navigator.store.game
    with navigator.store.asset("jack-out") as file:
        ways = json.load(file).get(navigator.store.game.scenario.ruleset, ())
    if navigator.screen.whole:
        navigator.show_menu(())
    navigator.press(JACK | HELD)
    if navigator.choice and navigator.screen is navigator.choice and _point_at(navigator.choice, ways):
        navigator.press(OK)
        if navigator.screen is navigator.choice:  # its form, which is taken as it stands
            navigator.press(OK)


def _point_at(choice: Choice, ways: list[int]) -> bool:
    for index, row in enumerate(choice.rows):
        if row[LABEL][0] in ways:
            choice.move_to(index)
            return True
    return False
