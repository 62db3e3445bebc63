"""Finds a verb's row, and answers what the row alone cannot: its cost, and whom it is rolled against."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import table_finder
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.core.action import MAJOR, MINOR
from jackpoint_rules.sr6.words import resonance, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.core.action import Action
    from jackpoint_rules.sr6.state import Run, Thing


_table_for = table_finder("jackpoint_rules.sr6.tables", "named")


def row(run: Run, word: int) -> Action:
    for each in _table_for(word).TABLE:
        if each.named == word:
            found: Action = each
            break
    return found


def cost(run: Run, action: Action, thing: Thing) -> int:
    decker = run.decker
    if action.named == resonance.REGISTER:
        return thing.rating * marks.HOUR
    if action.named not in (verbs.SCAN, verbs.STUDY):
        return action.takes
    if run.house & marks.PERCEPTION_MINOR_IN_VR:
        return MAJOR if decker.mode == stats.AR else MINOR
    return MINOR if decker.options & (marks.HAS_DECK | marks.CYBERJACK | marks.TECHNOMANCER) else MAJOR


def is_open(word: int, thing: Thing) -> bool:
    """Whether it takes neither access nor a test: a broadcast file, or a device that already obeys."""
    if word == verbs.COPY:
        return bool(thing.marks & marks.BROADCAST)
    return bool(word in (verbs.CONTROL_DEVICE, verbs.WATCH) and thing.marks & marks.CONTROLLED)


def needs_roll(run: Run, action: Action, thing: Thing) -> bool:
    word = action.named
    if word == verbs.JACK_OUT:
        return bool(persona.lockers(run))
    permitted = word == verbs.JUMP_IN and persona.network(run, thing).admitted
    return bool(action.rolled) and not (permitted or is_open(word, thing))


def opponents(run: Run, word: int, thing: Thing) -> list[Thing]:
    """Most verbs are against what they were picked on. These are picked on the decker."""
    if word == verbs.JACK_OUT:
        return persona.lockers(run)
    if word == verbs.HIDE:
        return persona.watchers(run)[:1]
    return persona.watchers(run) if word == resonance.STATIC_BOMB else [thing]


def verb_behind(word: int, option: int) -> int:
    """Editor on a file has the deed as its option."""
    return option if word == resonance.EDITOR and option in verbs.EDITS else word
