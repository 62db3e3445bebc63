"""Serves the GM's WebSockets: the table's state as it changes, and each deck's display."""

import contextlib

from fastapi import APIRouter, WebSocket

from jackpoint.console import deck_parts, sockets, views
from jackpoint.console.pages import TheTable
from jackpoint.console.responses.campaign import CampaignSummary
from jackpoint.console.responses.table import LogLine, SeatedDeck
from jackpoint.console.responses.typed import Shape, TypedRoute
from jackpoint.table import log
from jackpoint.table.table import Table
from jackpoint.virtual.deck import VirtualDeck

router = APIRouter(prefix="/ws", route_class=TypedRoute)

_BACKLOG = 200  # records sent to a page that has just opened


class DeckMessage(Shape):
    deck: SeatedDeck
    log: list[LogLine]
    """The lines that are new since the last message about this deck."""
    afresh: bool
    """The lines replace those that were sent before."""


class SeatedMessage(Shape):
    seated: list[int]
    """The numbers of the decks at the table."""


class CampaignMessage(Shape):
    campaign: CampaignSummary


@router.websocket("/table")
async def watch_table(socket: WebSocket, table: TheTable) -> None:
    await sockets.talk(socket, _send_changes(socket, table))


async def _send_changes(socket: WebSocket, table: Table) -> None:
    """Sends a `DeckMessage`, `SeatedMessage` or `CampaignMessage` whenever what it tells of changes."""
    shown: dict[int | str, object] = {}
    logged: dict[int, tuple[str, int]] = {}
    async with contextlib.aclosing(sockets.changes(table)) as changes:
        async for _ in changes:
            for place in list(table.places.values()):
                version = place.version, table.campaign.scenarios.sent(place.seat.staged)
                if shown.get(place.number) == version:
                    continue
                shown[place.number], lines, afresh = version, [], False
                if run := place.seat.run:
                    name, after = logged.get(place.number, ("", 0))
                    if afresh := name != run.name or after > run.length:
                        after = run.length - _BACKLOG
                    logged[place.number] = run.name, run.length
                    lines = log.lines(table.campaign.journals.records(run.name, after), run.text)
                message = DeckMessage(deck=views.deck(place), log=views.log_lines(lines), afresh=afresh)
                await socket.send_json(message)
            seated = SeatedMessage(seated=list(table.places))
            campaign = CampaignMessage(campaign=views.campaign(table.campaign))
            for key, latest in (("seated", seated), ("campaign", campaign)):
                if shown.get(key) != latest:
                    shown[key] = latest
                    await socket.send_json(latest)


@router.websocket("/decks/{number}")
async def deck(socket: WebSocket, number: int, table: TheTable) -> None:
    place = table.places.get(number)
    if not place:
        await socket.close(1008)
    elif isinstance(place.port, VirtualDeck):
        await sockets.play(socket, place, place.port)
    else:
        await sockets.watch(socket, place)


@router.websocket("/decks/{number}/parts")
async def parts(socket: WebSocket, number: int, table: TheTable) -> None:
    place = table.places.get(number)
    if place and isinstance(place.port, VirtualDeck):
        await deck_parts.follow(socket, place, place.port)
    else:
        await socket.close(1008)
