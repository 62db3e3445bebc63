"""Serves the HTTP API for arranging the whole map at once."""

from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import Field

from jackpoint.console.pages import TheTable
from jackpoint.console.responses.typed import TypedRoute

router = APIRouter(route_class=TypedRoute)

Pixels = Annotated[int, Field(ge=0, le=200_000)]  # a phone draws the map as one long column


@router.put("/api/hosts/places", status_code=204)
async def place_hosts(places: Annotated[dict[str, tuple[Pixels, Pixels]], Body()], table: TheTable) -> None:
    """Put each system that is named at its `[x, y]`. A name that has left the map is passed over."""
    systems = table.campaign.systems
    with table.campaign.db:
        for name, (x, y) in places.items():
            if systems.is_taken(name):
                systems.holding(name).move(name, x, y)
