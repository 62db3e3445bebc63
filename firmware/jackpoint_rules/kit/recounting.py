"""Gathers a record's events for the deck, so that each roll has a verdict and each blow is one card.

A game first puts each blow in one form: `(SEEN, (word, the foe's name, damage, note))`. The word is one of
`words.BLOWS`, and the damage a number or a phrase. What is left out is still behind a held OK.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import scenes, words
from jackpoint_rules.contract import FLAGS, KEEP, NUMERALS, PHRASE, ROLL, SEEN
from jackpoint_rules.kit import words as say
from jackpoint_rules.kit.foes import BOXES, DAMAGE, IS_FIGHTING, LETTER, NAME, SEGMENTS, THING
from jackpoint_rules.story import words as story
from jackpoint_rules.story.marks import PLACE
from jackpoint_rules.story.places import DETAILS, KIND

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event, Phrase
    from jackpoint_rules.kit.foes import Foe

_NO_VERDICT: Final = (words.NAME, say.SETS, story.NOW_SET, story.PASSAGE, story.LINE, story.SPOKEN)


def with_verdicts(events: Sequence[Event], score: int, taken: Sequence[int] = ()) -> list[Event]:
    """`score` is the word that says what a roll came to. A failure always says so in the game's own words.

    What the run leaves is plain text. One of `taken` is a file, with any worth, which the rank counts.
    """
    found: list[Event] = []
    for event in events:
        word = 0 if event[FLAGS] & ROLL else event[PHRASE][0]
        if event[FLAGS] & KEEP:
            worth = tuple(event[PHRASE][2:3]) if word in taken else ()
            kept = say.TOOK_PAY if worth else say.TOOK_FILE if word in taken else say.THING
            event = event[FLAGS], (kept, event[PHRASE]) + worth
        elif word in say.BLOWS:
            event = _with_its_roll(found, event[PHRASE], score)
        elif word in _NO_VERDICT and found and found[-1][PHRASE][0] == score:
            if word == story.NOW_SET and found[1:] and found[-2][FLAGS] & ROLL:
                found.pop()  # a bare verdict shares the device's card
            found.append((SEEN, (say.SUCCEEDS,)))
        found.append(event)
    if found and found[-1][PHRASE][0] == score:
        found.append((SEEN, (say.SUCCEEDS,)))
    return found


def take_rolls(found: list[Event], score: int) -> list[Event]:
    """Takes the rolls and scores off the end, and gives them with the last first."""
    taken: list[Event] = []
    while found and (found[-1][FLAGS] & ROLL or found[-1][PHRASE][0] == score):
        taken.append(found.pop())
    return taken


def _with_its_roll(found: list[Event], blow: Phrase, score: int) -> Event:
    """Of the rolls that led to it, the last stays. A fight draws only pips, so others give their total."""
    (word, name, damage, note), taken = blow, take_rolls(found, score)
    rolls = [event for event in taken if event[FLAGS] & ROLL][:1]
    if rolls and rolls[0][FLAGS] & NUMERALS:
        note = note or taken[0][PHRASE]
    else:
        found += rolls
    return SEEN, (word, name, damage, note)


def give_faces(events: list[Event], foes: Sequence[Foe], arrives: int) -> None:
    """An event with the word `arrives` ends with a foe's name, and its card gets that foe's picture."""
    for index, event in enumerate(events):
        for foe in foes if event[PHRASE][0] == arrives else ():
            if foe[THING].name == event[PHRASE][-1]:
                events[index] = event[FLAGS], event[PHRASE], foe[NAME]


def give_emblems(run: Any, events: list[Event], arrives: int) -> None:
    """An event with the word `arrives` ends with a place's name, and its card gets any emblem of its own."""
    for index, event in enumerate(events):
        name = event[PHRASE][-1]
        for emblem in _emblems(run, name) if event[PHRASE][0] == arrives else ():
            events[index] = event[FLAGS], event[PHRASE], (words.NAME, name), emblem


def _emblems(run: Any, name: str) -> Sequence[str]:
    """Two hosts may each have an area of that name."""
    here = run.decker.system
    for thing in run.things:
        if thing.name == name and thing.story_entry and (thing.system in (0, here) or thing.id == here):
            entry = run.scenario.entry(thing.story_entry)
            if entry[KIND] == PLACE:
                return list(entry[DETAILS])
    return ()


def segments(damage: int, boxes: int) -> int | None:
    """Those that a health bar has lost. Any harm shows, and so does any health that is left."""
    if damage <= 0:
        return 0
    if not boxes:
        return None
    return min(SEGMENTS - (damage < boxes), (damage * SEGMENTS + boxes - 1) // boxes)


def draw_blows(events: list[Event], foes: Sequence[Foe], wounds: int, boxes: int) -> None:
    """The foes and the decker's damage are as they stand now, so this works back from the last blow."""
    struck = [event[PHRASE][1] for event in events if event[PHRASE][0] in say.BLOWS]
    foes = [foe for foe in foes if foe[IS_FIGHTING] or foe[THING].name in struck]
    names, damages = [foe[THING].name for foe in foes], [foe[DAMAGE] for foe in foes]
    shown: list[Any] = [(foe[LETTER], foe[NAME], segments(foe[DAMAGE], foe[BOXES])) for foe in foes]
    for index in range(len(events) - 1, -1, -1):
        if events[index][PHRASE][0] not in say.BLOWS:
            continue
        word, name, damage, note = events[index][PHRASE]
        harm, which = damage if isinstance(damage, int) else 0, names.index(name) if name in names else -1
        tabs, own = shown if which >= 0 else [("", name, None)], segments(wounds, boxes) or 0
        letter, label, lost = tabs[which]
        if word not in say.BLOWS_GIVEN:
            wounds -= harm
            lost = own - (segments(wounds, boxes) or 0)
        elif harm and which >= 0:
            damages[which] -= harm
            shown = shown[:]
            shown[which] = letter, label, segments(damages[which], foes[which][BOXES])
            lost = (lost or 0) - (shown[which][2] or 0)
        if harm:
            damage = say.LOSS, lost or 0, harm
        elif word in (say.YOU_MISS, say.MISSES_YOU):
            damage = (say.A_MISS,)
        elif not damage:
            note = (say.NO_HARM,)
        events[index] = SEEN, (word, letter or "?"), scenes.blow(tabs, max(0, which), damage, own, note)
