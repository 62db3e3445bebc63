"""What the decker does with their own gear and icon."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import conditions, persona
from jackpoint_rules.sr6.words import news, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


ATTRIBUTES: Final = 4
"""An option of Reconfigure is this many times one attribute's place, and another's."""
LOAD_STORED: Final = ATTRIBUTES * ATTRIBUTES
_SWITCHES: Final = {verbs.AUTO_END: marks.BY_HAND, verbs.OFFER_EDGE: marks.NO_OFFERS}


def reconfigure(run: Run, _: Thing, option: int, net: int) -> None:
    """The Configurator keeps the arrangement that it replaces."""
    decker, (one, other) = run.decker, divmod(option, ATTRIBUTES)
    ratings = list(decker.ratings)
    if option == LOAD_STORED:
        ratings, decker.stored = list(decker.stored) + ratings[ATTRIBUTES:], ratings[:ATTRIBUTES]
    elif decker.options & marks.TECHNOMANCER:
        ratings[one] -= 1
        ratings[other] += 1
    else:
        ratings[one], ratings[other] = ratings[other], ratings[one]
    decker.ratings = ratings
    run.say(SEEN, news.EXAMINED, decker.name, *ratings[:ATTRIBUTES])


def free_slots(run: Run) -> int:
    decker = run.decker
    slots = stats.DATA_PROCESSING if run.house & marks.SLOTS_BY_DATA_PROCESSING else stats.SLOTS
    running = sum(decker.programs >> place & 1 for place in range(len(software.PROGRAMS)))
    return persona.stat(run, decker, slots) + 2 * persona.runs(decker, software.VIRTUAL_MACHINE) - running


def switch_program(run: Run, decker: Thing, option: int, net: int) -> None:
    if persona.runs(decker, software.BABY_MONITOR):
        run.decker.checked_overwatch = decker.overwatch
    decker.programs ^= 1 << option
    run.say(
        SEEN, news.STARTED if decker.programs >> option & 1 else news.STOPPED, (software.PROGRAMS[option],)
    )


def switch_mode(run: Run, _: Thing, option: int, net: int) -> None:
    run.decker.mode = stats.MODES[option]
    run.say(SEEN | CUE, news.DOES, run.decker.name, (run.decker.mode,))


def run_silent(run: Run, decker: Thing, option: int, net: int) -> None:
    decker.marks ^= marks.SILENT
    run.say(SEEN, kit.SETS, (verbs.RUN_SILENT,), (words.YES if decker.marks & marks.SILENT else words.NO,))


def change_setting(run: Run, decker: Thing, option: int, net: int) -> None:
    word = run.test.verb
    if word == kit.REAL_DICE:
        decker.marks ^= marks.REAL_DICE
    else:
        decker.options ^= _SWITCHES[word]


def check_overwatch(run: Run, decker: Thing, option: int, net: int) -> None:
    run.decker.checked_overwatch = decker.overwatch
    run.say(SEEN, news.OVERWATCH_IS, decker.overwatch)


def jam_signals(run: Run, decker: Thing, option: int, hits: int) -> None:
    conditions.add(decker, verbs.JAM_SIGNALS, verbs.JAM_SIGNALS, hits)
    run.say(SEEN | CUE, news.JAMMING, decker.name, hits)


def full_defense(run: Run, decker: Thing, option: int, net: int) -> None:
    decker.options |= marks.DEFENDING
    run.say(SEEN, news.DOES, decker.name, (verbs.FULL_DEFENSE,))


def cue(run: Run, decker: Thing, option: int, net: int) -> None:
    """The table tells what comes of it."""
    run.say(SEEN | CUE, news.DOES, decker.name, (run.test.verb,))
