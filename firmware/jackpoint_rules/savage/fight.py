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
    """Each has a letter by its place on the network. One that is still up after a Wound is a Wild Card."""
    found: list[Foe] = []
    for thing in run.things:
        if thing.kind in say.FOES and menus.in_sight(run, thing):
            found.append(
                (
                    thing,
                    chr(ord("A") + len(found) % 26),
                    (kit.A_PERSON, thing.name) if thing.kind == say.HACKER else thing.name,
                    thing.wounds,
                    thing.wounds if thing.marks & marks.OUT else marks.WOUND_BOXES,
                    thing.marks & (marks.HOSTILE | marks.OUT) == marks.HOSTILE and not menus.held(run, thing),
                )
            )
    return found
