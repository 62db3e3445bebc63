"""Declares the campaign: its runs and what they left behind, and game time."""

from typing import Literal, NotRequired

from jackpoint.console.responses.typed import Shape


class RunEffect(Shape):
    """Something that a run left behind."""

    journal: str
    """The run's id, a dot, and its epoch."""
    title: str
    """The scenario's name."""
    text: str
    paydata: int


class CampaignNotice(Shape):
    id: int
    at: str
    """When it was posted, in UTC."""
    text: str
    detail: str
    """More to read, such as a deck's traceback."""
    journal: str
    """The epoch whose log shows the matter, if there is one."""


class JournalEntry(Shape):
    """A run's present epoch. An undo or a move begins a new one."""

    name: str
    """The run's id, a dot, and its epoch."""
    deck: str
    """The id of the deck that holds it."""
    digest: str
    """Identifies the scenario as it was sent to the deck."""
    title: str
    started: str
    """In UTC."""
    length: int
    """How many records have arrived."""
    ended: int
    """1 or 0."""
    accepted: int
    """1, or 0 for a run that was started on the deck alone and does not count yet."""
    parent: str
    """The epoch that this one goes on from, if any."""
    base: int
    """The last record that it shares with its parent."""
    stamp: str
    """Of two epochs, the one whose stamp sorts later wins."""
    present: int
    """1: no later epoch has replaced it."""


class CampaignSummary(Shape):
    id: str
    folder: str
    name: str
    scenarios: list[str]
    paydata: int
    """The points that all accepted runs have taken."""
    nuyen: int
    """What those points are worth."""
    ledger: list[RunEffect]
    """The latest, newest first, as are `notices` and `runs`."""
    notices: list[CampaignNotice]
    runs: list[JournalEntry]


class HeldPaydata(Shape):
    name: str
    """The decker's."""
    points: int


class Alarm(Shape):
    name: str
    """The system's."""
    tally: int
    """What is left of its security tally."""
    left: NotRequired[str]
    """What the system still has, in words, in a game whose `tally` counts something else."""


class GameTime(Shape):
    date: str
    """Such as `2061-01-01 00:00`."""
    paydata: list[HeldPaydata]
    alarms: list[Alarm]


class PastRun(Shape):
    name: str
    """The run's id, a dot, and its epoch."""
    title: str
    started: str
    """In UTC."""
    status: Literal["not accepted", "ended", "under way"]
    decker: str | None
    """The campaign's decker whose sheet it changed."""
    date: str | None
    """The game's date, once the run has ended and counts."""
    effects: list[str]
    """What it left behind."""
