"""Serves the reading of a GM's notes: the hosts in them, their scenario, and fixes for near misses."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from jackpoint.base.errors import Problem, Stale
from jackpoint.campaign.store import Campaign
from jackpoint.console import offers, uploads
from jackpoint.console.pages import TheTable
from jackpoint.console.responses.hosts import FixedNotes, NearMiss, OfferedScenario, ReadHosts
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.games.sr3.readers import adventure, fixes, hosts
from jackpoint.games.sr3.readers.reading import Reading

router = APIRouter(route_class=TypedRoute)


def _near_misses(found: list[fixes.Fix]) -> list[NearMiss]:
    return [{"line": line, "words": words, "replacement": meant} for line, words, meant in found]


def _scenario(campaign: Campaign, reading: Reading) -> OfferedScenario:
    sheet, trouble = adventure.sheet(reading, campaign.scenarios.names()), None
    inline: dict[str, Any] = {"systems": [system.written() for system in reading.systems]}
    try:
        campaign.scenarios.check(sheet | inline, sheet["name"])
    except Problem as problem:
        trouble = str(problem)
    namesake = campaign.scenarios.find(adventure.name(reading))
    return {"sheet": sheet, "deckers": campaign.deckers.names(), "namesake": namesake, "trouble": trouble}


@router.post("/api/hosts/read", openapi_extra=uploads.FILE)
async def read_hosts(request: Request, table: TheTable, filename: str = "hosts") -> ReadHosts:
    """The `hosts` in a text, Markdown, CSV or Matrixrun file, and `warnings`. Nothing is saved."""
    source, campaign = await uploads.text_of(request, filename), table.campaign
    reading = await asyncio.to_thread(hosts.read, source, filename, campaign.systems.names())
    return {
        **offers.of(campaign, reading.systems, reading.warnings),
        "refused": len(reading.mistakes),
        "fixes": _near_misses(reading.fixes),
        "scenario": _scenario(campaign, reading) if reading.story else None,
    }


@router.post("/api/hosts/fix", openapi_extra=uploads.FILE)
async def fix_notes(
    request: Request, filename: str = "hosts", accept: Annotated[list[int] | None, Query()] = None
) -> FixedNotes:
    """The `fixes` for a file, even one that is refused, and its `text` with some of them made.

    Each `accept` is a place among the `fixes`, from 0. Nothing is saved.
    """
    source = await uploads.text_of(request, filename)
    found = await asyncio.to_thread(hosts.fixes_for, source, filename)
    if any(not 0 <= place < len(found) for place in accept or ()):
        raise Stale(f"{filename} has no such fix; read it again")
    return {
        "text": fixes.apply(source, [found[place] for place in accept or ()]),
        "fixes": _near_misses(found),
    }
