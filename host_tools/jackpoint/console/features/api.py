"""Serves the page that lists the HTTP API of every feature."""

import asyncio

from fastapi import APIRouter, Request, Response

from jackpoint.console import reference
from jackpoint.console.pages import Tab, render
from jackpoint.console.responses.typed import TypedRoute

router = APIRouter(route_class=TypedRoute)
TAB = Tab(90, "API", "/api")


@router.get("/api", include_in_schema=False)
async def page(request: Request) -> Response:
    api = await asyncio.to_thread(request.app.openapi)  # the first is slow, and the decks must not wait
    return render(request, "api.html", routes=reference.routes(api), types=reference.response_types(api))
