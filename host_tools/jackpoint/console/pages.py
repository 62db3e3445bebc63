"""Holds what the console's features share: the table, and the frame around each page."""

from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.templating import Jinja2Templates
from starlette.requests import HTTPConnection

from jackpoint.base import discovery
from jackpoint.campaign.store import Campaign
from jackpoint.console.access import Access
from jackpoint.table.table import Table

_templates = Jinja2Templates(Path(__file__).parent / "templates")
_POLICY = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


class Tab(NamedTuple):
    """A feature that defines `TAB` gets a link on every page."""

    order: int
    title: str
    path: str
    by_game: bool = False
    """Its page shows one game, so a link from another such page keeps the choice."""
    is_wanted: Callable[[Campaign], bool] = lambda campaign: True


async def _table(connection: HTTPConnection) -> Table:
    table: Table = connection.app.state.table
    return table


async def _access(connection: HTTPConnection) -> Access:
    access: Access = connection.app.state.access
    return access


TheTable = Annotated[Table, Depends(_table)]
TheAccess = Annotated[Access, Depends(_access)]


def features() -> list[ModuleType]:
    return discovery.modules_with("jackpoint.console.features", "router")


def render(request: Request, template: str, **values: Any) -> Response:
    campaign = request.app.state.table.campaign
    every = sorted(feature.TAB for feature in features() if hasattr(feature, "TAB"))
    tabs = [tab for tab in every if tab.path == request.url.path or tab.is_wanted(campaign)]
    frame = {"campaign": campaign, "tabs": tabs}
    return _templates.TemplateResponse(request, template, frame | values, headers=_POLICY)


def refusal(connection: HTTPConnection, status: int, detail: str) -> Response:
    """A page for a person who has followed a link, and JSON for a program. Neither names the campaign."""
    if "text/html" in connection.headers.get("accept", ""):
        return HTMLResponse(_templates.get_template("refusal.html").render(detail=detail), status, _POLICY)
    return JSONResponse({"detail": detail}, status)
