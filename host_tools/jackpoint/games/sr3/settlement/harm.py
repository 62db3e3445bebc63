"""Writes a run's wounds, burnt chips, ruined programs and worms on the decker's sheet, and takes them off."""

import copy
import sys
from collections.abc import Iterator, Sequence

from jackpoint.base import edits
from jackpoint.games import sheet_counters
from jackpoint.games.campaign_rules import Json, Phrase
from jackpoint.games.sheet_counters import Bounds, Change
from jackpoint.games.sr3 import vocabulary
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import haul, ops, satlink

_MOST_WORMS = 6
_WORST_WOUND = marks.BOXES - 1  # by the next run, the decker is at least awake

Undo = tuple[list[Change], list[edits.Edit]]
"""Campaigns store this."""


def mark(sheet: Json, kept: Sequence[Phrase], start: Json) -> Undo:
    """`start` is the decker's state as the run began."""
    return sheet_counters.add(sheet, _changes(kept, start), _bounds), _damage_lists(sheet, kept)


def unmark(sheet: Json, undo: Undo) -> None:
    changes, damaged = undo
    sheet_counters.add(sheet, changes, _bounds)
    edits.take_back(sheet, damaged)


def _changes(kept: Sequence[Phrase], start: Json) -> Iterator[Change]:
    """Differences from the start of the run, so that what the GM has changed since then stands."""
    for phrase in kept:
        match phrase:
            case [ops.TOOK_WOUNDS, stun, physical]:
                yield ["stun"], stun - start.get("stun", 0)
                yield ["physical"], physical - start.get("physical", 0)
            case [haul.BURNT_MPCP, points]:
                yield ["deck", "mpcp"], -points


def _bounds(keys: list[str]) -> Bounds:
    return Bounds(0, 0, _WORST_WOUND) if len(keys) == 1 else Bounds(0, 1, sys.maxsize)


def _damage_lists(sheet: Json, kept: Sequence[Phrase]) -> list[edits.Edit]:
    """Ruined programs, outdated Black Boxes and worms."""
    before = copy.deepcopy(sheet)
    for phrase in kept:
        programs = sheet.get("programs", [])
        match phrase:
            case [haul.RUINED, [word], rating]:
                words = vocabulary.programs()
                sheet["programs"] = [p for p in programs if (words[p["name"]], p["rating"]) != (word, rating)]
            case [satlink.LOST_BOX, [word]]:
                for box in programs:
                    if vocabulary.constellations().get(box.get("constellation")) == word:
                        box["obsolete"] = True
            case [haul.INFECTED, [word], rating]:
                worm = {"type": vocabulary.keyword(word, vocabulary.worms()), "rating": rating}
                sheet["worms"] = [*sheet.get("worms", ()), worm][:_MOST_WORMS]
    return list(edits.between(before, sheet))
