"""Serves the forecast's HTTP API.

One runs at a time, in other processes, and a page asks how far it has got.
"""

import asyncio
import contextlib
import random
import secrets
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Annotated, cast

from fastapi import APIRouter, Body, FastAPI, Request
from pydantic import BaseModel, Field

from jackpoint.base.errors import Problem
from jackpoint.campaign import revisions
from jackpoint.console.pages import TheTable
from jackpoint.console.responses.forecasts import ForecastPlan, ForecastProgress, ForecastResult
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.console.views import Json
from jackpoint.games.forecasting.job import RUNS, Forecast, rules_for
from jackpoint.games.forecasting.ladder import MOST_STEPS


class ForecastOrder(BaseModel):
    name: str
    runs: int = Field(1000, ge=RUNS.start, lt=RUNS.stop)
    goals: list[str] = Field([], max_length=1000)
    bonus: list[str] | None = Field(None, max_length=1000)
    """Gone for after the `goals`, while it is safe. If both are left out, the scenario says."""
    difficulty: str | None = None
    seed: int = Field(default_factory=lambda: random.randrange(10**6))


@dataclass
class _Job:
    forecast: Forecast
    task: asyncio.Future[Json]
    revision: str
    """Of the scenario and its sheets, as they were played."""
    shared: dict[str, list[str]]
    id: str = field(default_factory=lambda: secrets.token_hex(4))

    def as_json(self) -> ForecastProgress:
        fault = self.task.exception() if self.task.done() else None
        result = self.task.result() if self.task.done() and not fault else None
        return {
            "id": self.id,
            "done": self.forecast.done,
            "total": self.forecast.total,
            "result": cast(ForecastResult | None, result),
            "problem": str(fault) if fault else None,
            "revision": self.revision,
            "shared": self.shared,
        }


async def _stop(job: _Job | None) -> None:
    if job:
        job.forecast.cancel()
        await asyncio.gather(job.task, return_exceptions=True)


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.forecast = None
    yield
    await _stop(app.state.forecast)


router = APIRouter(lifespan=_lifespan, route_class=TypedRoute)


def _job(request: Request, number: str) -> _Job:
    job: _Job | None = request.app.state.forecast
    if not job or job.id != number:
        raise Problem("that forecast has given way to a later one")
    return job


@router.get("/api/forecasts/plan")
async def forecast_plan(name: str, table: TheTable) -> ForecastPlan:
    """The `goals` that a scenario offers, the `usual` ones, and the `strategy` that is played."""
    rules = rules_for(played := table.campaign.scenarios.get(name))
    known = rules.goals(played)
    return {
        "goals": known.every,
        "usual": known.usual,
        "bonus": known.bonus,
        "story": known.story,
        "unjudged": known.unjudged,
        "strategy": rules.strategy,
    }


@router.post("/api/forecasts")
async def start_forecast(order: ForecastOrder, request: Request, table: TheTable) -> ForecastProgress:
    """Start a forecast, in place of any that is running. With a `difficulty`, it also suggests ratings."""
    scenarios = table.campaign.scenarios
    revision, given = scenarios.revision_with_sheets(order.name), scenarios.get(order.name)
    forecast = Forecast(given, order.runs, order.seed, order.goals, order.difficulty, order.bonus)
    shared = scenarios.sharing_hosts(order.name, [system.name for system in forecast.rated()])
    job = _Job(forecast, asyncio.ensure_future(asyncio.to_thread(forecast.run)), revision, shared)
    earlier, request.app.state.forecast = request.app.state.forecast, job
    await _stop(earlier)
    return job.as_json()


@router.get("/api/forecasts/{number}")
async def follow_forecast(number: str, request: Request) -> ForecastProgress:
    """How many runs are `done` of the `total`, and in the end a `result` or a `problem`."""
    return _job(request, number).as_json()


@router.delete("/api/forecasts/{number}", status_code=204)
async def stop_forecast(number: str, request: Request) -> None:
    """Stop a forecast that is running."""
    await _stop(_job(request, number))


@router.post("/api/scenarios/shift", status_code=204)
async def use_ratings(
    name: Annotated[str, Body()],
    shift: Annotated[int, Body(ge=-MOST_STEPS, le=MOST_STEPS)],
    table: TheTable,
    revision: str | None = None,
) -> None:
    """Give a scenario's hosts the ratings of a suggestion's `shift`. The map's own hosts change too.

    With the forecast's `revision`, they get exactly the ratings that it showed, or nothing changes.
    """
    scenarios = table.campaign.scenarios
    with table.campaign.db:
        revisions.expect(revision, lambda: scenarios.revision_with_sheets(name), f"{name}, or a sheet of it,")
        scenarios.shift(name, shift)
    table.changed()
