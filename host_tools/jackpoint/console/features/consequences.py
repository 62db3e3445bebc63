"""Serves what a change to a decker or to the map would break or erase, before it is made."""

from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Body

from jackpoint.campaign import consequences
from jackpoint.campaign.store import Campaign
from jackpoint.console.games import TheRuleset
from jackpoint.console.pacing import paced
from jackpoint.console.pages import TheTable
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.console.views import Json
from jackpoint.games.scenario import DEFAULT_RULESET
from jackpoint.games.sr3.readers.reading import MOST_HOSTS

router = APIRouter(prefix="/api/consequences", route_class=TypedRoute)

Kind = Literal["deckers", "hosts"]


async def _told(campaign: Campaign, change: Callable[[], object], edited: str | None = None) -> list[str]:
    return [line for line in await paced(consequences.of(campaign, change, edited)) if line]


@router.post("/{kind}/sheet")
async def of_saving(
    kind: Kind, sheet: Json, table: TheTable, replacing: str, whole: bool = False
) -> list[str]:
    """What saving this sheet would break or erase elsewhere, in sentences. Nothing is saved.

    With `whole`, for a sheet that was read from a file, they also say what the old sheet had and it lacks.
    """
    campaign, edited = table.campaign, None if whole else replacing
    if kind == "deckers":
        deckers = campaign.deckers.holding(replacing)
        decker = deckers.check(sheet, "Not saved")
        return await _told(campaign, lambda: deckers.save(decker, replacing), edited)
    systems = campaign.systems.holding(replacing)
    system = systems.check(sheet, "Not saved")
    return await _told(campaign, lambda: systems.edit(system, replacing), edited)


@router.get("/{kind}/removal")
async def of_removing(kind: Kind, name: str, table: TheTable) -> list[str]:
    """What removing a decker or a system would break or erase, in sentences."""
    kept = table.campaign.deckers if kind == "deckers" else table.campaign.systems
    return await _told(table.campaign, lambda: kept.holding(name).remove(name))


@router.get("/scenarios/share")
async def of_sharing(name: str, table: TheTable) -> list[str]:
    """What a scenario's own sheets would break or erase, were they to replace the campaign's namesakes."""
    return await _told(table.campaign, lambda: table.campaign.scenarios.share(name, "scenario"))


@router.post("/hosts")
async def of_replacing(
    sheets: Annotated[list[Json], Body(min_length=1, max_length=MOST_HOSTS)],
    table: TheTable,
    ruleset: TheRuleset = DEFAULT_RULESET,
) -> list[str]:
    """What putting these on the map in place of their namesakes would break or erase. Nothing is saved."""
    kept = table.campaign.systems.of(ruleset)
    systems = [kept.check(sheet, f"host {n}") for n, sheet in enumerate(sheets, 1)]
    return await _told(table.campaign, lambda: kept.bring(systems, replace=True))
