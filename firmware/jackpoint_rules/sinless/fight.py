"""The entities in sight, as the deck and the TV show them in a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import marks, menus
from jackpoint_rules.sinless.words import programs, screens
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.foes import Foe
    from jackpoint_rules.sinless.state import Run, Thing

_FACES: Final = {say.AVATAR: kit.A_PERSON, say.AI: screens.AN_AI}  # ICE has the one that suits its name


def foes(run: Run) -> list[Foe]:
    """In formats 1 and 2 each has a letter by its place among those in this host."""
    found: list[Foe] = []
    for thing in run.things:
        kind = menus.seems(thing)
        if thing.marks & marks.KNOWN and kind in say.ENTITIES and thing.system == run.decker.system:
            is_up = thing.marks & (marks.RUNNING | marks.SUPPRESSED) == marks.RUNNING
            number = thing.letter if run.full else len(found) + 1
            found.append(
                (
                    thing,
                    chr(ord("A") + (number - 1) % 26) if number else "",
                    (_FACES[kind], thing.name) if kind in _FACES else thing.name,
                    thing.damage,
                    thing.damage if thing.marks & marks.SUPPRESSED else _boxes(run, thing),
                    is_up and kind == thing.kind and menus.beside(run, thing),
                )
            )
    return sorted(found, key=lambda foe: (foe[1], foe[0].id))


def _boxes(run: Run, thing: Thing) -> int:
    if not run.full:
        return thing.security if run.open_numbers or thing.marks & marks.ANALYZED else 0
    is_read = run.open_numbers or menus.has_hold(run, programs.ANALYSIS_LOCUS, thing)
    return thing.ratings[marks.COHESION] if is_read and thing.ratings else 0


def give_letters(run: Run) -> None:
    """In the full rules, to each foe that has shown itself. It keeps that one for the whole dive."""
    for thing, letter, _, _, _, is_fighting in foes(run):
        if is_fighting and not letter:
            thing.letter = 1 + max([each.letter for each in run.things if each.ratings])
