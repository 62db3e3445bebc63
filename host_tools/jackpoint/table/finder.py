"""Finds decks for the table: on USB by their ids and a handshake, and on Wi-Fi by dialling those paired."""

import asyncio
import contextlib
import logging
from collections.abc import Coroutine
from typing import Any, Protocol

from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks, KnownDeck
from jackpoint.campaign.store import Campaign
from jackpoint.table import usb, visit
from jackpoint.table.place import Place
from jackpoint.table.ports import Routes, SerialPort
from jackpoint.table.wifi import WifiPort
from jackpoint.table.wire import Wire
from jackpoint_link import messages

_EVERY_SECONDS = 0.5
_TRY_SECONDS = 12  # longer than a boot, and than ModemManager's own probe of a new port
_DIAL_MS = 20


class _Table(Protocol):
    campaign: Campaign
    places: dict[int, Place]

    def place_of(self, deck: str) -> Place | None: ...
    def make_room(self) -> Place: ...


class Finder:
    probe = ""
    """Where to ask for a paired deck that has a new address. By default, the local network."""

    def __init__(self, table: _Table) -> None:
        self.table = table
        self.decks = Decks(table.campaign.db)
        self.troubles: dict[str, str] = {}
        """Why a port, or a paired deck by its id, has no place at the table."""
        self.strangers: set[str] = set()
        """Ports that had their one try. They are left alone until they are unplugged."""
        self.paused = False
        """No port is tried meanwhile: a board that is being flashed may come back under a new name."""
        self._calls: dict[str, asyncio.Task[None]] = {}
        self._restart: set[str] = set()

    async def search(self) -> None:
        try:
            while True:
                try:
                    self._look_at_ports({port.device for port in await asyncio.to_thread(usb.candidates)})
                    self._look_at_pairings()
                except Exception:  # a port that goes while it is being listed must not end the search
                    logging.getLogger(__name__).exception("looking for decks")
                await asyncio.sleep(_EVERY_SECONDS)
        finally:
            calls = list(self._calls.values())
            for call in calls:
                call.cancel()
            await asyncio.gather(*calls, return_exceptions=True)

    def try_again(self, device: str) -> None:
        """Restart MicroPython on a port that was left alone, and give it another try."""
        if device not in self.strangers:
            raise Problem(f"{device} is not a port that was left alone")
        self.strangers.remove(device)
        self._restart.add(device)

    def _call(self, key: str, call: Coroutine[Any, Any, None]) -> None:
        self._calls[key] = asyncio.create_task(call)
        self._calls[key].add_done_callback(lambda task: self._calls.pop(key))

    def _look_at_ports(self, devices: set[str]) -> None:
        if self.paused:
            return
        self.strangers &= devices
        known = devices | {deck.id for deck in self.decks.all() if deck.paired}
        self.troubles = {key: trouble for key, trouble in self.troubles.items() if key in known}
        ports = [place.port for place in self.table.places.values()]
        serial = [port.usb if isinstance(port, Routes) else port for port in ports]
        for device in devices - self.strangers - set(self._calls) - {port.label for port in serial if port}:
            self._call(device, self._try_port(device))

    async def _try_port(self, device: str) -> None:
        port, restart = SerialPort(device), device in self._restart
        self._restart.discard(device)
        with contextlib.ExitStack() as cleanup:
            cleanup.callback(port.close)
            try:
                async with visit.calling(port, _TRY_SECONDS, restart) as wire:
                    pass
                self._routes(wire.about["deck"], wire).usb = port
            except Problem as problem:
                self.troubles[device] = str(problem)
                if not port.trouble:  # one that is busy or forbidden was never opened, so it is tried again
                    self.strangers.add(device)
            else:
                self.troubles.pop(device, None)
                cleanup.pop_all()

    def _routes(self, deck: str, wire: Wire) -> Routes:
        """A deck keeps its place, whatever port it comes back on."""
        place = self.table.place_of(deck) or self.table.make_room()
        place.seat.deck = deck
        place.seat.log.extend(wire.log)
        place.seat.channel.hang_up()
        if not isinstance(place.port, Routes):
            place.port = Routes(place.port if isinstance(place.port, SerialPort) else None)
        return place.port

    def _look_at_pairings(self) -> None:
        for deck in self.decks.all():
            place = self.table.place_of(deck.id)
            if place and deck.paired and isinstance(place.port, SerialPort):
                place.port = Routes(place.port)
            routes = place.port if place and isinstance(place.port, Routes) else None
            if routes and routes.wifi and (not deck.paired or routes.wifi.deck.key != deck.key):
                routes.wifi.close()
                routes.wifi = None
            if routes and deck.paired:
                routes.wifi = routes.wifi or WifiPort(deck, self.probe)
                routes.wifi.deck = deck
            elif deck.key and deck.id not in self._calls and not (place and place.seat.channel.up):
                self._call(deck.id, self._dial(deck))

    async def _dial(self, deck: KnownDeck) -> None:
        """Until it answers. A revoked deck is only told to forget: nothing that it says is taken."""
        wire, asked_in = Wire(), 0
        with contextlib.closing(WifiPort(deck, self.probe)) as port:
            while self.decks.find(deck.id) == deck and not (deck.paired and self.table.place_of(deck.id)):
                wire.feed(port.transfer(wire.poll(_DIAL_MS), _DIAL_MS))
                if deck.paired and port.trouble:
                    self.troubles[deck.id] = port.trouble
                if deck.revoked and asked_in and not port.proven:  # it turns its radio off without a reply
                    self.decks.forget_key(deck.id, confirmed=False)
                elif deck.revoked and wire.ready and asked_in != wire.channel.connections:
                    asked_in = wire.channel.connections
                    wire.ask(messages.UNPAIR, [])
                elif wire.ready and deck.paired:
                    self.decks.met(deck.id, wire.about["name"], wire.about.get("address", ""))
                    await self._seat(deck.id, wire)
                    return
                await asyncio.sleep(_DIAL_MS / 1000)
        self.troubles.pop(deck.id, None)

    async def _seat(self, deck: str, wire: Wire) -> None:
        try:
            self._routes(deck, wire)
            self.troubles.pop(deck, None)
        except Problem as problem:
            self.troubles[deck] = str(problem)
            await asyncio.sleep(_TRY_SECONDS)
