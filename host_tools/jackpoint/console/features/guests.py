"""Serves the players' phones and the TV. The guard lets anybody ask: each route checks its key."""

import contextlib
from collections.abc import Callable

from fastapi import APIRouter, Request, Response, WebSocket

from jackpoint.console import deck_parts, public_stage, public_view, sockets
from jackpoint.console.access import TV, Access
from jackpoint.console.pages import TheAccess, TheTable, refusal, render
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.table.place import Place
from jackpoint.table.table import Table
from jackpoint.virtual.deck import VirtualDeck

router = APIRouter(prefix="/guest", include_in_schema=False, route_class=TypedRoute)

STALE = "This link has ended, and no longer works. Ask the GM for a new one."


def _deck(table: Table, access: Access, key: str) -> tuple[Place, VirtualDeck] | None:
    for place in table.places.values():
        if isinstance(place.port, VirtualDeck) and access.opens(place.port.role, key):
            return place, place.port
    return None


@router.get("/deck/{key}")
async def deck_page(key: str, request: Request, table: TheTable, access: TheAccess) -> Response:
    if not (found := _deck(table, access, key)):
        return refusal(request, 404, STALE)
    return render(request, "phone.html", name=found[0].title)


@router.websocket("/deck/{key}")
async def play_deck(key: str, socket: WebSocket, table: TheTable, access: TheAccess) -> None:
    found = _deck(table, access, key)
    await (sockets.play(socket, *found) if found else socket.close(1008))


@router.websocket("/deck/{key}/parts")
async def follow_parts(key: str, socket: WebSocket, table: TheTable, access: TheAccess) -> None:
    found = _deck(table, access, key)
    await (deck_parts.follow(socket, *found) if found else socket.close(1008))


@router.get("/tv/{key}")
async def tv_page(key: str, request: Request, access: TheAccess) -> Response:
    if not access.opens(TV, key):
        return refusal(request, 404, STALE)
    return render(request, "tv.html")


@router.websocket("/tv/{key}")
async def watch_table(key: str, socket: WebSocket, table: TheTable, access: TheAccess) -> None:
    await (_watch(socket, table, public_view.deck) if access.opens(TV, key) else socket.close(1008))


@router.websocket("/stage/{key}")
async def watch_stages(key: str, socket: WebSocket, table: TheTable, access: TheAccess) -> None:
    await (_watch(socket, table, public_stage.deck) if access.opens(TV, key) else socket.close(1008))


async def _watch(socket: WebSocket, table: Table, view: Callable[[Place], object]) -> None:
    await sockets.talk(socket, _send_table(socket, table, view))


async def _send_table(socket: WebSocket, table: Table, view: Callable[[Place], object]) -> None:
    """Sends this view of every deck when one changes, so that a guest cannot tell when a secret does."""
    shown = None
    async with contextlib.aclosing(sockets.changes(table)) as changes:
        async for _ in changes:
            for place in list(table.places.values()):
                await public_view.catch_up(place)
            if shown != (shown := [view(place) for _, place in sorted(table.places.items())]):
                await socket.send_json(shown)


@router.websocket("/tv/{key}/{number}")
async def watch_deck(key: str, number: int, socket: WebSocket, table: TheTable, access: TheAccess) -> None:
    place = table.places.get(number) if access.opens(TV, key) else None
    await (sockets.watch(socket, place) if place else socket.close(1008))
