"""Serves the HTTP API for the games that a campaign can hold, and for choosing its own."""

from typing import Annotated

from fastapi import APIRouter, Body

from jackpoint.console import games
from jackpoint.console.pacing import paced
from jackpoint.console.pages import TheTable
from jackpoint.console.responses.games import Game
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.games import titles

router = APIRouter(route_class=TypedRoute)


@router.get("/api/games")
async def every_game(table: TheTable) -> list[Game]:
    """Each installed ruleset, with the sheets that a campaign keeps for it, its generator and forecast."""
    return await paced(games.described(table.campaign, ruleset) for ruleset in titles.installed())


@router.put("/api/campaign/game", status_code=204)
async def choose_game(ruleset: Annotated[str, Body(embed=True)], table: TheTable) -> None:
    """Choose the game that pages open on, and that commands make sheets for. Nothing is removed."""
    table.campaign.choose_ruleset(ruleset)
