"""Writes what a run has kept on the campaign's sheets, from a table of the game's words.

    Settlement(
        Decker,
        tracks=[Track(say.TOOK_WOUNDS, "wounds", began="wounds", unsaid=0)],
        marks=[Mark(say.IS_BRICKED, "bricked")],
    )

A run keeps a phrase with `Thing.keep(word, ...)`, which puts the thing's name after the word. For an alert
that dies down with game time, subclass this and give `alarms` and `tally`.
"""

import sys
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from jackpoint.games import sheet_counters
from jackpoint.games.campaign_rules import Phrase, Scar, SettlementRules
from jackpoint.games.sheet_counters import Bounds, Change
from jackpoint.games.sheet_rules import Json
from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_rules import loader
from jackpoint_rules.state import restore


class Track(NamedTuple):
    """A number on the decker's sheet, which `decker.keep(word, amount)` changes within its field's bounds."""

    word: int
    key: str
    """Such as `wounds`, or `deck.damage`."""
    began: str = ""
    """The field of the run's decker that starts as the sheet has it. The amount is then how it ends, and
    the sheet gets the difference, so that what the GM has changed meanwhile stands. Otherwise it is added."""
    unsaid: int | None = None
    """How it ends in a run that keeps no such phrase, if that is not as it began."""
    place: int = 0
    """Which of the amounts, if the phrase has several."""


class Mark(NamedTuple):
    """A value that `host.keep(word)` leaves on that system, or `thing.keep(word, host.name)` on a part."""

    word: int
    key: str
    value: Any = True


class Settlement(SettlementRules):
    def __init__(self, decker: type[Any], tracks: Sequence[Track] = (), marks: Sequence[Mark] = ()) -> None:
        self.model, self.tracks, self.marks = decker, tracks, marks

    def mark(self, sheet: Json, kept: Sequence[Phrase], played: ScenarioFile) -> list[Change]:
        return sheet_counters.add(sheet, self._changes(kept, played), self._bounds)

    def unmark(self, sheet: Json, marked: list[Change]) -> None:
        sheet_counters.add(sheet, marked, self._bounds)

    def scars(self, kept: Sequence[Phrase]) -> Iterator[Scar]:
        for word, *named in kept:
            for mark in self.marks:
                if mark.word == word and named:
                    system, part = (named[1], named[0]) if named[1:] else (named[0], "")
                    yield Scar(system, part, mark.key, mark.value)

    def _changes(self, kept: Sequence[Phrase], played: ScenarioFile) -> Iterator[Change]:
        first = restore(loader.module(f"jackpoint_rules.{played.ruleset}"), played, played.section(0)).decker
        for track in self.tracks:
            said = [phrase[2 + track.place] for phrase in kept if phrase[0] == track.word]
            if (end := said[-1] if said else track.unsaid) is None:
                continue
            if amount := end - getattr(first, track.began) if track.began else sum(said):
                yield track.key.split("."), amount

    def _bounds(self, keys: list[str]) -> Bounds:
        model = self.model
        for key in keys[:-1]:
            model = model.model_fields[key].annotation
        field = model.model_json_schema()["properties"][keys[-1]]
        highest = field.get("maximum", field.get("exclusiveMaximum", sys.maxsize) - 1)
        return Bounds(field.get("default", 0), field.get("minimum", 0), highest)
