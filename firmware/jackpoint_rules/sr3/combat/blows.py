"""Gives each foe a lasting letter, and words a blow so that it is plain who hit whom."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.words import fighting

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing

_ALPHABET: Final = 26


def letter(run: Run, foe: Thing) -> None:
    """Letters go by the order in which the player meets foes, so they tell nothing of hidden ones."""
    if revisions.is_guided(run) and foe.marks & marks.KNOWN and not foe.letter:
        foe.letter = (run.visit.add(fighting.LETTERS, 1) - 1) % _ALPHABET + 1


def told(run: Run, word: int, foe: Thing, boxes: int) -> Phrase:
    """One of `fighting.BLOWS`, before its boxes are marked. It counts only those that are left to fill."""
    letter(run, foe)
    health = marks.BOXES - (run.decker.icon if word in fighting.BLOWS_TAKEN else foe.damage)
    return word, run.label(foe), min(boxes, health), max(0, health - boxes)
