"""Reaches a deck on USB for `jackpoint pair`: through the console that holds its port, or directly."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks
from jackpoint.campaign.store import Campaign
from jackpoint.console.client import Client
from jackpoint.table import health, pairing, usb, visit
from jackpoint.table.pairing import Network
from jackpoint.table.ports import SerialPort
from jackpoint.table.wire import Wire
from jackpoint_deck import words

T = TypeVar("T")

_ANSWER_SECONDS = 12
_JOIN_SECONDS = 45  # two attempts, the second at low power
_JOINED = health.wifi_state(words.JOINED)
_ENDED = (_JOINED, health.wifi_state(words.WEAK_POWER))


def _not_joined(warnings: list[str]) -> Problem:
    return Problem(" ".join(["the deck is paired, but has not joined.", *warnings]))


class Direct:
    def __init__(self, campaign: Campaign, url: str) -> None:
        self.decks, self.url = Decks(campaign.db), url

    def _call(self, request: Callable[[Wire], Awaitable[T]]) -> T:
        async def call() -> T:
            with contextlib.closing(SerialPort(self.url)) as port:
                async with visit.calling(port, _ANSWER_SECONDS) as wire:
                    return await request(wire)

        return asyncio.run(call())

    def scan(self) -> list[Network]:
        return self._call(pairing.scan)

    def pair(self, ssid: bytes, password: str, port: int) -> tuple[str, str]:
        """Gives the deck's id and address, once it has joined."""

        async def join(wire: Wire) -> health.Greeting:
            await pairing.pair(wire, self.decks, ssid, password, port)
            await visit.until(lambda: health.greeting(wire).wifi in _ENDED, _JOIN_SECONDS)
            return health.greeting(wire)

        said = self._call(join)
        if said.wifi != _JOINED:
            raise _not_joined(said.warnings)
        self.decks.met(said.deck, said.name, said.address)
        return said.deck, said.address


class ThroughConsole:
    def __init__(self, console: Client, deck: str) -> None:
        self.console, self.deck = console, deck

    def scan(self) -> list[Network]:
        return [Network(**found) for found in self.console.post(f"/hardware/{self.deck}/scan")]

    def pair(self, ssid: bytes, password: str, port: int) -> tuple[str, str]:
        body = {"ssid": ssid.hex(), "password": password, "port": port}
        self.console.post(f"/hardware/{self.deck}/pair", body)
        deadline = time.monotonic() + _JOIN_SECONDS
        while True:
            (said,) = (each for each in self.console.get("/hardware")["decks"] if each["id"] == self.deck)
            if said["wifi"] == _JOINED:
                return self.deck, said["address"]
            if said["wifi"] in _ENDED or time.monotonic() > deadline:
                raise _not_joined(said["warnings"])
            time.sleep(0.2)


def to_deck(campaign: Campaign, port: str | None) -> Direct | ThroughConsole:
    held: dict[str, str] = {}
    with contextlib.suppress(Problem):
        console = Client(campaign.folder)
        held = {each["link"]: each["id"] for each in console.get("/hardware")["decks"] if each["usb"]}
    found = [port] if port else list(held) or [candidate.device for candidate in usb.candidates()]
    if not found:
        raise Problem(usb.NO_PORTS)
    if len(found) > 1:
        raise Problem(f"several boards are plugged in; choose one with --serial: {', '.join(found)}")
    return ThroughConsole(console, held[found[0]]) if found[0] in held else Direct(campaign, found[0])
