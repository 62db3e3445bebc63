"""Puts each blow of a record in the form that the kit makes a card of, and adds any offer of Kismet."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.contract import PHRASE, SEEN
from jackpoint_rules.kit import recounting
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.foes import IS_FIGHTING, NAME, THING
from jackpoint_rules.sinless import fight, marks, menus
from jackpoint_rules.sinless.words import full, screens
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.state import QUESTION, WAITING_STEP
from jackpoint_rules.story.words import NOW_SET

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event, Phrase
    from jackpoint_rules.kit.foes import Foe
    from jackpoint_rules.sinless.state import Run


def recount(run: Run, events: Sequence[Event]) -> list[Event]:
    foes = fight.foes(run)
    found = _in_full(run, events) if run.full else _in_the_draft(run, events, foes)
    found = recounting.with_verdicts(found, say.SUCCESSES, (say.WAS_READ,))
    wounds, boxes = menus.header(run).boxes
    recounting.draw_blows(found, foes, wounds, boxes)
    for index in range(len(found) - 1, 0, -1):  # only now, so that earlier pages have the foe's health
        if (found[index - 1][PHRASE][0], found[index][PHRASE][0]) == (kit.YOU_HIT, full.CRASHES):
            found.pop(index - 1)
    recounting.give_faces(found, foes, say.WAKES)
    recounting.give_emblems(run, found, kit.YOU_ARE_IN)
    if found and run.agenda and run.agenda[0][QUESTION][0] == full.DEFEND:
        _, name, hits = run.agenda[0][QUESTION]
        faces = [foe[NAME] for foe in foes if foe[THING].name == name] or [name]
        found.append((SEEN, (screens.INCOMING, hits), faces[0]))
    return found


def _in_the_draft(run: Run, events: Sequence[Event], foes: list[Foe]) -> list[Event]:
    """With real dice, an attack is told a record before its outcome, which names nobody."""
    fighting = [foe[THING].name for foe in foes if foe[IS_FIGHTING]]
    attacker, announced = fighting[0] if len(fighting) == 1 else "", -1
    found: list[Event] = []
    for event in events:
        word, told = event[PHRASE][0], event[PHRASE][1:]
        if word == say.ATTACKS_YOU:
            attacker, announced = told[0], len(found)
        elif word in (say.HURT, say.UNHURT) and attacker:
            if announced >= 0:
                found.pop(announced)
            announced = -1
            event = SEEN, (kit.HITS_YOU if told else kit.MISSES_YOU, attacker, sum(told), None)
        elif word == say.HARMED:
            event = SEEN, (kit.YOU_HIT if told[1] else kit.YOU_MISS, told[0], told[1], None)
        elif word == say.FAILS and told[0][0] == say.ATTACK and run.again:
            event = SEEN, (kit.YOU_MISS, run.thing(run.again[1]).name, 0, None)
        found.append(event)
    return found


def _in_full(run: Run, events: Sequence[Event]) -> list[Event]:
    own, said = run.decker.name, [event[PHRASE][0] for event in events] + [0]
    shown = 0  # events that the offer of Kismet had, on the page before
    if said[0] == say.SUCCESSES and not run.decker.marks & marks.REAL_DICE:
        shown = 2 if said[1] == full.MISSES and (events[2:] or run.agenda) else int(bool(events[1:]))
    found: list[Event] = []
    for index in range(shown, len(events)):
        event, word = events[index], said[index]
        told = event[PHRASE][1:]
        if word == full.ALERT_NOW or (word == kit.SETS and told[0][0] == full.DECK_DAMAGE):
            continue  # the header has both
        if word == full.SO_FAR and said[index + 1] == NOW_SET:
            continue
        if word in (full.BLOW, full.MISSES):
            blows = (kit.YOU_HIT, kit.YOU_MISS) if told[0] == own else (kit.HITS_YOU, kit.MISSES_YOU)
            event = SEEN, (blows[word == full.MISSES], told[told[0] == own], sum(told[2:]), None)
            if told[0] == own and not _is_an_entity(run, told[1]):
                event = SEEN, (kit.LOST, events[index][PHRASE])
        elif word == full.SO_FAR and found and found[-1][PHRASE][1:] in ((0,), [0]):
            event = SEEN, (kit.LOST, event[PHRASE])
        found.append(event)
    if found and run.agenda and run.agenda[0][QUESTION][0] in (full.ADD_KISMET, full.TRY_KISMET):
        found += _offer(run, run.agenda[0][QUESTION], run.agenda[0][WAITING_STEP][1][-1])
    return found


def _is_an_entity(run: Run, name: str) -> bool:
    return name in [foe[THING].name for foe in fight.foes(run)]


def _offer(run: Run, question: Phrase, step: Sequence[Any]) -> list[Event]:
    """`step` is what the roll leads to. A blow's has the foe's id."""
    word, short = question[1][0], (kit.SHORT_BY, question[2]) if question[2:] else None
    if word in (say.DEFENCE, full.SOAK):
        return [(SEEN, (kit.HITS_YOU, run.thing(step[1]).name, (kit.A_HIT,), short))]
    if word in marks.ATTACKS and run.thing(step[2]).ratings:
        return [(SEEN, (kit.YOU_MISS, run.thing(step[2]).name, 0, None))]
    offer = kit.OFFER, (full.KISMET,), short[1] if short else 1, run.decker.kismet
    return [(SEEN, (kit.SHORT, short or (screens.NOT_ENOUGH,))), (SEEN, offer)]
