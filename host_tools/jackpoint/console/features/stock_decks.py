"""Serves the HTTP API for fitting a stock deck to a sheet that is being edited."""

from typing import Annotated

from fastapi import APIRouter, Body

from jackpoint.console.games import TheRuleset
from jackpoint.console.responses.stock_decks import Refitted
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.console.views import Json
from jackpoint.games import campaign_rules
from jackpoint.games.scenario import DEFAULT_RULESET

router = APIRouter(route_class=TypedRoute)


@router.post("/api/stock/fit")
async def fit_stock_deck(
    sheet: Annotated[Json, Body()],
    model: Annotated[str, Body()],
    new: Annotated[bool, Body()] = False,
    ruleset: TheRuleset = DEFAULT_RULESET,
) -> Refitted:
    """A decker's `sheet` with a stock deck, and with no more programs loaded than fit. Nothing is saved."""
    refitted, notes = campaign_rules.sheets_of(ruleset).refitted(sheet, model, new)
    return {"sheet": refitted, "notes": notes}
