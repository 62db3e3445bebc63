"""Puts each blow of a record in the form that the kit makes a card of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import PHRASE, SEEN
from jackpoint_rules.kit import recounting
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.foes import IS_FIGHTING, THING
from jackpoint_rules.sinless import fight, marks
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event
    from jackpoint_rules.sinless.state import Run


def recount(run: Run, events: Sequence[Event]) -> list[Event]:
    """With real dice, an attack is told a record before its outcome, which names nobody."""
    foes = fight.foes(run)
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
    found = recounting.with_verdicts(found, say.SUCCESSES)
    recounting.draw_blows(found, foes, run.decker.damage, marks.BOXES)
    recounting.give_faces(found, foes, say.WAKES)
    return found
