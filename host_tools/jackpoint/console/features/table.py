"""Serves the table page, and its HTTP API."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Path, Request, Response

from jackpoint.console import sockets, uploads, views
from jackpoint.console.pages import Tab, TheTable, render
from jackpoint.console.responses.campaign import CampaignSummary
from jackpoint.console.responses.table import LogLine, ScreenText, SeatedDeck
from jackpoint.console.responses.typed import Named, Shape, TypedRoute
from jackpoint.table import log
from jackpoint.virtual.hands import BUTTONS
from jackpoint_deck.buttons import HOLD_MS

router = APIRouter(route_class=TypedRoute)
TAB = Tab(10, "Table", "/")

_FIRST_SCREEN_SECONDS = 1  # for a deck to send a display that nobody was watching
_TAP_SECONDS = 0.15


class ScenarioText(Shape):
    name: str
    briefing: str
    source: str
    """Its TOML."""


@router.get("/", include_in_schema=False)
async def page(request: Request) -> Response:
    return render(request, "table.html")


@router.get("/api/campaign")
async def campaign(table: TheTable) -> CampaignSummary:
    """The campaign's name, scenarios, haul and notices, and its latest runs."""
    return views.campaign(table.campaign)


@router.post("/api/scenarios", openapi_extra=uploads.FILE)
async def add_scenario(request: Request, table: TheTable, filename: str = "scenario") -> Named:
    """Add a scenario, in place of any with the same name. The body is its TOML."""
    added = table.campaign.scenarios.add(await uploads.text_of(request, filename), filename)
    table.changed()
    return {"name": added.name}


@router.get("/api/scenario")
async def scenario(name: str, table: TheTable) -> ScenarioText:
    """A scenario's `briefing`, and its TOML as `source`."""
    found = table.campaign.scenarios.get(name)
    return {"name": found.name, "briefing": found.briefing, "source": table.campaign.scenarios.source(name)}


@router.get("/api/runs/{name}/log")
async def run_log(name: str, table: TheTable) -> list[LogLine]:
    """Every line of a run, with the dice and modifiers of each roll."""
    return views.log_lines(log.of_run(table.campaign, name))


@router.post("/api/runs/{name}/accept", status_code=204)
async def accept_run(name: str, table: TheTable) -> None:
    """Let a run that was started on the deck alone count in the campaign."""
    table.campaign.journals.accept(name)
    table.changed()


@router.delete("/api/notices/{notice}", status_code=204)
async def dismiss_notice(notice: Annotated[int, Path(ge=0, lt=1 << 63)], table: TheTable) -> None:
    """Put away one of the campaign's `notices`."""
    table.campaign.journals.notices.dismiss(notice)
    table.changed()


@router.get("/api/decks")
async def decks(table: TheTable) -> list[SeatedDeck]:
    """Each deck at the table: its link, and its run's place, tally, panels, board and question."""
    return [views.deck(place) for _, place in sorted(table.places.items())]


@router.post("/api/decks")
async def add_virtual_deck(table: TheTable) -> SeatedDeck:
    """Seat a new virtual deck."""
    return views.deck(table.attach_new_virtual_deck())


@router.delete("/api/decks/{number}", status_code=204)
async def remove_virtual_deck(number: int, table: TheTable) -> None:
    """Take a virtual deck away. Its runs stay in the campaign."""
    table.remove_virtual_deck(number)


@router.post("/api/decks/{number}/press")
async def press(
    number: int,
    table: TheTable,
    button: Annotated[Literal["up", "down", "ok", "back", "jack"], Body()],
    hold: Annotated[bool, Body()] = False,
) -> ScreenText:
    """Press or `hold` a button of a virtual deck. Gives its screen a moment later."""
    deck = table.virtual_deck(number)
    deck.set_button(BUTTONS[button], True)
    try:
        await asyncio.sleep(_TAP_SECONDS + hold * HOLD_MS / 1000)
    finally:
        deck.set_button(BUTTONS[button], False)
    await asyncio.sleep(_TAP_SECONDS)
    return await screen(number, table)


@router.get("/api/decks/{number}/screen")
async def screen(number: int, table: TheTable) -> ScreenText:
    """What the deck's display shows, as eight `rows` of text, and the row that has the `cursor`."""
    place = table.place(number)
    shown = sockets.screen(place)
    if place.seat.channel.up and not (shown and any(shown.pixels)):
        await asyncio.sleep(_FIRST_SCREEN_SECONDS)
        shown = sockets.screen(place)
    return {"rows": shown.rows, "cursor": shown.cursor} if shown else {"rows": [], "cursor": None}


@router.post("/api/decks/{number}/scenario", status_code=204)
async def send_scenario(number: int, name: Annotated[str, Body(embed=True)], table: TheTable) -> None:
    """Put a scenario on the deck, for the player to start."""
    table.place(number).seat.stage(table.campaign.scenarios.compile(name))
