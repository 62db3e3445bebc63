"""Every JSON answer has a declared type, fits it, and still has the fields that the release gave."""

import contextlib
import functools
import importlib
import json
import random
import re
from pathlib import Path
from typing import get_type_hints

import pytest
from fastapi import Response
from fastapi.routing import APIRoute
from fastapi.testclient import TestClient
from pydantic import TypeAdapter

from jackpoint.base.errors import Problem
from jackpoint.campaign.workshop import Outcome
from jackpoint.console import pages, server, views
from jackpoint.console.deck_parts import PartsMessage
from jackpoint.console.features import live
from jackpoint.console.public_stage import StagedDeck
from jackpoint.console.public_story import PhoneMessage, TvMessage
from jackpoint.console.public_view import PublicDeck
from jackpoint.console.responses.story import HandoutsMessage, StoriesMessage
from jackpoint.console.responses.typed import Refusal, TypedRoute
from jackpoint.console.responses.workshop import WorkshopState
from jackpoint.console.responses.workshop_forms import FormOutcome
from jackpoint.console.sockets import ScreenMessage
from jackpoint.games.sr3.workshop import form_index, summary
from jackpoint.games.sr3.workshop.shop import Order
from jackpoint.games.sr3.workshop.working import Working, dice_from
from tests.console import released_answers, tour
from tests.console.later_tours import games
from tests.support.workshop import Customer, at_random

RELEASED = json.loads(released_answers.LIST.read_text())
LATER_TOURS = sorted((Path(__file__).parent / "later_tours").glob("*.py"))
ROUTES = {
    f"{method} {route.path}": route
    for feature in pages.features()
    for route in feature.router.routes
    if isinstance(route, APIRoute)
    for method in route.methods
}
MESSAGES = {
    "WEBSOCKET /ws/table": live.DeckMessage | live.SeatedMessage | live.CampaignMessage,
    "WEBSOCKET /ws/decks/{number}": ScreenMessage,
    "WEBSOCKET /guest/deck/{key}": ScreenMessage,
    "WEBSOCKET /guest/tv/{key}": list[PublicDeck],
    "WEBSOCKET /guest/tv/{key}/{number}": ScreenMessage,
    "WEBSOCKET /guest/stage/{key}": list[StagedDeck],
    "WEBSOCKET /guest/deck/{key}/parts": PartsMessage,
    "WEBSOCKET /ws/decks/{number}/parts": PartsMessage,
    "WEBSOCKET /ws/story": StoriesMessage | HandoutsMessage,
    "WEBSOCKET /guest/story/{key}": TvMessage | PhoneMessage,
}

adapter = functools.cache(TypeAdapter)


@pytest.fixture(scope="module")
def tours(tmp_path_factory):
    """A route that the release lacks is asked by a module in `later_tours/`, with `answers` of its own."""
    later = [importlib.import_module(f"tests.console.later_tours.{path.stem}") for path in LATER_TOURS]
    return {each: each.answers(tmp_path_factory.mktemp("tour")) for each in (tour, *later)}


@pytest.fixture
def answers(tours):
    return [answer for each in tours.values() for answer in each]


@pytest.fixture
def gm(campaign):
    with TestClient(server.application(campaign, server.Options()), "http://127.0.0.1") as client:
        yield client


def declared(route):
    return get_type_hints(ROUTES[route].endpoint)["return"]


def assert_fits(answer, kind):
    """Strictly, and with no field that the type lacks."""
    adapter(kind).validate_json(json.dumps(answer), strict=True, extra="forbid")


def vague(schema, api, seen):
    """The parts of a schema that could hold anything, and do not say that they are free-form."""
    described = schema.get("description", "").startswith("Free-form")
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        if name not in seen:
            seen.add(name)
            yield from vague(api["components"]["schemas"][name], api, seen)
        return
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ()), *schema.get("prefixItems", ())]
    inner += [schema[key] for key in ("items", "additionalProperties") if isinstance(schema.get(key), dict)]
    if not inner and not described and schema.get("type") in (None, "object", "array"):
        yield schema
    for part in inner:
        yield from vague(part, api, seen)


def test_no_json_route_is_left_untyped(gm):
    api = gm.get("/openapi.json").json()
    for name, route in ROUTES.items():
        if declared(name) is type(None):
            assert route.status_code == 204, name
        elif declared(name) is not Response:
            assert isinstance(route, TypedRoute), f"{name} needs a router with route_class=TypedRoute"
        if route.include_in_schema:
            replies = api["paths"][route.path][name.split()[0].lower()]["responses"]
            if content := replies[str(route.status_code or 200)].get("content"):
                assert list(vague(content["application/json"]["schema"], api, set())) == [], name


def test_the_tour_asks_every_route_of_the_api(answers):
    asked = {route.rpartition(" ")[0] for route, _ in answers}
    assert {name for name, route in ROUTES.items() if route.include_in_schema} - asked == set()


def test_every_answer_fits_its_type(answers):
    for asked, answer in answers:
        route, _, status = asked.rpartition(" ")
        if asked in MESSAGES:
            assert_fits(answer, MESSAGES[asked])
        elif status in ("400", "404", "409"):
            assert_fits(answer, Refusal)
        elif status != "422" and answer is not None:
            assert_fits(answer, declared(route))


def test_every_field_of_the_release_still_comes_with_the_same_json_types(tours):
    """But for answers about another game's sheets, which the release could not be asked for."""

    def unnamed(fields):
        """A forecast's goals are keyed by what the scenario calls them."""
        return {re.sub(r"(?<=\.result\.goals\.)[^.]+", "*", path): kind for path, kind in fields.items()}

    now = released_answers.fields(answer for each in tours if each is not games for answer in tours[each])
    for route, fields in RELEASED.items():
        expected, found = unnamed(fields), unnamed(now[route])
        assert {path: found.get(path) for path in expected} == expected, route


def test_a_guest_is_sent_no_field_that_the_release_did_not_send(answers):
    """What has been added since has sockets of its own, whose every field `MESSAGES` declares."""
    now = released_answers.fields(answers)
    for route in filter(lambda route: "/guest/" in route, RELEASED):
        assert now[route] == RELEASED[route]


@pytest.mark.parametrize("changes", [{}, {"otaku": {"path": "cyberadept"}}], ids=["decker", "otaku"])
def test_the_figures_of_every_workshop_form_are_declared(campaign, gm, changes):
    campaign.db.execute("PRAGMA synchronous = OFF")
    wren = Customer(campaign, ("Armor", 4), **changes)
    chance, forms = random.Random(1), list(form_index.forms().values())
    for turn, kind in enumerate(forms * 3):
        working = Working(dice_from(turn))
        with contextlib.suppress(Problem):
            form = at_random(kind, summary.belongings(wren.workshop.current()), chance)
            if isinstance(form, Order):
                assert_fits(wren.workshop.give(form, working, allow=True).as_json(), FormOutcome)
            else:
                form.calculate(working)
                assert_fits(Outcome("", working, []).as_json(), FormOutcome)
        if turn % 10 == 0:
            assert_fits(gm.get("/api/workshop").json(), WorkshopState)


@pytest.mark.filterwarnings("error")
def test_an_answer_that_does_not_fit_its_type_is_sent_as_it_is(gm, monkeypatch):
    odd = {"name": None, "paydata": "3", "runs": [{"ended": True}], "undeclared": [1.0]}
    monkeypatch.setattr(views, "campaign", lambda store: odd)
    assert gm.get("/api/campaign").text == json.dumps(odd, separators=(",", ":"))


def test_the_api_page_leads_from_a_route_to_the_fields_of_its_reply(gm):
    page = gm.get("/api").text
    assert 'Reply: [<a href="#SeatedDeck">SeatedDeck</a>]' in page
    assert "The scenario that is on its way there." in page
    assert set(re.findall(r'href="#(\w+)"', page)) == set(re.findall(r'class="route" id="(\w+)"', page))
