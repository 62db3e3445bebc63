"""Serves the deckers page and its HTTP API."""

import asyncio
from typing import Annotated, Literal, cast

from fastapi import APIRouter, Body, Path, Request, Response

from jackpoint.campaign import overview
from jackpoint.campaign.purses import Purse
from jackpoint.campaign.store import Campaign
from jackpoint.console import games, uploads
from jackpoint.console.games import TheRuleset
from jackpoint.console.pacing import paced
from jackpoint.console.pages import Tab, TheTable, render
from jackpoint.console.responses.deckers import (
    CampaignDecker,
    Entered,
    PurseStatement,
    ReadDecker,
    Stock,
    StockModel,
)
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.console.views import Json
from jackpoint.games import campaign_rules
from jackpoint.games.scenario import DEFAULT_RULESET
from jackpoint.games.sr3 import stock_grids
from jackpoint.games.sr3.readers import character
from jackpoint.games.sr3.sheets import notation

router = APIRouter(route_class=TypedRoute)
TAB = Tab(35, "Deckers", "/deckers", by_game=True)

Currency = Literal["nuyen", "paydata"]


def _purse(campaign: Campaign, currency: Currency) -> Purse:
    return campaign.nuyen if currency == "nuyen" else campaign.paydata


@router.get("/deckers", include_in_schema=False)
async def page(request: Request) -> Response:
    return render(request, "prep/deckers.html", **games.for_a_page(request))


@router.get("/api/stock")
async def stock_lists(ruleset: TheRuleset = DEFAULT_RULESET) -> Stock:
    """A game's built-in `decks` and `grids`, and a `decker` to start from."""
    rules = campaign_rules.sheets_of(ruleset)
    decks: list[StockModel] = [
        {"name": name, "cost": deck.cost, "sheet": deck.sheet} for name, deck in rules.stock.items()
    ]
    grids = stock_grids.NAMES if ruleset == DEFAULT_RULESET else []
    return {"decks": decks, "grids": grids, "decker": rules.new_decker()}


@router.get("/api/deckers")
async def deckers(table: TheTable, ruleset: TheRuleset = DEFAULT_RULESET) -> list[CampaignDecker]:
    """Each of a game's deckers: the `sheet`, the figures that follow from it, money, and `warnings`."""
    campaign, kept = table.campaign, table.campaign.deckers.of(ruleset)
    present = filter(kept.find, kept.names())  # one may go while the rest are read
    return cast(list[CampaignDecker], await paced(overview.decker(campaign, name) for name in present))


@router.get("/api/deckers/sheet")
async def decker(name: str, table: TheTable) -> CampaignDecker:
    """One decker's `sheet`, figures, money and `warnings`."""
    return cast(CampaignDecker, overview.decker(table.campaign, name))


@router.put("/api/deckers/sheet")
async def save_decker(
    sheet: Json,
    table: TheTable,
    replacing: str | None = None,
    revision: str | None = None,
    ruleset: TheRuleset = DEFAULT_RULESET,
) -> CampaignDecker:
    """Save a new decker of a game, or the one that it is `replacing` if that is still at the `revision`."""
    with table.campaign.db:
        deckers = table.campaign.deckers
        kept = deckers.seen(replacing, revision) if replacing else deckers.of(ruleset)
        checked = kept.check(sheet, "Not saved")
        if replacing:
            kept.save(checked, replacing)
        else:
            kept.add(checked)
    table.changed()
    return await decker(checked.name, table)


@router.delete("/api/deckers/sheet", status_code=204)
async def remove_decker(name: str, table: TheTable, revision: str | None = None) -> None:
    """Remove a decker and their money, unless a scenario uses them."""
    with table.campaign.db:
        table.campaign.deckers.seen(name, revision).remove(name)


@router.post("/api/deckers/read", openapi_extra=uploads.FILE)
async def read_decker(request: Request, table: TheTable, filename: str = "character") -> ReadDecker:
    """The decker in a file of the SR3 web character generator or of Matrixrun. Nothing is saved."""
    source = await uploads.text_of(request, filename, character.LARGEST)
    found, warnings = await asyncio.to_thread(character.read, source, filename)
    replaces = found.name if table.campaign.deckers.find(found.name) else None
    return cast(ReadDecker, notation.decker_summary(found, warnings) | {"replaces": replaces})


@router.get("/api/deckers/{currency}")
async def purse(currency: Currency, name: str, table: TheTable) -> PurseStatement:
    """The `balance` and `entries` of a decker's nuyen or paydata."""
    return cast(PurseStatement, overview.purse(_purse(table.campaign, currency), name))


@router.post("/api/deckers/{currency}")
async def pay(
    currency: Currency,
    name: Annotated[str, Body()],
    amount: Annotated[int, Body()],
    reason: Annotated[str, Body(max_length=400)],
    table: TheTable,
) -> Entered:
    """Enter nuyen or paydata. A negative amount takes it away."""
    return {"id": _purse(table.campaign, currency).add(name, amount, reason)}


@router.delete("/api/deckers/{currency}/{entry}", status_code=204)
async def retract(currency: Currency, entry: Annotated[int, Path(ge=0, lt=1 << 63)], table: TheTable) -> None:
    """Take an entry back."""
    _purse(table.campaign, currency).retract(entry)
