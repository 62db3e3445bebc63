"""Serves the scenarios page and its HTTP API, and the schemas that the editing forms are drawn from."""

import asyncio
from typing import Annotated, Any, cast

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.campaign import scenario_list
from jackpoint.campaign.scenarios import Keep
from jackpoint.console import games, schemas, uploads
from jackpoint.console.games import TheRuleset
from jackpoint.console.pacing import paced
from jackpoint.console.pages import Tab, TheTable, render
from jackpoint.console.responses.typed import Named, Shape, TypedRoute
from jackpoint.console.views import Json
from jackpoint.console.writing import ready_made
from jackpoint.games import scenario, titles
from jackpoint.games.forecasting.job import RUNS
from jackpoint.games.forecasting.ladder import DIFFICULTIES
from jackpoint.games.scenario import DEFAULT_RULESET

router = APIRouter(route_class=TypedRoute)
TAB = Tab(20, "Scenarios", "/scenarios", by_game=True)

JsonSchema = Annotated[dict[str, Any], Field(description="Free-form: a JSON Schema.")]
ScenarioSheet = Annotated[
    dict[str, Any],
    Field(description="Free-form: the game's own sheet, as `/api/schemas/{kind}` describes for its ruleset."),
]


class ScenarioState(Shape):
    name: str
    trouble: str | None
    """Why it cannot be played as it stands."""
    ruleset: str
    game: str
    """The ruleset's title."""


class ReadScenario(Shape):
    sheet: ScenarioSheet
    replaces: str | None
    """The campaign's scenario of the same name, if there is one."""


@router.get("/scenarios", include_in_schema=False)
async def page(request: Request) -> Response:
    rulesets = {name: titles.title(name) for name in titles.installed()}
    usual = games.asked_for(request, rulesets)
    choices = {"rulesets": rulesets, "runs": RUNS, "difficulties": DIFFICULTIES, "format": scenario.FORMAT}
    return render(
        request,
        "prep/scenarios.html",
        adventures=ready_made.beginning_with(usual),
        game=games.described(request.app.state.table.campaign, usual),
        **choices,
    )


@router.get("/api/schemas/{kind}")
async def schema(kind: str, ruleset: TheRuleset = DEFAULT_RULESET) -> JsonSchema:
    """The JSON schema of a game's `decker` or `host`, or of a ruleset's scenario, such as `sr3`."""
    return await asyncio.to_thread(schemas.of, kind, ruleset)


@router.get("/api/scenarios")
async def scenarios(table: TheTable) -> list[str]:
    """The names of the campaign's scenarios."""
    return table.campaign.scenarios.names()


@router.get("/api/scenarios/states")
async def scenario_states(table: TheTable) -> list[ScenarioState]:
    """Each scenario, with its game and the `trouble` that keeps it from being played, if any."""
    return cast(list[ScenarioState], await paced(scenario_list.with_games(table.campaign)))


async def _tag_with_revision(name: str, table: TheTable, response: Response) -> None:
    response.headers["ETag"] = f'"{table.campaign.scenarios.revision(name)}"'


@router.get("/api/scenarios/sheet", dependencies=[Depends(_tag_with_revision)])
async def scenario_sheet(name: str, table: TheTable) -> ScenarioSheet:
    """A scenario as data. The campaign's sheets are given by name. The ETag header is its revision."""
    return table.campaign.scenarios.data(name)


@router.put("/api/scenarios/sheet")
async def save_scenario(
    sheet: Json, table: TheTable, replacing: str | None = None, revision: str | None = None
) -> Named:
    """Save a new scenario, or the one that it is `replacing` if that is still at the `revision`."""
    with table.campaign.db:
        if replacing:
            table.campaign.scenarios.expect(replacing, revision)
        saved = table.campaign.scenarios.save(sheet, replacing)
    table.changed()
    return {"name": saved.name}


@router.delete("/api/scenarios/sheet", status_code=204)
async def remove_scenario(name: str, table: TheTable, revision: str | None = None) -> None:
    """Remove a scenario. Its runs stay."""
    with table.campaign.db:
        table.campaign.scenarios.expect(name, revision)
        table.campaign.scenarios.remove(name)
    table.changed()


@router.post("/api/scenarios/read", openapi_extra=uploads.FILE)
async def read_scenario(request: Request, table: TheTable, filename: str = "scenario") -> ReadScenario:
    """The `sheet` in a TOML file, and the scenario that it `replaces`, if any. Nothing is saved."""
    scenarios = table.campaign.scenarios
    sheet = scenarios.read(await uploads.text_of(request, filename), filename)
    return {"sheet": sheet, "replaces": scenarios.find(sheet["name"])}


@router.post("/api/scenarios/ready-made")
async def add_ready_made(sample: str, table: TheTable) -> Named:
    """Add one of the adventures that come with Jackpoint, such as `cold-storage`."""
    adventure, scenarios = names.look_up(sample, ready_made.adventures(), "sample"), table.campaign.scenarios
    with table.campaign.db:
        if scenarios.find(adventure.name):
            raise Problem(f"the campaign already has a scenario named '{adventure.name}'; rename that first")
        added = scenarios.add(adventure.source, sample)
    table.changed()
    return {"name": added.name}


@router.get("/api/scenarios/clashes")
async def scenario_clashes(name: str, table: TheTable) -> list[str]:
    """The names of a scenario's own sheets that differ from the campaign's of the same names."""
    return table.campaign.scenarios.clashes(name)


@router.post("/api/scenarios/share", status_code=204)
async def share_scenario(
    name: str, table: TheTable, keep: Keep | None = None, revision: str | None = None
) -> None:
    """Move a scenario's own decker and systems into the campaign.

    Where the campaign has a different sheet of the same name, `keep` says whose stands.
    """
    with table.campaign.db:
        table.campaign.scenarios.expect(name, revision)
        table.campaign.scenarios.share(name, keep)
    table.changed()


@router.get("/api/scenarios/toml", response_class=Response)
async def scenario_file(name: str, table: TheTable) -> Response:
    """A scenario as a TOML file that needs no campaign."""
    return uploads.toml_download(name, table.campaign.scenarios.standalone(name))
