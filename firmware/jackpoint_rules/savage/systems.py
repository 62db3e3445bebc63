"""What a system does for whoever controls it. All of it is free."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import api, words
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import texts, workings
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu
from jackpoint_rules.savage import files, marks
from jackpoint_rules.savage.words import sheet as say
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import SETTING_NAME, VERB
from jackpoint_rules.story.words import AS_IT_IS

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.savage.state import Run, Thing


def form(run: Run, system: Thing, path: Path) -> Menu:
    """In a scenario of format 1 the settings have no verbs, and their order says nothing of the first."""
    rows: list[Row] = []
    for index, setting in enumerate(workings.settings(run, system)):
        note = (AS_IT_IS,) if index == system.position and (setting[VERB] or system.set_to) else None
        rows.append(api.command_row((words.NAME, setting[SETTING_NAME]), tuple(path) + (index,), note))
    return Menu((say.USE,), rows)


def use(run: Run, system: Thing, index: int) -> None:
    settings = workings.settings(run, system)
    system.set_to = settings[index][SETTING_NAME] if settings else system.positions[index]
    run.say(SEEN | CUE, kit.SETS, system.name, system.set_to)
    run.happen(story.SET, system.story_entry, index)


def read(run: Run, system: Thing) -> None:
    text = texts.read(run, system.story_entry)
    if text:
        run.say(SEEN, kit.SETS, system.name, text)
    if run.full and system.marks & marks.READABLE:
        files.take(run, system)
