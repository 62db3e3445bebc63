"""What is known of the decker, and of each thing. Controlling a thing shows its dice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.kit import words as kit
from jackpoint_rules.savage import faces, marks, menus
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.rows import Facts
    from jackpoint_rules.savage.state import Run, Thing

_CONDITIONS: Final = {
    marks.SHAKEN: say.SHAKEN,
    marks.DISTRACTED: say.DISTRACTED,
    marks.VULNERABLE: say.VULNERABLE,
}


def facts(run: Run, thing: Thing, secrets: bool) -> Facts:
    if thing.kind == say.NETWORK:
        return [(say.ACCESS, menus.note(run, thing))]
    found: Facts = [(say.STRENGTH, thing.firewall)]
    if thing.kind == say.FILE:
        return [(kit.KIND, (say.FILE,))] + found
    if thing.id:
        found.insert(0, (kit.KIND, (thing.kind,)))
    else:
        found += [(say.BENNIES, run.decker.bennies), (say.ASSIST, (words.SIGNED, run.decker.assist_bonus))]
    if thing.id and thing.tokens_needed:
        found.append((full.TASK, (full.TASK_SIZE, thing.tokens_needed, thing.task_rounds)))
    if thing.marks & marks.HOLDS_FILES:
        found.append((words.NAME, (full.HOLDS_FILES,)))
    if run.full and thing.card:
        found.append((words.NAME, faces.card_name(thing.card)))
    found += [(word, (words.YES,)) for mark, word in _CONDITIONS.items() if thing.marks & mark]
    if thing.wounds or not thing.id:
        found.append((say.WOUNDS, thing.wounds))
    if secrets or not thing.id or menus.held(run, thing):
        found += [(say.TRAITS[index], (say.DIE, die)) for index, die in enumerate(thing.ratings) if die]
        if thing.marks & marks.WILD_CARD:
            found.append((say.WILD_CARD, (words.YES,)))
            found += [(say.BENNIES, thing.bennies)] if run.full and thing.id else []
        found += [(words.NAME, (edge,)) for edge in full.EDGES if marks.has_edge(thing.edges, edge)]
    else:
        found.append((say.HACKING, None))
    return found + [
        (say.RUNS, other.name)
        for other in run.things
        if thing.id and other.run_by == thing.id and other.marks & marks.KNOWN and other.kind != say.FILE
    ]
