"""Files to steal or erase. One that is kept on a system takes control of that first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.savage import logon, marks, menus, modifiers, rolls
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.savage.modifiers import Modifiers
    from jackpoint_rules.savage.state import Run, Thing


def uncover(run: Run) -> None:
    for file in run.marked(say.FILE, marks.LISTED):
        system = run.thing(file.kept_on)
        if not file.marks & marks.KNOWN and menus.in_sight(run, system) and menus.is_open(run, file):
            file.marks |= marks.KNOWN
            run.say(SEEN, full.FILE_FOUND, system.name, file.name)


def attempt(run: Run, word: int, actor: Thing, file: Thing, added: Modifiers) -> None:
    """Only a file with a firewall of its own takes a roll."""
    if file.firewall:
        added = added + modifiers.against(word, file)
        rolls.roll(run, word, actor, say.HACKING, marks.TARGET, added, finish, word, file.id)
    else:
        finish(run, word, file.id, marks.TARGET)


@saved_step
def finish(run: Run, word: int, number: int, total: int) -> None:
    file = run.thing(number)
    if total < marks.TARGET:
        run.say(SEEN, say.FAILS, (word,))
        logon.raise_alert(run)
    elif word == say.ERASE:
        file.marks |= marks.OUT
        run.say(SEEN | CUE, full.ERASED, file.name)
        file.keep(full.ERASED, run.thing(file.network).name)
    else:
        take(run, file)
        run.happen(story.GOT, file.story_entry)


def take(run: Run, file: Thing) -> None:
    if not file.marks & marks.STOLEN:
        file.marks |= marks.STOLEN
        worth = (file.paydata, run.thing(file.network).name) if file.paydata else ()
        word = full.STOLE_WORTH if worth else full.STOLE
        run.say(SEEN | CUE, word, file.name, *worth)
        file.keep(word, *worth)
