"""Holds what the WebSockets share: waiting for the table to change, and a deck's display and buttons."""

import asyncio
import base64
import contextlib
from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from jackpoint.console.responses.typed import Shape
from jackpoint.table.place import Place
from jackpoint.table.table import Table
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import BUTTONS
from jackpoint.virtual.screen import Screen

_PLAYING_SECONDS = 0.015
_WATCHING_SECONDS = 0.1
_LOOK_SECONDS = 2  # for what another page or process has changed


class ScreenMessage(Shape):
    pixels: str
    """The display's memory, in Base64."""
    text: str


async def talk(
    socket: WebSocket, sender: Coroutine[Any, Any, None], hear: Callable[[str], None] = lambda text: None
) -> None:
    """Accepts the socket, runs `sender`, and passes each message to `hear`, until the page closes."""
    await socket.accept()
    task = asyncio.create_task(sender)
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            hear(message.get("text") or "")
    finally:
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError, WebSocketDisconnect):
            await task


async def changes(table: Table) -> AsyncGenerator[None, None]:
    """Yields once at the start, and again whenever there may be something new."""
    changed = asyncio.Event()
    changed.set()
    table.watchers.add(changed)
    try:
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_SECONDS):
                    await changed.wait()
            changed.clear()
            yield
    finally:
        table.watchers.remove(changed)


def screen(place: Place) -> Screen | None:
    """A real deck sends its display only once it has been asked to."""
    if isinstance(place.port, VirtualDeck):
        return place.port.screen
    place.seat.watch()
    return place.seat.screen


async def _send_screens(socket: WebSocket, place: Place, pause: float) -> None:
    shown = None
    while socket.app.state.table.places.get(place.number) is place:
        if shown != (shown := screen(place)) and shown:
            pixels = base64.b64encode(shown.pixels).decode()
            await socket.send_json(ScreenMessage(pixels=pixels, text=str(shown)))
        await asyncio.sleep(pause)
    await socket.close()


async def watch(socket: WebSocket, place: Place) -> None:
    await talk(socket, _send_screens(socket, place, _WATCHING_SECONDS))


async def play(socket: WebSocket, place: Place, deck: VirtualDeck) -> None:
    """The page sends `+ok` when a button goes down and `-ok` when it comes up."""
    held = 0

    def press(message: str) -> None:
        nonlocal held
        if button := BUTTONS.get(message[1:]):
            down = message[0] == "+"
            held = held & ~button | button * down
            deck.set_button(button, down)

    try:
        await talk(socket, _send_screens(socket, place, _PLAYING_SECONDS), press)
    finally:
        if held:
            deck.set_button(held, False)
