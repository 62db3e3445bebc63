"""Serves the map page and its HTTP API: editing systems, and generating new ones."""

import random
from typing import Annotated, cast

from fastapi import APIRouter, Body, Depends, Request, Response
from pydantic import BaseModel, Field

from jackpoint.campaign import overview, revisions
from jackpoint.console import games, offers
from jackpoint.console.games import TheRuleset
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
from jackpoint.games import campaign_rules
from jackpoint.games.generator_rules import USUAL_CODE, USUAL_DIFFICULTY, Order
from jackpoint.games.scenario import DEFAULT_RULESET
from jackpoint.games.sr3 import stock_grids
from jackpoint.games.sr3.readers.reading import MOST_HOSTS

router = APIRouter(route_class=TypedRoute)
TAB = Tab(30, "Map", "/hosts", by_game=True)

Pixels = Annotated[int, Body(ge=0, le=200_000)]


class HostOrder(BaseModel):
    name: str | None = None
    code: str = USUAL_CODE
    difficulty: str = USUAL_DIFFICULTY
    seed: int = Field(default_factory=lambda: random.randrange(10**6))
    rerolls: list[str] = Field([], max_length=500)
    business: str | None = None
    """The owner's line of business, or "none" for figures alone. Left out, the seed chooses one."""
    owner: str | None = None


@router.get("/hosts", include_in_schema=False)
async def page(request: Request) -> Response:
    return render(request, "prep/hosts.html", grids=stock_grids.GROUPS, **games.for_a_page(request))


@router.get("/api/hosts")
async def chart(table: TheTable, ruleset: TheRuleset = DEFAULT_RULESET) -> list[MappedSystem]:
    """A game's map: each system's ratings, leftover tally, neighbours and place."""
    return cast(list[MappedSystem], await paced(overview.systems(table.campaign, ruleset)))


@router.post("/api/hosts")
async def add_hosts(
    sheets: Annotated[list[Json], Body(min_length=1, max_length=MOST_HOSTS)],
    table: TheTable,
    replace: bool = False,
    under: str | None = None,
    revision: str | None = None,
    ruleset: TheRuleset = DEFAULT_RULESET,
) -> list[str]:
    """Put `hosts` that were read or generated on the map, all or none, linked `under` a system.

    Gives their names. The `revision` is the one that they were offered with.
    """
    kept = table.campaign.systems.of(ruleset)
    systems = [kept.check(sheet, f"host {n}") for n, sheet in enumerate(sheets, 1)]
    with table.campaign.db:
        revisions.expect(revision, lambda: offers.revision(table.campaign, systems, ruleset), "The map")
        kept.bring(systems, replace, under)
    table.changed()
    return [system.name for system in systems]


async def _tag_with_revision(name: str, table: TheTable, response: Response) -> None:
    response.headers["ETag"] = f'"{table.campaign.systems.holding(name).revision(name)}"'


@router.get("/api/hosts/sheet", dependencies=[Depends(_tag_with_revision)])
async def host_sheet(name: str, table: TheTable) -> HostSheet:
    """A system's sheet, with all of its links. The ETag header is its revision."""
    return table.campaign.systems.holding(name).with_every_link(name).written()


@router.put("/api/hosts/sheet")
async def save_host(
    sheet: Json,
    table: TheTable,
    replacing: str | None = None,
    revision: str | None = None,
    ruleset: TheRuleset = DEFAULT_RULESET,
) -> Named:
    """Save a new system of a game, or the one that it is `replacing` if that is still at the `revision`.

    Links, scenarios, accounts and runs follow a new name.
    """
    with table.campaign.db:
        systems = table.campaign.systems
        kept = systems.seen(replacing, revision) if replacing else systems.of(ruleset)
        kept.edit(system := kept.check(sheet, "Not saved"), replacing)
    table.changed()
    return {"name": system.name}


@router.delete("/api/hosts/sheet", status_code=204)
async def remove_host(name: str, table: TheTable, revision: str | None = None) -> None:
    """Take a system off the map, unless a scenario uses it."""
    with table.campaign.db:
        table.campaign.systems.seen(name, revision).remove(name)


@router.put("/api/hosts/place", status_code=204)
async def place_host(name: Annotated[str, Body()], x: Pixels, y: Pixels, table: TheTable) -> None:
    """Move a system on the map."""
    table.campaign.systems.holding(name).move(name, x, y)


@router.post("/api/hosts/generate")
async def generate_host(
    order: HostOrder, table: TheTable, ruleset: TheRuleset = DEFAULT_RULESET
) -> GeneratedHost:
    """Roll a game's system. Send the same `seed` with a longer list of `rerolls` to roll a part again."""
    campaign = table.campaign
    system = campaign_rules.generator_of(ruleset).generate(Order(**dict(order)), campaign.systems.is_taken)
    return {**offers.of(campaign, [system], [], ruleset), "seed": order.seed}


@router.get("/api/stock/grid")
async def stock_grid(name: str, table: TheTable) -> OfferedHosts:
    """A built-in RTG and its LTG, as `hosts`. Nothing is saved."""
    return offers.of(table.campaign, stock_grids.grid(name), [])
