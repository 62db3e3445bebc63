"""Serves the writing page and its HTTP API."""

import base64
import dataclasses

from anyascii import anyascii
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from jackpoint.console import games
from jackpoint.console.pacing import paced
from jackpoint.console.pages import TheTable, render
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.console.responses.writing import GameGuide, MapHost, OpenedDraft, Preview, Proof
from jackpoint.console.writing import drafts, preview
from jackpoint.console.writing.drafts import Draft
from jackpoint.games import scenario, titles
from jackpoint.games.story import guide
from jackpoint.games.story.sheets import MOST_GOALS, Goal, Trigger, When
from jackpoint_rules.story import marks

router = APIRouter(route_class=TypedRoute)

_REPORTED = ("found", "entered", "got", "read", "edited", "erased", "watched", "met", "crashed", "step")
_LONGEST_TEXT = 20_000  # more than any field takes, so that a text which is too long can still be seen


class Previewed(BaseModel):
    ruleset: str = scenario.DEFAULT_RULESET
    title: str = Field("", max_length=200)
    short_name: str = Field("", max_length=200)
    """The title as a proof's `short_names` has it. Without that, a long one is cut."""
    job: str = Field("", max_length=200)
    """The scenario's name, for a briefing or a debrief."""
    is_file: bool = False
    text: str = Field("", max_length=_LONGEST_TEXT)
    caret: int = Field(0, ge=0)
    goals: list[Goal] = Field([], max_length=MOST_GOALS)


@router.get("/write", include_in_schema=False)
async def page(request: Request) -> Response:
    return render(request, "writing/page.html")


@router.get("/api/writing/guide")
async def game_guide(ruleset: str, table: TheTable) -> GameGuide:
    """Where a game's scenario keeps its story, and what its goals and triggers can say."""
    start = drafts.starter(ruleset)
    ruleset = start["ruleset"]
    known, can = guide.of(ruleset), scenario.model_of(ruleset).model_construct(**start).story_abilities()
    needs = {"alert": can.alerts, "unnoticed": can.alerts, "untraced": can.traces, "reveal": can.reveals}
    needs |= {"turn": can.turns, "countdown": can.turns}
    needs["call_off"] = can.turns
    if can.facts is not None:
        needs |= {key: getattr(marks, key.upper()) in can.facts for key in _REPORTED}
    game = games.described(table.campaign, ruleset)
    conditions = Goal.model_fields | When.model_fields
    return {
        "ruleset": ruleset,
        "game": titles.title(ruleset),
        "parts": [dataclasses.asdict(part) for part in known.parts],
        "start": start,
        "uses_map": bool(game["sheets"]),
        "sheets": game["sheets"],
        "generator": game["generator"],
        "conditions": [
            key for key in conditions if needs.get(key, key not in ("text", "optional", "system"))
        ],
        "effects": [key for key in Trigger.model_fields if needs.get(key, key not in ("when", "system"))],
        "alerts": list(can.alerts),
    }


@router.get("/api/writing/draft")
async def open_draft(
    table: TheTable, name: str | None = None, ruleset: str = scenario.DEFAULT_RULESET
) -> OpenedDraft:
    """A scenario with the map's hosts written out, or with no `name` a new one that can be played at once."""
    return drafts.opened(table.campaign, name) if name else drafts.new(table.campaign, ruleset)


@router.put("/api/writing/draft")
async def save_draft(
    draft: Draft, table: TheTable, replacing: str | None = None, revision: str | None = None
) -> OpenedDraft:
    """Save a draft, and those of the map's hosts that it has `changed`, all or none."""
    name = drafts.save(table.campaign, draft, replacing, revision)
    table.changed()
    return drafts.opened(table.campaign, name)


@router.get("/api/writing/host")
async def map_host(name: str, table: TheTable) -> MapHost:
    """A host of the map, to be shared by a draft."""
    return drafts.map_host(table.campaign, name)


@router.post("/api/writing/proof")
async def proofread(draft: Draft, table: TheTable, replacing: str | None = None) -> Proof:
    """A draft's mistakes, each with its place. Nothing is saved."""
    return drafts.proofread(table.campaign, draft, replacing)


@router.post("/api/writing/consequences")
async def consequences_of_saving(draft: Draft, table: TheTable, replacing: str | None = None) -> list[str]:
    """What saving a draft would break or erase elsewhere, in sentences. Nothing is saved."""
    told = drafts.effects_elsewhere(table.campaign, draft, replacing)
    return [line for line in await paced(told) if line]


@router.post("/api/writing/preview")
async def preview_text(asked: Previewed) -> Preview:
    """A `text`, or else the checklist of these `goals`, as a deck shows it, page by page."""
    title = preview.heading(asked.short_name or asked.title)
    shortened = title if title != anyascii(" ".join(asked.title.split())) else ""
    if asked.goals:
        screens, at = preview.of_goals(asked.ruleset, asked.goals), 0
    else:
        # No menu has room for a file's name in full, so its text begins with that.
        lead = f"{asked.title}\n\n" if asked.is_file and shortened and asked.text.strip() else ""
        screens = preview.of_text(asked.ruleset, title, lead + asked.text, preview.heading(asked.job))
        at = preview.page_at(lead + asked.text, len(lead) + asked.caret, title)
    return {
        "pages": [{"pixels": base64.b64encode(each.pixels).decode(), "text": str(each)} for each in screens],
        "at": at,
        "shortened": shortened,
    }
