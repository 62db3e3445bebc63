"""What a trait roll is made of. The rules roll it, and `odds` works out its chance."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.savage import edges, marks
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.savage.state import Run, Thing

    Modifiers = list[tuple[int, int]]


def of_this_turn(run: Run) -> Modifiers:
    """For an action of the decker's own."""
    return [
        (say.MULTI, marks.multi_action_penalty(run.actions_declared)),
        (say.ASSIST, run.decker.assist_bonus),
    ]


def against(word: int, target: Thing) -> Modifiers:
    is_walled = word in (say.BREACH, say.CRACK, say.WORK) or word in say.ON_A_FILE
    is_helped = (word in say.ATTACKS or word == say.WORK) and target.marks & marks.VULNERABLE
    return [(say.STRENGTH, -target.firewall if is_walled else 0), (say.VULNERABLE, 2 if is_helped else 0)]


def whole(run: Run, word: int, thing: Thing, trait: int, others: Modifiers) -> Modifiers:
    """The trait and its die, and then whatever is added to it, with the roller's own troubles."""
    die = thing.ratings[say.TRAITS.index(trait)]
    others = others + [
        (say.UNTRAINED, 0 if die else -2),
        (say.WOUNDS, -min(marks.MOST_WOUNDS, thing.wounds)),
        (say.DISTRACTED, -2 if thing.marks & marks.DISTRACTED else 0),
    ]
    if run.full:
        others = edges.applied(run, word, thing, others)
    return [(trait, die or 4)] + [modifier for modifier in others if modifier[1]]
