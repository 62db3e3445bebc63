"""The security programs and hackers in sight, as the deck and the TV show them in a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.kit import words as kit
from jackpoint_rules.savage import marks, menus
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.foes import Foe
    from jackpoint_rules.savage.state import Run


def foes(run: Run) -> list[Foe]:
    """One that is still up after a Wound is a Wild Card.

    In the full rules a foe keeps the letter that it is dealt in with, and until then has the one that it will
    get. In formats 1 and 2 it goes by its place on the network.
    """
    found: list[Foe] = []
    last = max([thing.letter for thing in run.things])
    for thing in run.things:
        is_here = thing.kind in say.FOES and menus.in_sight(run, thing)
        if is_here or (run.over and thing.kind in say.FOES and thing.letter):  # for the last blow's page
            is_up = thing.marks & (marks.HOSTILE | marks.OUT) == marks.HOSTILE
            is_fighting = is_here and is_up and not menus.held(run, thing)
            last += not thing.letter and (is_fighting or not run.full)
            found.append(
                (
                    thing,
                    chr(ord("A") + ((thing.letter or last) - 1) % 26),
                    (kit.A_PERSON, thing.name) if thing.kind == say.HACKER else thing.name,
                    thing.wounds,
                    thing.wounds if thing.marks & marks.OUT else marks.WOUND_BOXES,
                    is_fighting,
                )
            )
    return sorted(found, key=lambda foe: (foe[1], foe[0].id))
