"""Shows the deck's name, the state of its link and its one setting, after a tap on JACK. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_deck import words
from jackpoint_deck.buttons import DOWN
from jackpoint_deck.store import inventory
from jackpoint_deck.ui import paging
from jackpoint_deck.ui.page import SWITCH_MOTION

if TYPE_CHECKING:
    from jackpoint_deck.sync.session import Sync


def show(sync: Sync) -> None:
    navigator, game, address = sync.navigator, sync.store.game, sync.facts.get("address")
    linked = words.ON_USB if sync.route is sync.transport else words.ON_WIFI
    phrases: list[Any] = [
        game and not game.state.over and (words.HOLD_JACK,),
        (linked if sync.channel.up else words.NO_LINK,),
        (sync.facts["wifi"],),
        address and (words.ADDRESS, address),
        sync.facts.get("battery", -1) >= 0 and (words.BATTERY, sync.facts["battery"]),
        navigator.buttons.stuck and (words.STUCK,),
    ]
    name = inventory.deck_name(sync.store.storage, sync.facts) or sync.identity
    page = paging.notice(name, [navigator.text.render(phrase) for phrase in phrases if phrase])
    page.hints = [(DOWN, (words.TO_ANIMATE if navigator.still else words.TO_KEEP_STILL,), SWITCH_MOTION, ())]
    navigator.show(page)
