"""Serves the map page and its HTTP API: editing systems, and generating new ones."""

import random
from typing import Annotated, cast

from fastapi import APIRouter, Body, Depends, Request, Response
from pydantic import BaseModel, Field

from jackpoint.base import toml_file
from jackpoint.campaign import overview, revisions
from jackpoint.console import offers
from jackpoint.console.pacing import paced
from jackpoint.console.pages import Tab, TheTable, render
from jackpoint.console.responses.hosts import (
    GeneratedHost,
    HostSheet,
    MappedSystem,
    OfferedHosts,
)
from jackpoint.console.responses.typed import Named, TypedRoute
from jackpoint.console.views import Json
from jackpoint.games.sr3 import stock_grids
from jackpoint.games.sr3.generator import businesses, tables
from jackpoint.games.sr3.generator.host import generate
from jackpoint.games.sr3.readers.reading import MOST_HOSTS
from jackpoint.games.sr3.sheets.system import System

router = APIRouter(route_class=TypedRoute)
TAB = Tab(30, "Map", "/hosts")

Pixels = Annotated[int, Body(ge=0, le=200_000)]


class HostOrder(BaseModel):
    name: str | None = None
    code: str = "green"
    difficulty: str = "average"
    seed: int = Field(default_factory=lambda: random.randrange(10**6))
    rerolls: list[str] = Field([], max_length=500)
    business: str | None = None
    """The owner's line of business, or "none" for figures alone. Left out, the seed chooses one."""
    owner: str | None = None


@router.get("/hosts", include_in_schema=False)
async def page(request: Request) -> Response:
    choices = {"codes": tables.STEP_GAPS, "difficulties": tables.DIFFICULTIES, "grids": stock_grids.GROUPS}
    return render(request, "prep/hosts.html", businesses=businesses.NAMES, **choices)


@router.get("/api/hosts")
async def chart(table: TheTable) -> list[MappedSystem]:
    """The map: each system's ratings, leftover tally, neighbours and place."""
    return cast(list[MappedSystem], await paced(overview.systems(table.campaign)))


@router.post("/api/hosts")
async def add_hosts(
    sheets: Annotated[list[Json], Body(min_length=1, max_length=MOST_HOSTS)],
    table: TheTable,
    replace: bool = False,
    under: str | None = None,
    revision: str | None = None,
) -> list[str]:
    """Put `hosts` that were read or generated on the map, all or none, linked `under` a system.

    Gives their names. The `revision` is the one that they were offered with.
    """
    systems = [toml_file.check(System, sheet, f"host {n}") for n, sheet in enumerate(sheets, 1)]
    with table.campaign.db:
        revisions.expect(revision, lambda: offers.revision(table.campaign, systems), "The map")
        table.campaign.systems.bring(systems, replace, under)
    table.changed()
    return [system.name for system in systems]


async def _tag_with_revision(name: str, table: TheTable, response: Response) -> None:
    response.headers["ETag"] = f'"{table.campaign.systems.revision(name)}"'


@router.get("/api/hosts/sheet", dependencies=[Depends(_tag_with_revision)])
async def host_sheet(name: str, table: TheTable) -> HostSheet:
    """A system's sheet, with all of its links. The ETag header is its revision."""
    return table.campaign.systems.with_every_link(name).written()


@router.put("/api/hosts/sheet")
async def save_host(
    sheet: Json, table: TheTable, replacing: str | None = None, revision: str | None = None
) -> Named:
    """Save a new system, or the one that it is `replacing` if that is still at the `revision`.

    Links, scenarios, accounts and runs follow a new name.
    """
    system = toml_file.check(System, sheet, "Not saved")
    with table.campaign.db:
        if replacing:
            table.campaign.systems.expect(replacing, revision)
        table.campaign.systems.edit(system, replacing)
    table.changed()
    return {"name": system.name}


@router.delete("/api/hosts/sheet", status_code=204)
async def remove_host(name: str, table: TheTable, revision: str | None = None) -> None:
    """Take a system off the map, unless a scenario uses it."""
    with table.campaign.db:
        table.campaign.systems.expect(name, revision)
        table.campaign.systems.remove(name)


@router.put("/api/hosts/place", status_code=204)
async def place_host(name: Annotated[str, Body()], x: Pixels, y: Pixels, table: TheTable) -> None:
    """Move a system on the map."""
    table.campaign.systems.move(name, x, y)


@router.post("/api/hosts/generate")
async def generate_host(order: HostOrder, table: TheTable) -> GeneratedHost:
    """Roll a host. Send the same `seed` with a longer list of `rerolls` to roll a part again."""
    campaign = table.campaign
    dice = order.code, order.difficulty, order.seed, order.rerolls
    system = generate(order.name, *dice, order.business, order.owner, campaign.systems.find)
    return {**offers.of(campaign, [system], []), "seed": order.seed}


@router.get("/api/stock/grid")
async def stock_grid(name: str, table: TheTable) -> OfferedHosts:
    """A built-in RTG and its LTG, as `hosts`. Nothing is saved."""
    return offers.of(table.campaign, stock_grids.grid(name), [])
