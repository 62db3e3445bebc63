"""The entities in sight, as the deck and the TV show them in a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import marks, menus
from jackpoint_rules.sinless.words import screens
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.foes import Foe
    from jackpoint_rules.sinless.state import Run

_FACES: Final = {say.AVATAR: kit.A_PERSON, say.AI: screens.AN_AI}  # ICE has the one that suits its name


def foes(run: Run) -> list[Foe]:
    """Each has a letter by its place among those in this host, whether or not it is fighting."""
    found: list[Foe] = []
    for thing in run.things:
        kind = menus.seems(thing)
        if thing.marks & marks.KNOWN and kind in say.ENTITIES and thing.system == run.decker.system:
            is_up = thing.marks & (marks.RUNNING | marks.SUPPRESSED) == marks.RUNNING
            is_known = run.open_numbers or thing.marks & marks.ANALYZED
            found.append(
                (
                    thing,
                    chr(ord("A") + len(found) % 26),
                    (_FACES[kind], thing.name) if kind in _FACES else thing.name,
                    thing.damage,
                    thing.damage if thing.marks & marks.SUPPRESSED else thing.security * bool(is_known),
                    is_up and kind == thing.kind and menus.beside(run, thing),
                )
            )
    return found
