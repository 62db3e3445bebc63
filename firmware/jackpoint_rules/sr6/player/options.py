"""What the player picks after a verb: a setting, an attribute, a program, a level or another thing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import conditions, persona
from jackpoint_rules.sr6.core.action import AIMED
from jackpoint_rules.sr6.operations import devices, own_deck
from jackpoint_rules.sr6.player import offers
from jackpoint_rules.sr6.words import labels, resonance, sheet, software, stats, verbs
from jackpoint_rules.story.places import ALTERS_DATA, VERB

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr6.core.action import Action
    from jackpoint_rules.sr6.state import Run, Thing


_MOST_BONUS: Final = 4  # points, on one attribute of a living persona
_IN_SHORT: Final = (stats.ATTACK, stats.SLEAZE, labels.SHORT_FOR_DATA_PROCESSING, stats.FIREWALL)
_ON_DEVICES: Final = (
    verbs.CONTROL_DEVICE,
    verbs.SPOOF_COMMAND,
    verbs.FALSIFY,
    resonance.PUPPETEER,
    resonance.EDITOR,
)


def listed(run: Run, action: Action, thing: Thing) -> list[tuple[int, Phrase]]:
    """Each option's number, and its label."""
    word, decker = action.named, run.decker
    if action.traits & AIMED:
        return list(enumerate((words.NAME, each.name) for each in offers.things(run, word, thing)))
    if word in _ON_DEVICES and thing.kind == sheet.DEVICE:
        return _settings(run, word, thing)
    if word == verbs.RECONFIGURE:
        return _arrangements(run)
    if word in (verbs.PROGRAMS, verbs.CRASH_PROGRAM, resonance.EMULATE):
        return _programs(run, word, thing)
    if word == verbs.SWITCH_MODE:
        lacks = stats.COLD_SIM if decker.options & marks.TECHNOMANCER else 0
        return [(n, (mode,)) for n, mode in enumerate(stats.MODES) if mode not in (decker.mode, lacks)]
    if word == resonance.EDITOR:
        return [(deed, (deed,)) for deed in (verbs.COPY, verbs.ALTER, verbs.ERASE)]
    if word == resonance.DROP_FORM:
        return list(enumerate((condition[marks.SOURCE],) for _, condition in conditions.sustained(run)))
    if word in resonance.SPRITES:
        usual = persona.stat(run, decker, stats.RESONANCE)
        levels = list(range(usual - 1, 0, -1)) + list(range(usual, 2 * usual + 1))
        return [(level, (labels.AT_LEVEL, level)) for level in levels]
    found: Sequence[int] = stats.MATRIX_ATTRIBUTES
    if word == verbs.SET_BOMB:
        found = labels.BOMB_SPARES, labels.BOMB_ERASES
    elif word == verbs.WAIT:
        found = tuple(marks.WAITS)
    return list(enumerate((each,) for each in found))


def _settings(run: Run, word: int, device: Thing) -> list[tuple[int, Phrase]]:
    falsifies = word in (verbs.FALSIFY, resonance.EDITOR)
    found: list[tuple[int, Phrase]] = [
        (index + 1, (kit.VERB, setting[VERB]))
        for index, setting in enumerate(devices.settings(run, device))
        if index != device.position and bool(setting[ALTERS_DATA]) == falsifies
    ]
    return found + [(0, (labels.SOMETHING_ELSE,))]


def _programs(run: Run, word: int, thing: Thing) -> list[tuple[int, Phrase]]:
    held = run.decker.carried if word == verbs.PROGRAMS else thing.programs
    if word == resonance.EMULATE:
        held = ~persona.shift(thing, resonance.EMULATE)
    return [(place, (program,)) for place, program in enumerate(software.PROGRAMS) if held >> place & 1]


def _arrangements(run: Run) -> list[tuple[int, Phrase]]:
    decker, count = run.decker, own_deck.ATTRIBUTES
    ratings, is_living = decker.ratings, decker.options & marks.TECHNOMANCER
    first = 2 * any(thing.access > thing.admitted for thing in run.things)  # Attack and Sleaze are frozen
    found: list[tuple[int, Phrase]] = []
    stored = list(decker.stored)
    if stored and persona.runs(decker, software.CONFIGURATOR) and stored[:first] == list(ratings[:first]):
        found.append((own_deck.LOAD_STORED, (labels.STORED,) + tuple(stored)))
    for one in range(first, count):
        for other in range(first, count):
            names = (_IN_SHORT[one],), (_IN_SHORT[other],)
            if is_living and one != other and _can_move(run, one, other):
                found.append((count * one + other, (labels.MOVE_POINT,) + names))
            elif not is_living and one < other and 0 != ratings[one] != ratings[other] != 0:
                found.append((count * one + other, (labels.SWAP,) + names))
    return found


def _can_move(run: Run, one: int, other: int) -> bool:
    ratings = run.decker.ratings
    source, base = [persona.stat(run, run.decker, stats.LIVING_BASES[each]) for each in (one, other)]
    return ratings[one] > source and ratings[other] - base < min(_MOST_BONUS, (base + 1) // 2)
