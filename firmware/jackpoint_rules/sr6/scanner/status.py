"""What is known of the decker, and of each thing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks, sight, spotting
from jackpoint_rules.sr6.scanner import menus
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.rows import Facts
    from jackpoint_rules.sr6.state import Run, Thing


def facts(run: Run, thing: Thing, secrets: bool) -> Facts:
    found: Facts = []
    if not thing.id:
        own = sight.perception(run) + [(say.LOGIC, run.decker.logic)] + menus.defence(thing)
        return found + [part for part in own if part[1]]
    found.append((kit.KIND, (thing.kind,)))
    if thing.system:
        found.append((say.INSIDE, run.thing(thing.system).name))
    if thing.spotted_until:
        found.append((say.VISIBLE, menus.visible_for(run, thing)))
    if not (secrets or thing.marks & marks.ANALYZED):
        return found + [(kit.RATING, None)]
    if thing.rating:
        found.append((kit.RATING, thing.rating if secrets else spotting.estimate(run, thing)))
    if thing.detail:
        found.append((words.NAME, spotting.detail(run, thing)))
    return found
