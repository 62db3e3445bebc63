"""What the deck's cards add to an event: a host's emblem, what a failure means, and what IC is after."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.contract import PHRASE, SEEN
from jackpoint_rules.sr3.systems import sections
from jackpoint_rules.sr3.words import combat, fighting, ops, screens, sheet
from jackpoint_rules.story import words as story
from jackpoint_rules.story.places import DETAILS

if TYPE_CHECKING:
    from jackpoint_rules.contract import Event, Phrase
    from jackpoint_rules.sr3.state import Run

_AFTER_FAILING: Final = {
    ops.LOGON_RTG: screens.NOT_LET_IN,
    ops.LOGON_LTG: screens.NOT_LET_IN,
    ops.LOGON_HOST: screens.NOT_LET_IN,
    ops.LOCATE_FILE: screens.NOTHING_FOUND,
    ops.LOCATE_SLAVE: screens.NOTHING_FOUND,
    ops.LOCATE_NODE: screens.NOTHING_FOUND,
    ops.DECRYPT_FILE: screens.STILL_LOCKED,
    ops.DECRYPT_SLAVE: screens.STILL_LOCKED,
    ops.DECRYPT_ACCESS: screens.STILL_LOCKED,
    ops.DOWNLOAD: screens.NO_COPY,
    ops.GRACEFUL_LOGOFF: screens.STILL_IN,
    combat.EVADING: screens.NOT_EVADED,
}
_THREATS: Final = {
    combat.SCOUT: screens.IT_WATCHES,
    combat.KILLER: screens.IT_KILLS,
    combat.TRACE: screens.IT_TRACES,
    combat.CRIPPLER: screens.IT_CRIPPLES,
    combat.RIPPER: screens.IT_CRIPPLES,
    combat.BLASTER: screens.IT_BURNS,
    combat.SPARKY: screens.IT_BURNS,
    combat.LETHAL: screens.IT_HURTS,
    combat.NON_LETHAL: screens.IT_HURTS,
}


def added_to(event: Event, rolled: int) -> list[Event]:
    """A failure or the coming of IC, and then its caption if it has one. `rolled` is the last roll's word."""
    word, label = event[PHRASE][0], event[PHRASE][-1]
    if word == ops.FAILS:
        caption = _AFTER_FAILING.get(rolled, 0)
    else:
        while not isinstance(label, str) and label[0] in (fighting.LETTERED, fighting.ONLY_FOE, sheet.RATED):
            label = label[1]
        word = 0 if isinstance(label, str) else label[0]
        caption = _THREATS.get(word, 0)
    return [event, (SEEN, (caption,))] if caption else [event]


def arrival(run: Run, event: Event, following: Phrase) -> Event:
    """A system that the decker has left again has a card only if it is described."""
    name, system = event[PHRASE][1], run.system
    for section, left in enumerate(run.left if following[0] in (story.LINE, story.PASSAGE) else ()):
        if left and system.name != name:
            system = sections.peek(run, section)
    if run.storyline and system.story_entry and system.name == name:
        for emblem in run.scenario.entry(system.story_entry)[DETAILS]:
            return SEEN, event[PHRASE], (words.NAME, name), emblem
    return event
