"""The rows for known things, and the note beside each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.contract import INFO, KIND, OPEN, PATH
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.player import menus
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.sr3.words import results, sheet

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase, Row
    from jackpoint_rules.sr3.state import Run, Thing


def rows_for(run: Run, aim: int) -> list[Row]:
    """A row for each known thing. A link or a search with a single verb skips the menu of verbs."""
    rows: list[Row] = []
    for place, thing in enumerate(menus.targets(run, aim)):
        label = (say.THING, run.label(thing)) if thing.name else run.label(thing)
        choice = menus.verb_rows(run, aim, place, thing) if aim in (marks.LINK, marks.TOPIC) else ()
        if len(choice) == 1:
            rows.append((choice[0][KIND], label, note(thing), choice[0][PATH]))
        else:
            rows.append((INFO if choice == [] else OPEN, label, note(thing), (say.THING, aim, place)))
    return rows


def note(thing: Thing) -> Phrase | None:
    if thing.marks & marks.MOVING:
        return sheet.PERCENT, 100 * thing.transferred // thing.size
    if thing.kind == marks.TOPIC and thing.gathered_successes:
        return words.OUT_OF, thing.gathered_successes, thing.size
    if thing.kind == marks.SLAVE and thing.marks & marks.RUNNING:
        return (thing.held_as,)
    for mark, word in (
        (marks.LOCKED, say.SCRAMBLED),
        (marks.COPIED, say.SAVED),
        (marks.SUPPRESSED, say.HELD),
        (marks.SUSPENDED * (thing.kind in (marks.SLAVE, marks.USER)), results.FROZEN),
    ):
        if thing.marks & mark:
            return (word,)
    return (words.OUT_OF, thing.damage, marks.BOXES) if thing.damage else None
