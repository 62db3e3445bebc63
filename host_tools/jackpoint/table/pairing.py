"""Pairs a deck over USB, giving it a network's name and password and a key of its own.

The password goes to the deck and nowhere else. The key is made here, since a board's randomness is weak
while its radio is off.
"""

import secrets
from dataclasses import dataclass
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks
from jackpoint.table import visit
from jackpoint.table.wire import Wire
from jackpoint_deck import words
from jackpoint_link import messages, seal

_LONGEST_NAME = 32
_PASSWORD = range(8, 65)
_RESTART_SECONDS = 20


@dataclass(frozen=True)
class Network:
    ssid: str
    """The exact bytes of its name, in hexadecimal."""
    name: str
    signal: int
    open: bool


async def _listen(wire: Wire) -> Any:
    """A deck whose radio has no memory restarts itself, and is then asked again."""
    try:
        return await visit.request(wire, messages.SCAN, [])
    except visit.Declined as declined:
        if declined.word != words.RESTARTING:
            raise
    connection = wire.channel.connections
    if not await visit.until(lambda: wire.channel.connections != connection, _RESTART_SECONDS):
        raise Problem("the deck has to restart to make room for Wi-Fi. Switch it off and on, and try again.")
    return await visit.request(wire, messages.SCAN, [])


async def scan(wire: Wire) -> list[Network]:
    """What the deck itself can hear, strongest first. It has no 5 GHz, and hidden networks have no name."""
    found: dict[str, Network] = {}
    for ssid, signal, security in (await _listen(wire))["networks"]:
        if ssid:
            name = bytes.fromhex(ssid).decode(errors="replace")
            found.setdefault(ssid, Network(ssid, name, signal, not security))
    return list(found.values())


async def pair(wire: Wire, decks: Decks, ssid: bytes, password: str, port: int = seal.PORT) -> None:
    """The deck then joins in its own time. Neither the name nor the password is trimmed."""
    if not 0 < len(ssid) <= _LONGEST_NAME:
        raise Problem(f"a network's name is 1 to {_LONGEST_NAME} bytes")
    if password and len(password.encode()) not in _PASSWORD:
        raise Problem(f"a Wi-Fi password is {_PASSWORD[0]} to {_PASSWORD[-1]} characters, or none")
    deck, key = wire.about["deck"], secrets.token_hex(32)
    decks.met(deck, wire.about["name"], "")
    await visit.request(wire, messages.PAIR, [ssid.hex(), password.encode().hex(), key, port])
    decks.pair(deck, key, port)
    # By the time that this is answered, the deck has said that it is joining, and no longer "joined".
    await visit.request(wire, messages.IDENTIFY, [])
