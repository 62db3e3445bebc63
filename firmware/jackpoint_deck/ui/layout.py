"""Lays out a menu as rows.

A family: the half of `Choice` that sets its rows.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.canvas import COLUMNS
from jackpoint_deck.ui.text import PICTURE, wrap
from jackpoint_rules.contract import BARRED, INFO, KIND, LABEL, NOTE
from jackpoint_rules.scenes import ASIDE, FORM, LIST, MAP
from jackpoint_rules.story.words import NEXT, READ_IT
from jackpoint_rules.words import QUESTION

if TYPE_CHECKING:
    from jackpoint_deck.ui.choice import Choice
    from jackpoint_deck.ui.text import TextFile

PITCH: Final = 12
"""The height of a row."""
_BESIDE_LETTERS: Final = 14
_QUESTION_LINES: Final = 3


def lay_out(choice: Choice, text: TextFile) -> int:
    """Gives the row on which the cursor starts. A line of an INFO row has its text in place of a path."""
    menu = choice.menu
    scene = choice.scene = _scene(choice, text)
    if scene and scene[0] == FORM:  # its facts stay in the menu, for a held OK
        choice.rows = [row for row in menu.rows if row[KIND] != INFO]
        return 0
    beside = scene and scene[0] == LIST
    rows: list[Any] = []
    asides = [row for row in menu.rows if row[KIND] == ASIDE]
    for row in menu.rows:
        if row[KIND] == ASIDE:
            continue
        hint = rows and (len(rows) == 1 or row[LABEL][0] == READ_IT) and rows[0][LABEL]
        if hint and hint[0] == NEXT and text.plain(hint) == text.plain(row[LABEL]):
            rows.pop(0)  # it only repeats this row
        if row[KIND] != INFO or (row[NOTE] and not beside):
            rows.append(row)
            continue
        line = text.plain(row[LABEL]) + (" " + text.plain(row[NOTE]) if row[NOTE] else "")
        if menu.title == (QUESTION,) and row is menu.rows[0] and len(wrap(line, COLUMNS)) <= _QUESTION_LINES:
            choice.question = wrap(line, COLUMNS)
        elif not scene or scene[0] != MAP:
            width = (_BESIDE_LETTERS if beside else COLUMNS - 1) - 2 * bool(text.look(row[LABEL][0], PICTURE))
            rows += [(INFO, row[LABEL], None, each) for each in wrap(line, width)]
    if not choice.question:
        menu.rows = rows + asides if asides else rows  # so that a long menu is not in the heap twice
    choice.rows, choice.window = rows, 3 if beside else (48 - 8 * len(choice.question)) // PITCH
    for index, row in enumerate(rows):
        if row[KIND] != INFO:
            return index
    return 0


def _scene(choice: Choice, text: TextFile) -> Any:
    """A fact may say what kind of thing a menu is about. A picture gives way to a verb that needs room."""
    menu, scene = choice.menu, choice.scene
    for row in menu.rows if menu.title and not scene else ():
        value = row[KIND] == INFO and row[NOTE] and row[NOTE][-1]
        if isinstance(value, (list, tuple)) and text.look(value[0], PICTURE):
            scene = scene or (LIST, value)
    for row in menu.rows if scene and scene[0] == LIST else ():
        if INFO < row[KIND] < ASIDE and len(text.plain(row[LABEL])) > _BESIDE_LETTERS - 2 * (
            row[KIND] == BARRED
        ):
            return None
    return scene
