"""Sets the deck's name and its pairing, as the companion asks. A family."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.store import inventory
from jackpoint_deck.ui import animation
from jackpoint_link import messages

if TYPE_CHECKING:
    from jackpoint_deck.sync.session import Sync

FORMAT: Final = 1
_IDENTIFY_FRAMES: Final = 30


def carry_out(sync: Sync, what: int, arguments: list[Any]) -> Any:
    """Gives a refusal's phrase, nothing, or what a scan found."""
    storage, navigator = sync.store.storage, sync.navigator
    sync.announce()
    if what == messages.RENAME:
        storage.write("name", (arguments[0].encode(),))
    elif what == messages.IDENTIFY:
        navigator.tell((words.THIS_DECK, inventory.deck_name(storage, sync.facts) or sync.identity))
        animation.flash(navigator, _IDENTIFY_FRAMES)
    elif what == messages.CLEAR_CRASH:
        storage.discard("crash")
    elif what == messages.UNPAIR:
        storage.discard("wifi")
        _restart_radio(sync, False)
    elif what not in (messages.SCAN, messages.PAIR):
        return (words.FAULTED,)
    elif sync.route is not sync.transport:
        return (words.USB_ONLY,)
    elif not sync.start_radio:
        return (words.NO_RADIO,)
    elif what == messages.SCAN:
        if not sync.radio:
            sync.switch_radio(True)
        return sync.radio.scan()
    else:
        storage.write("wifi", (json.dumps([FORMAT] + arguments).encode(),))
        storage.discard("radio")
        _restart_radio(sync, True)
    return None


def _restart_radio(sync: Sync, paired: bool) -> None:
    sync.announce(wifi=words.JOINING if paired else words.UNPAIRED, address="")
    sync.switch_radio(paired)
