"""A device that has settings or a feed: its verbs, each of which is Control, Edit or Monitor Slave."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import api, words
from jackpoint_rules.contract import BARRED, KIND, LABEL, PATH, PLAYER, SEEN
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import actions
from jackpoint_rules.sr3.player import forms, listing, menus
from jackpoint_rules.sr3.words import ops
from jackpoint_rules.sr3.words import story as say
from jackpoint_rules.story import entries
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import ALTERS_DATA, DETAILS, LASTS, SETTING_NAME, SETTINGS, TEXT, VERB

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.sr3.state import Run, Thing

_BESIDE_THE_BOOKS_NAME: Final = 7  # the longest verb that leaves room on its row


def _settings(run: Run, slave: Thing) -> Sequence[Sequence[Any]]:
    return run.scenario.entry(slave.story_entry)[DETAILS][SETTINGS] if slave.story_entry else ()


def _operation(setting: Sequence[Any]) -> int:
    return ops.EDIT_SLAVE if setting[ALTERS_DATA] else ops.CONTROL_SLAVE


def operation_at(run: Run, path: Path) -> int:
    """The operation behind a setting's form."""
    return _operation(_settings(run, menus.targets(run, marks.SLAVE)[path[1]])[path[2]])


def note(run: Run, slave: Thing) -> Phrase | None:
    """A scrambled device shows nothing of itself."""
    settings = _settings(run, slave)
    if not settings or slave.marks & (marks.LOCKED | marks.SUSPENDED):
        return listing.note(slave)
    name = settings[entries.now(run, slave.story_entry)][SETTING_NAME]
    return say.HOLDING if slave.marks & marks.RUNNING else words.NAME, name


def verb_rows(run: Run, slave: Thing, place: int, usual: list[Row]) -> list[Row]:
    """A verb for each setting that it is not at, in place of the operation that is behind it."""
    entry, now = run.scenario.entry(slave.story_entry), entries.now(run, slave.story_entry)
    settings, offered = entry[DETAILS][SETTINGS], {row[LABEL][0]: row for row in usual}
    rows: list[Row] = []
    for index, setting in enumerate(settings):
        word, label = _operation(setting), (say.SETTING, setting[VERB])
        if index == now or word not in offered:
            continue
        note = (word,) if len(setting[VERB]) <= _BESIDE_THE_BOOKS_NAME else None
        if offered[word][KIND] == BARRED:
            rows.append(api.barred_row(label, offered[word][PATH]))
        else:
            rows.append(api.menu_row(label, (say.SETTING, place, index), note))
    replaced = [_operation(setting) for setting in settings]
    if entry[TEXT] and ops.MONITOR_SLAVE in offered:
        kind, name, _, path = offered[ops.MONITOR_SLAVE]
        rows.append((kind, (say.WATCH,), name, path))
        replaced.append(ops.MONITOR_SLAVE)
    if settings and not slave.marks & marks.LOCKED:
        rows.insert(0, api.info_row((say.NOW, settings[now][SETTING_NAME])))
    return rows + [row for row in usual if row[LABEL][0] not in replaced]


def menu(run: Run, who: int, path: Path) -> Menu:
    """The form of the setting's operation. Its path is SETTING, the slave's place, and the setting's."""
    slaves = menus.targets(run, marks.SLAVE)
    if who == PLAYER and len(path) == 3 and 0 <= path[1] < len(slaves):
        slave = slaves[path[1]]
        settings = _settings(run, slave)
        if 0 <= path[2] < len(settings) and path[2] != entries.now(run, slave.story_entry):
            setting = settings[path[2]]
            form = forms.menu(run, who, (_operation(setting), path[1]))
            form.rows.insert(1, api.info_row((_operation(setting),)))
            return Menu((say.SETTING, setting[VERB]), form.rows, form.dial)
    raise Refused((words.NOT_NOW,))


def perform(run: Run, path: Path) -> None:
    """The slave keeps what was asked of it, so that Again asks the same."""
    _, place, index, pool = path
    slave = menus.targets(run, marks.SLAVE)[place]
    slave.set(say.SETTING, index + 1)
    actions.perform(run, PLAYER, (operation_at(run, path), place, pool))


def move(run: Run, slave: Thing, word: int) -> bool:
    """False if no setting has this operation. A frame or a command set takes the first that does."""
    settings, now = _settings(run, slave), entries.now(run, slave.story_entry)
    fitting = [
        index for index, setting in enumerate(settings) if _operation(setting) == word and index != now
    ]
    if not fitting:
        return False
    asked = slave.tag(say.SETTING) - 1
    index = asked if asked in fitting else fitting[0]
    slave.set(say.SETTING, 0)
    run.happen(story.SET, slave.story_entry, index)
    if settings[index][LASTS]:
        slave.marks &= ~marks.RUNNING
    else:
        slave.set(say.HOLDING, index + 1)
        run.say(SEEN, say.WHILE_HELD, slave.name)
    return True


def let_go(run: Run, slave: Thing) -> None:
    """Only a setting of this decker's own goes back. Another deck may be holding the device by now."""
    if slave.tag(say.HOLDING):
        run.happen(story.RELEASED, slave.story_entry, slave.tag(say.HOLDING))
        slave.set(say.HOLDING, 0)
