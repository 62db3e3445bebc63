"""The IC, spiders and hostile sprites in sight, as the deck and the TV show them in a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.words import screens, software

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.foes import Foe
    from jackpoint_rules.sr6.state import Run, Thing


def foes(run: Run) -> list[Foe]:
    """How many boxes one has goes by its rating, which takes a Study."""
    found: list[Foe] = []
    fighting = persona.foes(run)
    for thing in run.things:
        is_hostile = thing.kind in software.FOES and not thing.options & marks.OWN
        if is_hostile and thing.marks & marks.KNOWN and sight.beside(run, thing):
            is_rated = run.open_numbers or thing.marks & (marks.RATED | marks.STUDIED)
            found.append(
                (
                    thing,
                    chr(ord("A") - 1 + thing.letter) if thing.letter else "",
                    _label(thing),
                    thing.damage,
                    persona.boxes(thing) if is_rated else 0,
                    thing in fighting,
                )
            )
    return sorted(found, key=lambda foe: (foe[1], foe[0].id))


def _label(foe: Thing) -> Phrase:
    """The word that has its picture, and then its name. IC that has none of its own goes by its type."""
    if foe.kind == software.IC:
        return (foe.breed,) if foe.name.endswith(" IC") else (foe.breed, foe.name)
    return screens.A_SPIDER if foe.kind == software.SPIDER else screens.A_SPRITE, foe.name
