"""Finds the row that takes the step which the story hints at, so that following a hint is one press."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import DO, EXIT, KIND, LABEL, OPEN
from jackpoint_rules.kit import rows, workings
from jackpoint_rules.kit import words as say
from jackpoint_rules.rows import menu_row
from jackpoint_rules.story import goals, library
from jackpoint_rules.story import words as story
from jackpoint_rules.story.places import GOAL_COUNT

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase, Row
    from jackpoint_rules.kit.parts import Run


def hinted(run: Run) -> Phrase:
    """With the word 0 if there is no goal, or the step is the player's to choose."""
    step = run.storyline and run.storyline[GOAL_COUNT] and goals.hint(run)[1]
    return step if step and not isinstance(step, str) else (0,)


def of_the_story(run: Run, step: Phrase) -> Row | None:
    if step[0] == story.READ_IT:
        kind, _, _, path = library.unread(run, 1)[0]
        return kind, (story.READ,), None, path
    return menu_row((say.TO_LEAVE,), (EXIT,)) if step[0] == story.ALL_DONE else None


def row(run: Run, step: Phrase) -> Row | None:
    """For the story's own steps, a verb on a thing, and a verb of the decker's."""
    if step[0] != say.SETS:
        is_own = step[0] in run.menus.verbs(run, run.decker)
        return _usable(rows.verbs(run, run.decker, step[:1])) if is_own else of_the_story(run, step)
    name, verb = step[1:3]
    label = (say.VERB, verb) if isinstance(verb, str) else verb
    for place, thing in enumerate(rows.targets(run)):
        if thing.id and thing.name == name:
            if label[0] == say.VERB:
                offered = workings.verb_rows(run, thing, rows.verbs(run, thing, run.operations), place)
            else:
                offered = rows.verbs(
                    run, thing, [word for word in run.menus.verbs(run, thing) if word == label[0]]
                )
            found = _usable([each for each in offered if each[LABEL] == label])
            if found:
                return found
    return None


def on_the_map(ways: Sequence[Row], name: str) -> Row | None:
    return _usable([(kind, (say.TO_GO,), None, path) for kind, label, _, path in ways if name in label])


def _usable(found: Sequence[Row]) -> Row | None:
    return found[0] if found and found[0][KIND] in (OPEN, DO) else None
