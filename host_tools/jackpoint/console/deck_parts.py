"""Fits a virtual deck with the firmware's own piezo and light, and tells pages what those do."""

import asyncio
import contextlib
from collections.abc import Iterator
from typing import Any, NotRequired

from fastapi import WebSocket

from jackpoint.console import sockets
from jackpoint.console.responses.typed import Shape
from jackpoint.table.place import Place
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_deck.parts.light import Light
from jackpoint_deck.parts.piezo import Piezo

_FULL_BRIGHTNESS = 255
_BACKLOG = 256  # changes that wait for a page which has stopped reading
_LOOK_SECONDS = 2  # for a deck that has been removed


class PartsMessage(Shape):
    at: int
    """Milliseconds by the deck's clock, so that a page can keep a tune's rhythm."""
    hertz: NotRequired[int]
    """The piezo's new pitch, or 0 for silence."""
    light: NotRequired[tuple[int, int, int]]


class Parts:
    """Stands in for the PWM pin and the NeoPixel. It is an extra itself, so as to keep the deck's time."""

    def __init__(self, deck: VirtualDeck) -> None:
        self._now = self._pitch = 0
        self._colour = (0, 0, 0)
        self._listeners: list[asyncio.Queue[PartsMessage]] = []
        light = Light(deck.deck, self._fill, self._write, _FULL_BRIGHTNESS)
        deck.deck.extras += [self, Piezo(deck.deck, self), light]

    def tick(self, elapsed: int) -> None:
        self._now += elapsed

    def told(self, events: list[Any]) -> None:
        """Only the parts act on these."""

    def freq(self, hertz: int) -> None:
        self._pitch = hertz

    def duty_u16(self, duty: int) -> None:
        self._tell(PartsMessage(at=self._now, hertz=self._pitch if duty else 0))

    def _fill(self, colour: tuple[int, int, int]) -> None:
        self._colour = colour

    def _write(self) -> None:
        self._tell(PartsMessage(at=self._now, light=self._colour))

    def _tell(self, message: PartsMessage) -> None:
        for listener in self._listeners:
            if listener.full():
                listener.get_nowait()
            listener.put_nowait(message)

    @contextlib.contextmanager
    def listening(self) -> Iterator[asyncio.Queue[PartsMessage]]:
        """The light as it is comes first."""
        listener: asyncio.Queue[PartsMessage] = asyncio.Queue(_BACKLOG)
        listener.put_nowait(PartsMessage(at=self._now, light=self._colour))
        self._listeners.append(listener)
        try:
            yield listener
        finally:
            self._listeners.remove(listener)


def parts_of(deck: VirtualDeck) -> Parts:
    """They are fitted when a page first asks."""
    return next((extra for extra in deck.deck.extras if isinstance(extra, Parts)), None) or Parts(deck)


async def _send(socket: WebSocket, place: Place, deck: VirtualDeck) -> None:
    with parts_of(deck).listening() as changes:
        while socket.app.state.table.places.get(place.number) is place:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_SECONDS):
                    change = await changes.get()
                await socket.send_json(change)
    await socket.close()


async def follow(socket: WebSocket, place: Place, deck: VirtualDeck) -> None:
    await sockets.talk(socket, _send(socket, place, deck))
