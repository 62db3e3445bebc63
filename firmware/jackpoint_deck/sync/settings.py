"""Sets the deck's name and its pairing, as the companion asks. A family."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_link import messages

if TYPE_CHECKING:
    from jackpoint_deck.sync.session import Sync

FORMAT: Final = 1
_IDENTIFY_FRAMES: Final = 30


def carry_out(sync: Sync, request_id: str, what: int, arguments: list[Any]) -> Any:
    """Gives a refusal's phrase, nothing, or what a scan found."""
    storage, navigator = sync.store.storage, sync.navigator
    sync.health = -1
    if what == messages.RENAME:
        storage.write("name", (arguments[0].encode(),))
    elif what == messages.IDENTIFY:
        navigator.tell((words.THIS_DECK, sync.name() or sync.identity))
        navigator.flash = _IDENTIFY_FRAMES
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
        sync.radio = sync.radio or sync.start_radio(sync)
        sync.radio.awaited = True
        return sync.radio.scan()
    else:
        storage.write("wifi", (json.dumps([FORMAT] + arguments).encode(),))
        storage.discard("radio")
        _restart_radio(sync, True)
    return None


def _restart_radio(sync: Sync, paired: bool) -> None:
    radio, sync.radio = sync.radio, None
    if radio:
        radio.stop()
    sync.facts["wifi"], sync.facts["address"] = words.JOINING if paired else words.UNPAIRED, ""
    if paired:
        sync.radio = sync.start_radio(sync)
        sync.radio.awaited = True
