"""Gathers a record's events for the deck, so that each blow of a fight is one card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import scenes
from jackpoint_rules.contract import FLAGS, PHRASE, ROLL, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.player import captions, fight
from jackpoint_rules.sr3.words import combat, fighting, ops, satlink, screens, settings
from jackpoint_rules.state import QUESTION

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event, Phrase
    from jackpoint_rules.sr3.state import Run

_FEW: Final = 12  # a record with more events has no heap for captions


def recount(run: Run, events: Sequence[Event]) -> list[Event]:
    """What is left out here is still behind a held OK."""
    phrases = [event[PHRASE] for event in events if not event[FLAGS] & ROLL] + [(0,), (0,)]
    taken = [phrase for phrase in phrases if phrase[0] in fighting.BLOWS_TAKEN]
    wounds = marks.BOXES - taken[0][3] - taken[0][2] if taken else run.decker.icon
    struck = [_foe(phrase[1])[1] for phrase in phrases if phrase[0] in fighting.BLOWS]
    foes: list[Any] = fight.foes(run, "".join(struck)) if struck else []
    foes = [(foe[fight.LETTER], foe[fight.NAME], marks.BOXES - foe[fight.HEALTH]) for foe in foes]
    found: list[Event] = []
    rolled = 0
    for event in events:
        phrase, word = event[PHRASE], event[PHRASE][0]
        if event[FLAGS] & ROLL:
            rolled = word
        else:
            phrases.pop(0)
        following = phrases[0]
        if word in fighting.BLOWS:
            wounds = marks.BOXES - phrase[3] if word in fighting.BLOWS_TAKEN else wounds
            if following[0] != combat.IC_CRASHED:
                found.append(
                    _blow(foes, phrase, wounds, following if following[0] == combat.ARMOR_WORN else None)
                )
        elif word == satlink.LOCKED and run.uplink.constellation:
            found.append((SEEN, phrase, (run.uplink.constellation,)))
        elif word == ops.LOGGED_ON:
            found.append(captions.arrival(run, event, following))
        elif word in (ops.FAILS, combat.APPEARS) and len(events) <= _FEW:
            found += captions.added_to(event, rolled)
        elif not (
            word in (combat.ARMOR_WORN, ops.TALLY_RISES)  # the header has the tally
            or (word == combat.ATTACKS and following[0] in fighting.BLOWS_TAKEN)
            or (
                word == fighting.OVERLOAD and following[0] not in (combat.STUNNED, ops.FAILS, settings.ROLLED)
            )
        ):
            found.append(event)
    if found and run.agenda and run.agenda[0][QUESTION][0] == settings.OFFER:
        found.append((SEEN, (screens.KARMA_OFFER,) + tuple(run.agenda[0][QUESTION][1:])))
    return found


def _foe(label: Any) -> Sequence[Any]:
    """Its name and its letter."""
    lettered = not isinstance(label, str) and label[0] in (fighting.LETTERED, fighting.ONLY_FOE)
    return label[1:] if lettered else (label, "")


def _blow(foes: list[Any], phrase: Phrase, wounds: int, note: Phrase | None) -> Event:
    """The blows of a record share their foes, of which a crowded fight could not hold a copy for each."""
    word, label, boxes, left = phrase[:4]
    (name, letter), foes = _foe(label), foes[:]
    letters = [foe[0] for foe in foes]
    if not letter or letter not in letters:  # the decker has left since
        foes, letters = [(letter, name, 0)], [letter]
    which = letters.index(letter)
    foes[which] = letter, name, marks.BOXES - left if word in fighting.BLOWS_GIVEN else foes[which][2]
    damage = (screens.A_MISS,) if word in (fighting.YOU_MISS, fighting.MISSES_YOU) else boxes
    return SEEN, (word, letter or (screens.THE_FOE,)), scenes.blow(foes, which, damage, wounds, note)
