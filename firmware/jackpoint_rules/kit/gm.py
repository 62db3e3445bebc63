"""The GM's menus, made from the ruleset's `gm.controls(run, thing)`. A path is a word, an id and a number.

A control is one of:

    (word, field, lowest, highest)   a number on the thing
    (word, mark)                     a switch
    (word, step)                     something that happens to the thing, marked `@saved_step`
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import api, hooks, words
from jackpoint_rules.contract import SECRET, SEEN
from jackpoint_rules.kit import marks, rows
from jackpoint_rules.kit import words as say
from jackpoint_rules.menu import Menu, Refused

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.kit.parts import Run

_LONGEST_MESSAGE: Final = 200


def _controls(run: Run, thing: Any) -> list[Sequence[Any]]:
    found = hooks.controls(run, thing)
    return found if thing.id else found + [(say.REAL_DICE, marks.REAL_DICE)]


def menu(run: Run, path: Path) -> Menu:
    if not path:
        kinds = sorted({thing.kind for thing in run.things if _controls(run, thing)})
        groups: list[Row] = [api.menu_row((say.GROUP, (kind,)), (say.GROUP, kind)) for kind in kinds]
        message: list[Row] = [api.menu_row((say.MESSAGE,), (say.MESSAGE, 0))]
        return Menu(None, _rows(run, run.decker) + groups + message)
    if tuple(path) == (say.MESSAGE, 0):
        return Menu((say.MESSAGE,), [], api.dial((say.TEXT,), 1, _LONGEST_MESSAGE, ""))
    if len(path) == 2 and path[0] == say.GROUP:
        things = [thing for thing in run.marked(path[1]) if _controls(run, thing)]
        if things:
            return Menu((path[1],), [api.menu_row((words.NAME, t.name), (say.THING, t.id)) for t in things])
    elif len(path) == 2 and 0 <= path[1] <= len(run.things):
        thing = run.thing(path[1])
        if path[0] == say.THING:
            return Menu((words.NAME, thing.name), _rows(run, thing))
        for control in _controls(run, thing):
            if control[0] == path[0] and len(control) > 2:
                dial = ((say.SETTING, (control[0],)), control[2], control[3], getattr(thing, control[1]))
                return Menu((words.NAME, thing.name), [], dial)
            if control[0] == path[0]:
                return rows.options(path[0], path, [(path[0],)])
    raise Refused((words.NOT_NOW,))


def _rows(run: Run, thing: Any) -> list[Row]:
    found: list[Row] = []
    for control in _controls(run, thing):
        word, how = control[:2]
        if len(control) > 2:
            found.append(api.menu_row((word,), (word, thing.id), note=(say.NOW, getattr(thing, how))))
        else:
            note = None if isinstance(how, str) else (say.NOW, _yes_or_no(thing, how))
            found.append(api.command_row((word,), (word, thing.id, 0), note=note))
    return found


def _yes_or_no(thing: Any, mark: int) -> Sequence[int]:
    return (words.YES if thing.marks & mark else words.NO,)


def perform(run: Run, path: Path) -> None:
    word, thing = path[0], run.thing(path[1])
    if word == say.MESSAGE:
        run.say(SEEN, say.SAYS, path[2])
        return
    control = next(control for control in _controls(run, thing) if control[0] == word)
    how = control[1]
    if len(control) > 2:
        setattr(thing, how, path[2])
        run.say(SECRET, say.CHANGED, thing.name, (word,), path[2])
    elif isinstance(how, str):
        run.call(how, thing)
    else:
        thing.marks ^= how
        run.say(SECRET, say.CHANGED, thing.name, (word,), _yes_or_no(thing, how))
    hooks.after_control(run)
