"""Serves the workshop page, its HTTP API, and the printable deck sheet."""

from dataclasses import asdict
from typing import Any, cast

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.two_wordings import for_a_page
from jackpoint.campaign.store import Campaign
from jackpoint.campaign.workshop import Outcome, Workshop
from jackpoint.console import views
from jackpoint.console.pacing import paced
from jackpoint.console.pages import Tab, TheTable, render
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.console.responses.workshop import Undone, WorkshopState
from jackpoint.console.responses.workshop_forms import FormField, FormOutcome, FormProblem, WorkshopForm
from jackpoint.games.sr3.workshop import form_index, printout, summary
from jackpoint.games.sr3.workshop.forms import Calculation, Form, Successes
from jackpoint.games.sr3.workshop.shop import Order
from jackpoint.games.sr3.workshop.working import Working, dice_from
from jackpoint.table.seat import Seat

router = APIRouter(route_class=TypedRoute)


def _has_a_use(campaign: Campaign) -> bool:
    return campaign.ruleset == campaign.deckers.ruleset or bool(campaign.deckers.names())


TAB = Tab(50, "Workshop", "/workshop", is_wanted=_has_a_use)

_HISTORY, _LEDGER = 30, 500
_SHEET_POLICY = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}


class Filled(BaseModel):
    form: str
    values: dict[str, Any] = Field({}, max_length=64)
    decker: str | None = None
    rolled: Successes = Field([])
    allow: bool = False

    def read(self) -> Form:
        return names.look_up(self.form, form_index.forms(), "form").filled(self.values)


@router.get("/workshop", include_in_schema=False)
async def page(request: Request, table: TheTable) -> Response:
    return render(request, "workshop.html", deckers=table.campaign.deckers.names())


@router.get("/workshop/sheet", include_in_schema=False)
async def sheet(table: TheTable, decker: str | None = None) -> Response:
    return HTMLResponse(printout.page(Workshop(table.campaign, decker).current()), headers=_SHEET_POLICY)


@router.get("/api/workshop/forms")
async def forms() -> list[WorkshopForm]:
    """Every calculation and order of the workshop, with its fields."""
    return await paced(
        {
            "form": form.command,
            "button": form.button or form.command.replace("-", " ").capitalize(),
            "section": section,
            "help": form_index.help_for(form),
            "order": issubclass(form, Order),
            "for_otaku": getattr(form, "for_otaku", None),
            "subject": form.subject,
            "fields": [cast(FormField, asdict(blank)) for blank in form_index.blanks(form)],
        }
        for section, found in form_index.sections().items()
        for form in found
    )


def _held(seat: Seat) -> str:
    """The digest of the scenario that the deck has, or is being sent."""
    return seat.wanted.file().digest() if seat.wanted else seat.staged


@router.get("/api/workshop")
async def state(table: TheTable, decker: str | None = None) -> WorkshopState:
    """A decker's deck, programs, projects, ledger and history, and the decks that hold an older sheet."""
    workshop = Workshop(table.campaign, decker)
    # Taken first, so that a command at work meanwhile makes them stale and never the reverse.
    revisions = {"revision": workshop.revision(), "undo_revision": workshop.undo_revision()}
    shop = workshop.current()
    shown = workshop.shown(shop) | {
        "otaku": bool(shop.sheet.otaku),
        "deck": shop.sheet.deck.model_dump() | {"housing": shop.bench.housing},
        "outdated": [
            {"number": place.number, "deck": views.title(place), "scenario": name}
            for place in table.places.values()
            if (name := workshop.inputs.outdated(workshop.name, _held(place.seat)))
        ],
        "belongings": summary.belongings(shop),
        "presets": [
            {"form": command, **preset._asdict()}
            for command, form in form_index.forms().items()
            if issubclass(form, Order)
            for preset in form.presets(shop)
        ],
        "ledger": workshop.ledger()[-_LEDGER:],
        "history": workshop.history(_HISTORY),
        "undo": workshop.undoable(),
        "undo_warnings": workshop.undo_warnings(),
    }
    return cast(WorkshopState, shown | revisions)


def _outcome(outcome: Outcome[Any], **more: str) -> FormOutcome:
    return cast(FormOutcome, outcome.as_json() | more)


@router.post("/api/workshop/estimate")
async def estimate(filled: Filled, table: TheTable) -> FormOutcome | FormProblem:
    """A form's working and the rules that it breaks, or the `problem` with it. Nothing changes."""
    working = Working(None, filled.rolled)
    try:
        form = filled.read()
        if isinstance(form, Order):
            workshop = Workshop(table.campaign, filled.decker)
            revision = workshop.revision()
            return _outcome(workshop.estimate(form, working), revision=revision)
        assert isinstance(form, Calculation)
        form.calculate(working)
    except Problem as problem:
        return {"problem": for_a_page(problem)}
    return _outcome(Outcome("", working, []))


@router.post("/api/workshop/orders")
async def give(filled: Filled, table: TheTable, revision: str | None = None) -> FormOutcome:
    """Give an order: roll its dice, pay for it, and start its project. A stale `revision` is refused."""
    form = filled.read()
    if not isinstance(form, Order):
        raise Problem(f"{form.command} is a calculation, not an order")
    working = Working(dice_from(None), filled.rolled)
    outcome = Workshop(table.campaign, filled.decker).give(form, working, filled.allow, revision)
    table.changed()
    return _outcome(outcome)


@router.post("/api/workshop/undo")
async def undo(table: TheTable, decker: str | None = None, revision: str | None = None) -> Undone:
    """Take back a decker's last order and all that came of it. `revision` is the `undo_revision` seen."""
    workshop = Workshop(table.campaign, decker)
    with table.campaign.db:
        warnings, title = workshop.undo_warnings(), workshop.undo(revision)
    table.changed()
    return {"undone": title, "warnings": warnings}
