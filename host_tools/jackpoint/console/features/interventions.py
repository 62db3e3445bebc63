"""Serves the GM's part in a run, over HTTP."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Body, Query
from pydantic import StrictInt, StringConstraints

from jackpoint.base.errors import Problem
from jackpoint.campaign.outbox import Outcome
from jackpoint.console import views
from jackpoint.console.pages import TheTable
from jackpoint.console.responses.table import Choices, LogLine
from jackpoint.console.responses.typed import Shape, TypedRoute
from jackpoint.table import hosts, interventions, log, revisions
from jackpoint.table.mirror import Mirror
from jackpoint.table.seat import Seat

router = APIRouter(prefix="/api/decks/{number}", route_class=TypedRoute)

Step = Annotated[str, StringConstraints(max_length=1000)]
Revision = Annotated[
    str | None, Query(description="The run's `name`, a colon and its `length`, as seen. If stale, 409.")
]

_RECORDS = 1 << 30
_PATIENCE_SECONDS = 10
_LOOK_SECONDS = 0.02


class Sent(Shape):
    applied: bool
    """The deck has taken it. If not, it is kept until the deck is back."""


class MenuReached(Shape):
    menu: Choices


class UndoPreview(Shape):
    record: int
    """The first that would be taken back."""
    log: list[LogLine]
    revision: str
    """Send it with the undo, which is then refused if it would take back more than this."""


async def _wait_for_deck(seat: Seat, done: Callable[[], object]) -> None:
    """Waits until `done`, but not for a deck that is away: that gets the request when it comes back."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while seat.channel.up and not done():
                await asyncio.sleep(_LOOK_SECONDS)
    seat.changes += 1


def _menu(seat: Seat, path: list[int]) -> Choices:
    return views.menu(interventions.playing(seat.run), interventions.menu(seat, path))


@router.get("/choices")
async def choices(
    number: int, table: TheTable, path: Annotated[list[int] | None, Query(max_length=8)] = None
) -> Choices:
    """One level of what the GM may do: `rows` that open a menu or are commands, or else a `dial` to set."""
    return _menu(table.place(number).seat, path or [])


@router.post("/commands")
async def command(
    number: int,
    path: Annotated[list[StrictInt | Step], Body(embed=True, min_length=1, max_length=9)],
    table: TheTable,
    revision: Revision = None,
) -> Sent:
    """Send a row's `path`, or a dial's path and then its value. Unless `applied`, it waits for the deck."""
    seat = table.place(number).seat
    mirror = interventions.playing(seat.run)
    revisions.check_command(table.campaign, mirror.name, path, revision)
    steps = interventions.checked(seat, path)
    if isinstance(steps[-1], str) and hosts.is_their_menu(mirror, steps[:-1]):
        steps[-1] = hosts.bring(seat, mirror, steps[-1])
        if not (await _handed_over(seat, mirror))["applied"]:
            raise Problem("The host is on its way to the deck. Choose it again once it is there.")
    sent = seat.command(steps)

    def ended() -> Outcome | None:
        found = table.campaign.outbox.outcome(sent)
        return found if found and found.outcome != "waiting" else None

    def is_settled() -> bool:
        """The deck says that it has taken a command before it sends the record, which an undo needs."""
        found = ended()
        return bool(found and (found.outcome != "applied" or not seat.awaits_record(mirror.name, sent)))

    await _wait_for_deck(seat, is_settled)
    if (found := ended()) and found.outcome != "applied":
        raise Problem(f"The deck did not take it: {found.reason}")
    return {"applied": bool(found)}


@router.post("/do")
async def do(
    number: int,
    table: TheTable,
    steps: Annotated[list[Step], Body(max_length=80)],
    answer: Annotated[bool, Body()] = False,
    revision: Revision = None,
) -> Sent | MenuReached:
    """Pick lines by their labels, as `["Wound", "Stun", "3"]`, or with `answer` reply to the deck's question.

    Steps that stop short of a command give the `menu` that they reach.
    """
    seat = table.place(number).seat
    path, whole = interventions.follow(seat, steps, answer)
    if whole:
        return await command(number, path, table, revision)
    return {"menu": _menu(seat, [int(step) for step in path])}


@router.get("/undo")
async def undo_preview(
    number: int, table: TheTable, record: Annotated[int | None, Query(ge=1, lt=_RECORDS)] = None
) -> UndoPreview:
    """What an undo would take back: its first `record`, and the `log` from there on."""
    mirror = interventions.playing(table.place(number).seat.run)
    record = record or interventions.last_action(mirror)
    lines = log.lines(mirror.journals.records(mirror.name, record - 1), mirror.text)
    return {
        "record": record,
        "log": views.log_lines(lines),
        "revision": revisions.of(mirror.name, mirror.length),
    }


@router.post("/undo")
async def undo(
    number: int,
    table: TheTable,
    keep_dice: Annotated[bool, Body()] = False,
    record: Annotated[int | None, Body(ge=1, lt=_RECORDS)] = None,
    revision: Revision = None,
) -> Sent:
    """Take back the last action, or `record` and all after it. With `keep_dice`, the faces come again."""
    seat = table.place(number).seat
    before = interventions.playing(seat.run)
    revisions.check_history(table.campaign, before.name, revision)
    seat.rewind((record or interventions.last_action(before)) - 1, keep_dice)
    return await _handed_over(seat, before)


async def _handed_over(seat: Seat, before: Mirror) -> Sent:
    await _wait_for_deck(seat, lambda: seat.run and not seat.pending)
    if not seat.pending and seat.playing == before.name:
        raise Problem(seat.notice or "the deck did not take it")
    return {"applied": not seat.pending}
