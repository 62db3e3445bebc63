"""Declares what the writing page is told: drafts, their mistakes, their preview and their trial runs."""

from typing import Annotated, Any

from pydantic import Field

from jackpoint.console.responses.games import Generator, KeptSheets
from jackpoint.console.responses.hosts import HostSheet
from jackpoint.console.responses.table import LogLine, Run
from jackpoint.console.responses.typed import Shape

DraftSheet = Annotated[
    dict[str, Any],
    Field(description="Free-form: the game's own sheet, as `/api/schemas/{kind}` describes for its ruleset."),
]
Parts = Annotated[
    list[
        Annotated[dict[str, Any], Field(description="Free-form: a list in the scenario, and what it holds.")]
    ],
    Field(description="Where the scenario keeps its places, files, devices and foes."),
]


class GameGuide(Shape):
    ruleset: str
    game: str
    parts: Parts
    start: DraftSheet
    uses_map: bool
    """Its scenarios can take a decker and hosts from the campaign."""
    sheets: KeptSheets | None
    generator: Generator | None
    conditions: list[str]
    """The keys that a goal or a trigger's `when` can have in this game."""
    effects: list[str]
    """The keys of what a trigger can do."""
    alerts: list[str]


class MapHost(Shape):
    name: str
    revision: str
    used_by: list[str]
    """The scenarios that take it from the map."""
    sheet: HostSheet


class OpenedDraft(Shape):
    name: str | None
    """What it is saved under, unless it is new."""
    revision: str | None
    sheet: DraftSheet
    shared: Annotated[list[MapHost], Field(description="Those of its systems that belong to the map.")]


class PlacedMistake(Shape):
    place: list[str | int]
    """The keys and indexes that lead to it, counting from 0."""
    message: str


class Proof(Shape):
    mistakes: list[PlacedMistake]
    warnings: list[str]
    """Why it cannot be played, though it can be saved."""
    short_names: dict[str, str]
    """Each name that a deck spells otherwise, with that spelling."""


class PreviewPage(Shape):
    pixels: str
    """The display's memory, in Base64."""
    text: str


class Preview(Shape):
    pages: list[PreviewPage]
    at: int
    """The page that the caret is on, from 0."""
    shortened: str
    """The title as the deck has it, if that is shorter."""


class StartedTrial(Shape):
    key: str
    """Names it in the other routes. It ends when its socket closes, or if none opens."""


class TrialNews(Shape):
    run: Run
    log: list[LogLine]
    """The lines that are new since the last message."""
