"""Serves the GM's WebSockets: the table's state as it changes, and each deck's display."""

import contextlib
from dataclasses import asdict

from fastapi import APIRouter, WebSocket

from jackpoint.console import sockets, views
from jackpoint.console.pages import TheTable
from jackpoint.table import log
from jackpoint.table.table import Table
from jackpoint.virtual.deck import VirtualDeck

router = APIRouter(prefix="/ws")

_BACKLOG = 200  # records sent to a page that has just opened


@router.websocket("/table")
async def watch_table(socket: WebSocket, table: TheTable) -> None:
    await sockets.talk(socket, _send_changes(socket, table))


async def _send_changes(socket: WebSocket, table: Table) -> None:
    """Each message is `{"campaign": ...}`, `{"seated": [numbers]}` or `{"deck": ..., "log": [new lines]}`.

    With `"afresh": true`, the lines replace those sent before.
    """
    shown: dict[int | str, object] = {}
    logged: dict[int, tuple[str, int]] = {}
    async with contextlib.aclosing(sockets.changes(table)) as changes:
        async for _ in changes:
            for place in list(table.places.values()):
                if shown.get(place.number) == place.version:
                    continue
                shown[place.number], lines, afresh = place.version, [], False
                if run := place.seat.run:
                    name, after = logged.get(place.number, ("", 0))
                    if afresh := name != run.name or after > run.length:
                        after = run.length - _BACKLOG
                    logged[place.number] = run.name, run.length
                    lines = log.lines(table.campaign.journals.records(run.name, after), run.text)
                message = {"deck": views.deck(place), "log": list(map(asdict, lines)), "afresh": afresh}
                await socket.send_json(message)
            for key, value in (("seated", list(table.places)), ("campaign", views.campaign(table.campaign))):
                if shown.get(key) != value:
                    shown[key] = value
                    await socket.send_json({key: value})


@router.websocket("/decks/{number}")
async def deck(socket: WebSocket, number: int, table: TheTable) -> None:
    place = table.places.get(number)
    if not place:
        await socket.close(1008)
    elif isinstance(place.port, VirtualDeck):
        await sockets.play(socket, place, place.port)
    else:
        await sockets.watch(socket, place)
