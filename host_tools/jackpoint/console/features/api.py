"""Serves the page that lists the HTTP API of every feature."""

from fastapi import APIRouter, Request, Response

from jackpoint.console import reference
from jackpoint.console.pages import Tab, render

router = APIRouter()
TAB = Tab(90, "API", "/api")


@router.get("/api", include_in_schema=False)
async def page(request: Request) -> Response:
    return render(request, "api.html", routes=reference.routes(request.app.openapi()))
