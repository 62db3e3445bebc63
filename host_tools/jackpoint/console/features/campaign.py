"""Serves the campaign page and its HTTP API: game time, the history of runs, and export and import."""

import contextlib
from datetime import datetime
from typing import Annotated, cast

from fastapi import APIRouter, Body, Query, Request, Response

from jackpoint.campaign import archive, overview, replacement
from jackpoint.console import uploads
from jackpoint.console.in_background import on_a_copy, uncollected
from jackpoint.console.pacing import paced, pause
from jackpoint.console.pages import Tab, TheTable, render
from jackpoint.console.responses.backups import ExportContents
from jackpoint.console.responses.campaign import GameTime, PastRun
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.games import titles

router = APIRouter(route_class=TypedRoute)
TAB = Tab(40, "Campaign", "/campaign")


@router.get("/campaign", include_in_schema=False)
async def page(request: Request) -> Response:
    return render(
        request, "prep/campaign.html", games={each: titles.title(each) for each in titles.installed()}
    )


@router.get("/api/clock")
async def game_time(table: TheTable) -> GameTime:
    """The game's `date`, who holds `paydata`, and the `alarms` that have not died down."""
    return cast(
        GameTime, overview.time_with(table.campaign, await paced(overview.every_system(table.campaign)))
    )


@router.post("/api/clock")
async def pass_time(
    table: TheTable,
    minutes: Annotated[int, Body()] = 0,
    date: Annotated[datetime | None, Body()] = None,
    revision: str | None = None,
) -> GameTime:
    """Let `minutes` pass, or go to a `date`. Hosts reset and paydata ages.

    `revision` is the date as it was last given. If game time has moved since, this is refused.
    """
    table.campaign.clock.go(minutes, date, revision)
    table.changed()
    await pause()
    return await game_time(table)


@router.get("/api/history")
async def history(
    table: TheTable, count: Annotated[int, Query(ge=1, le=100_000)] = 50, decker: str | None = None
) -> list[PastRun]:
    """The latest runs, or those that one `decker` has finished, and what each left behind."""
    return cast(list[PastRun], overview.history(table.campaign, count, decker))


@router.get("/api/campaign/export", response_class=Response)
async def export_campaign(table: TheTable) -> Response:
    """The whole campaign as a TOML file."""
    written = await on_a_copy(table.campaign, lambda copy: archive.export(copy.db))
    return uploads.toml_download(table.campaign.name, written)


@router.post("/api/campaign/import", openapi_extra=uploads.FILE)
async def import_campaign(
    request: Request,
    table: TheTable,
    filename: str = "export",
    replace: bool = False,
    keep_runs: bool = False,
    revision: str | None = None,
) -> ExportContents:
    """Check an export, and say what it holds and its `losses`.

    With `replace` it becomes this campaign, after a `backup`. `keep_runs` is as for a restore.
    """
    campaign, source = table.campaign, await uploads.text_of(request, filename, archive.LARGEST)
    warnings: list[str] = []
    with contextlib.closing(await uncollected(lambda: archive.load(source, filename, warnings.append))) as db:
        losses = await on_a_copy(campaign, lambda copy: replacement.foresee(copy, db))
        found = archive.contents(db) | {"warnings": warnings, "losses": losses.as_json()}
        if replace:
            choice = replacement.Choice(keep_runs, revision)
            await request.app.state.reopen(
                lambda: found.update(backup=str(archive.swap_in(db, campaign, choice)))
            )
    return cast(ExportContents, found)
