"""Serves the HTTP API with which the Build tab flashes and examines a board."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict
from typing import Annotated, cast

from fastapi import APIRouter, Body, Request

from jackpoint.base.errors import Problem, Stale
from jackpoint.console.pages import TheTable
from jackpoint.console.responses.build import BoardJob, DoctorsFinding, Workbench
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.maker.builder import borrowing
from jackpoint.maker.builder.design import Design, wishes
from jackpoint.maker.builder.job import Job
from jackpoint.maker.connection import ports
from jackpoint.table import usb
from jackpoint.table.table import Table

router = APIRouter(route_class=TypedRoute)

Device = Annotated[str, Body(embed=True, max_length=500)]


def _latest(request: Request) -> Job | None:
    return getattr(request.app.state, "board_job", None)


async def _ports(request: Request, table: Table) -> dict[str, str]:
    found, job = await asyncio.to_thread(ports.plugged_in), _latest(request)
    held = {device: deck or found.get(device, "") for device, deck in borrowing.held(table).items()}
    return ({job.port: ""} if job and job.running and job.port else {}) | found | held


def _shown(job: Job) -> BoardJob:
    asked = job.question
    return {
        "kind": job.kind,
        "port": job.port,
        "running": job.running,
        "steps": list(job.steps),
        "progress": job.progress,
        "question": {"text": asked.text, "revision": asked.revision} if asked else None,
        "warnings": list(job.warnings),
        "findings": [cast(DoctorsFinding, asdict(finding)) for finding in list(job.findings)],
        "result": job.result,
        "error": job.error,
    }


async def _start(request: Request, table: Table, job: Job, work: Callable[[], None]) -> BoardJob:
    """Only a port that is listed is ever opened, since pyserial would dial any address that it was given."""
    known = await _ports(request, table)
    if job.port not in known and (known or job.port or job.kind == "flash"):
        raise Problem(f"choose one of these ports: {', '.join(known)}" if known else usb.NO_PORTS)
    state = request.app.state
    async with state.reopening:  # an import may be replacing the table
        if (last := _latest(request)) and last.running:
            raise Problem("a board is being worked on already; wait until that is done")
        state.board_job, state.board_task = job, borrowing.begin(state.table, job, work)
    return _shown(job)


@router.get("/api/build/workbench")
async def workbench(request: Request, table: TheTable) -> Workbench:
    """The ports that may have a board, and how the latest flashing or examination stands."""
    known, job = await _ports(request, table), _latest(request)
    listed = sorted(known.items())
    return {
        "ports": [{"device": at, "title": title} for at, title in listed],
        "job": _shown(job) if job else None,
    }


@router.post("/api/build/flash")
async def flash(device: Device, design: Design, request: Request, table: TheTable) -> BoardJob:
    """Begin to install or update the firmware, as `jackpoint flash` does. It asks before it erases."""
    job, wished = Job("flash", device), wishes(design)
    return await _start(request, table, job, lambda: job.flash(wished))


@router.post("/api/build/doctor")
async def doctor(request: Request, table: TheTable, device: Device = "") -> BoardJob:
    """Begin to examine a board, as `jackpoint doctor` does. That restarts it."""
    job = Job("doctor", device)
    return await _start(request, table, job, job.examine)


@router.post("/api/build/answer", status_code=204)
async def answer(
    yes: Annotated[bool, Body(embed=True)], request: Request, revision: str | None = None
) -> None:
    """Answer the question that flashing waits on. `revision` is that question's."""
    if not (job := _latest(request)):
        raise Stale("nothing is being flashed")
    job.answer(yes, revision)
