"""A device's settings as verbs. Behind each is one of the game's two `Run.operations`.

A command's path is VERB, the device's place among the known things, the setting's, and the form's number.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import api, hooks, words
from jackpoint_rules.contract import BARRED, DO, KIND, LABEL, PATH
from jackpoint_rules.kit import words as say
from jackpoint_rules.kit.paths import AMOUNT, WORD
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.story import entries
from jackpoint_rules.story import marks as story
from jackpoint_rules.story import places as entry
from jackpoint_rules.story.places import ALTERS_DATA, SETTING_NAME, VERB

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.kit.parts import Run

_BESIDE_THE_BOOKS_NAME: Final = 6  # the longest verb that leaves room on its row


def settings(run: Run, thing: Any) -> Sequence[Sequence[Any]]:
    found = run.scenario.entry(thing.story_entry) if thing.story_entry else None
    return found[entry.DETAILS][entry.SETTINGS] if found and found[entry.KIND] == story.DEVICE else ()


def _with_verbs(run: Run, thing: Any) -> Sequence[Sequence[Any]]:
    """None while it cannot be worked, since its settings would tell what it is."""
    found = settings(run, thing) if run.operations[0] in run.menus.verbs(run, thing) else ()
    return found if found and found[0][VERB] else ()


def verb_rows(run: Run, thing: Any, usual: list[Row], place: int) -> list[Row]:
    """A verb for each setting that it is not at, in place of the operations that are behind them."""
    every = _with_verbs(run, thing)
    if not every:
        return usual
    now, offered = entries.now(run, thing.story_entry), {row[LABEL][0]: row for row in usual}
    rows: list[Row] = [api.info_row((say.AT_PRESENT, every[now][SETTING_NAME]))]
    replaced = [run.operations[0]]
    for index, setting in enumerate(every):
        word, label = run.operations[setting[ALTERS_DATA]], (say.VERB, setting[VERB])
        replaced.append(word)
        kind, path = offered[word][KIND], (say.VERB, place, index)
        note = (word,) if len(setting[VERB]) <= _BESIDE_THE_BOOKS_NAME else None
        if index != now and kind == BARRED:
            rows.append(api.barred_row(label, offered[word][PATH]))
        elif index != now:
            rows.append((kind, label, note, path + (0,) if kind == DO else path))
    return rows + [row for row in usual if row[LABEL][0] not in replaced]


def menu(run: Run, thing: Any, path: Path) -> Menu:
    """The form of the setting's operation."""
    every, index = _with_verbs(run, thing), path[2]
    if not 0 <= index < len(every) or index == entries.now(run, thing.story_entry):
        raise Refused((words.NOT_NOW,))
    word, label = run.operations[every[index][ALTERS_DATA]], (say.VERB, every[index][VERB])
    why_not = run.menus.obstacle(run, word, thing)
    if why_not:
        raise Refused(why_not)
    form = run.menus.form(run, word, thing, path)
    if form:
        return Menu(label, form.rows, form.dial)
    return Menu((words.NAME, thing.name), [api.command_row(label, tuple(path) + (0,))])


def verb_of(run: Run, thing: Any, path: Path) -> int:
    """The game's own verb for a form or a command, which may be a setting's."""
    if path[WORD] != say.VERB:
        return path[WORD]
    word: int = run.operations[settings(run, thing)[path[AMOUNT]][ALTERS_DATA]]
    return word


def perform(run: Run, thing: Any, index: int, amount: int) -> None:
    """The device keeps what was asked of it, for the end of the test and for Again."""
    thing.choice = index
    hooks.perform(run, run.operations[settings(run, thing)[index][ALTERS_DATA]], thing, amount)


def move(run: Run, thing: Any, word: int) -> bool:
    """The operation has succeeded. False if it has nothing to do with the setting that was asked for."""
    every = _with_verbs(run, thing)
    asked = bool(every) and run.operations[every[thing.choice][ALTERS_DATA]] == word
    if asked:
        run.happen(story.SET, thing.story_entry, thing.choice)
    return asked
