"""What Edges and the round's card add to a roll. `cards` and `bennies` have the Edges that bear on those."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.savage import marks, menus
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.savage.modifiers import Modifiers
    from jackpoint_rules.savage.state import Run, Thing


def applied(run: Run, word: int, thing: Thing, modifiers: Modifiers) -> Modifiers:
    """A program of the decker's goes by the decker's card."""
    edges = thing.edges
    card = run.decker.card if thing.kind != say.SYSTEM and menus.held(run, thing) else thing.card
    improved = marks.has_edge(edges, full.IMPROVED_NERVES_OF_STEEL)
    nerves = 2 if improved else marks.has_edge(edges, full.NERVES_OF_STEEL)
    complicated = run.task and word in (say.WORK, say.ASSIST) and marks.is_club(card)
    found = modifiers + [(full.CLUBS, -2 if complicated else 0)]
    nerves = min(nerves, thing.wounds)
    if marks.has_edge(edges, full.CALCULATING) and 0 < card <= marks.HIGHEST_FIVE and word in say.ALL_ACTIONS:
        penalty = -sum(min(0, amount) for _, amount in found) - nerves
        if penalty and not thing.marks & marks.HAS_CALCULATED:
            found.append((full.CALCULATING, min(2, penalty)))
    return found + [
        (full.NERVES_OF_STEEL, nerves),
        (full.JOKER, 2 if card >= marks.JOKER else 0),
        (full.COMBAT_REFLEXES, 2 * marks.has_edge(edges, full.COMBAT_REFLEXES) if word == say.RECOVER else 0),
        (full.MR_FIX_IT, 2 * marks.has_edge(edges, full.MR_FIX_IT) if word == say.REPAIR else 0),
    ]
