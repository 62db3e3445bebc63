"""States what a game tells the story about its scenario: the things in it, and what the game can do."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from jackpoint.base import names
from jackpoint.games.story.sheets import Setting, Speaking, Workable
from jackpoint_rules.story.marks import DEVICE, FILE, FOE, PLACE, TRIGGER

__all__ = [
    "DEVICE",
    "FILE",
    "FOE",
    "PLACE",
    "Abilities",
    "Position",
    "Subject",
    "device",
    "foe",
    "place",
    "step",
]

_VERBS = {
    "open": "Open",
    "closed": "Close",
    "shut": "Close",
    "locked": "Lock",
    "unlocked": "Unlock",
    "on": "Switch on",
    "off": "Switch off",
    "armed": "Arm",
    "ringing": "Set off",
    "silent": "Silence",
    "silenced": "Silence",
    "looped": "Loop",
    "live": "Go live",
    "running": "Start",
    "stopped": "Stop",
    "up": "Raise",
    "down": "Lower",
}
_FALSIFYING = ("Loop", "Silence")


@dataclass(frozen=True)
class Abilities:
    """A goal or a trigger that needs one that the game lacks is refused."""

    turns: bool = False
    """Its state has a whole number `turn`, which only rises."""
    reveals: bool = False
    """It has `plot.reveal`."""
    alerts: Sequence[str] = ()
    """Its levels of alert, lowest first. It reports them, and has `plot.raise_alert`."""
    traces: bool = False
    """It reports a trace that reaches the decker."""
    hints: bool = False
    """It has `plot.hint`."""
    facts: Collection[int] | None = None
    """Those that it reports of a thing, such as `marks.GOT`, if not all. Any device can be set."""
    never: "Callable[[Subject, int], str]" = lambda subject, fact: ""
    """Why one of them cannot happen to this thing, in words that follow its name. Empty if it can."""
    also: Mapping[int, int] = field(default_factory=dict)
    """For a fact, one of the game's own that counts as the same."""
    begun: int = 0
    """A fact of its own, of the plot, that stands for turn 1. What `start` says is in no record."""


class Position(NamedTuple):
    """A device's setting, as `jackpoint_rules.story.places` lays one out."""

    name: str
    verb: str
    alters_data: bool
    lasts: bool
    drives: bool


@dataclass(eq=False)
class Subject:
    """Something that the story can be about."""

    kind: int
    sheet: object
    """The game's own model of it. `Plot.number` takes this, and gives its entry."""
    name: str
    within: "Subject | None" = None
    """Its place."""
    text: str = ""
    """A place's or a foe's description, a file's contents, a device's feed or a step's line."""
    notes: str = ""
    lead: Any = None
    """Plain data for the game's `plot.hint`, when a goal is about this."""
    positions: Sequence[Position] = ()
    output: str = ""
    answers: Sequence[str] = ()
    tally: int | None = None
    """Of a step."""
    wanted: bool = False
    """It needs an entry even if it has no text."""
    details: list[Any] = field(default_factory=list)
    """As `jackpoint_rules.story.places` has them. A game gives only a place's."""
    start: int = 0
    """Its number in `places.MARKS` as a run starts. What a campaign remembers is put here."""

    @property
    def has_story(self) -> bool:
        return bool(self.wanted or self.text or self.positions or self.answers)


def _verb(device: str, setting: str, others: Sequence[str]) -> str:
    key, device = names.key(setting), names.key(device)
    if key == "off" and ("alarm" in device or "ringing" in map(names.key, others)):
        return "Silence"
    if key in _VERBS:
        return _VERBS[key]
    verb = f"{'Call to' if 'lift' in device or 'elevator' in device else 'Set to'} {setting}"
    return verb if len(verb) <= 20 else setting


def positions(name: str, settings: Sequence[Setting], lasts: bool, output_when: str | None) -> list[Position]:
    found = []
    for index, each in enumerate(settings):
        usual = _verb(name, each.name, [other.name for other in settings])
        edits = each.operation == "edit" if each.operation else usual in _FALSIFYING
        drives = names.key(each.name) == names.key(output_when) if output_when else index > 0
        stays = lasts if each.lasts is None else each.lasts
        found.append(Position(each.name, each.verb or usual, edits, stays, drives))
    return found


def place(sheet: Any, within: Subject | None = None, wanted: bool = False) -> Subject:
    """The sheet has a `name`, a `description`, `notes` and an `emblem`."""
    chosen = [sheet.emblem] if sheet.emblem else []
    found = Subject(PLACE, sheet, sheet.name, within, sheet.description, sheet.notes, details=chosen)
    found.wanted = wanted or bool(chosen)
    return found


def device(sheet: Workable, name: str, within: Subject | None, **more: Any) -> Subject:
    settings = positions(name, sheet.settings, sheet.lasts, sheet.output_when)
    return Subject(DEVICE, sheet, name, within, sheet.feed, positions=settings, **more)


def foe(sheet: Speaking, name: str, within: Subject | None, **more: Any) -> Subject:
    text = " ".join(filter(None, (sheet.description.strip(), sheet.says and f'"{sheet.says.strip()}"')))
    return Subject(FOE, sheet, name, within, text, answers=sheet.answers, **more)


def step(sheet: object, tally: int, within: Subject, message: str, notes: str) -> Subject:
    """It fires when the game reports `marks.STEP` of its place, with this tally."""
    return Subject(TRIGGER, sheet, f"step {tally} of {within.name}", within, message, notes, tally=tally)
