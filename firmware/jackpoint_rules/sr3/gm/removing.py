"""Taking away IC, a file, a device, a way on or a whole host."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api, words
from jackpoint_rules.contract import CUE, DO, GM, SECRET, SEEN
from jackpoint_rules.menu import Menu
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.gm import lasting
from jackpoint_rules.sr3.gm.paths import WHAT, WHICH
from jackpoint_rules.sr3.ic import scramble, tactics, worms
from jackpoint_rules.sr3.systems import sections, sheaf
from jackpoint_rules.sr3.words import combat, gm
from jackpoint_rules.state import ASKED, WAITING_STEP

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.sr3.state import Run, Thing

_KINDS: Final = {gm.IC: marks.IC, gm.FILES: marks.FILE, gm.DEVICES: marks.SLAVE, gm.WAYS: marks.LINK}


def things(run: Run, group: int, kind: int, path: tuple[int, ...]) -> list[Row]:
    """A row of this kind for each thing in a group, such as IC or FILES."""
    rows: list[Row] = []
    for thing in run.things:
        inner = thing.type and (thing.marks & marks.CARRIED or thing.type == combat.PEER)
        if thing.kind == _KINDS[group] and not thing.marks & marks.GONE and not inner:
            asleep = thing.step >= 0 and thing.type and not thing.marks & (marks.RUNNING | marks.SUPPRESSED)
            note = (gm.ASLEEP, thing.step) if asleep else None
            rows.append((kind, (words.NAME, run.label(thing, True)), note, path + (thing.id,)))
    return rows


def menu(run: Run, path: tuple[int, ...]) -> Menu:
    rows: list[Row]
    if len(path) == 3:
        groups = [word for word in _KINDS if things(run, word, DO, path)]
        return Menu((gm.REMOVE,), [api.menu_row((word,), path + (word,)) for word in groups + [gm.HOSTS]])
    if path[WHAT] == gm.HOSTS:
        rows = [
            api.command_row((words.NAME, host.name), path + (host.id,))
            for host in lasting.hosts(run)
            if not lasting.is_closed(run, host)
        ]
    else:
        rows = things(run, path[WHAT], DO, path)
    return Menu((path[WHAT],), rows or [api.info_row((gm.NOTHING,))])


def perform(run: Run, path: Path) -> None:
    if path[WHAT] != gm.HOSTS:
        remove(run, run.thing(path[WHICH]))
        return
    host = sections.peek(run, path[WHICH])
    lasting.close(run, host, True)
    ways = [link for link in run.things if link.to == host.id and not link.marks & marks.GONE]
    for link in ways:
        remove(run, link)
    if not ways:
        run.say(SECRET, gm.REMOVED, host.name)


def remove(run: Run, thing: Thing) -> None:
    seen = thing.marks & marks.KNOWN
    run.say(SEEN | CUE if seen else SECRET, gm.REMOVED, run.label(thing, not seen))
    if thing.kind == marks.IC:
        if thing.guards:
            worms.resize(run, thing, -1)
        sheaf.remove(run, thing)
        if thing.type == combat.SCRAMBLE:
            scramble.unlock(run, run.thing(thing.guards))
        for waiting in list(run.agenda):
            if waiting[ASKED] == GM and waiting[WAITING_STEP][:2] == [tactics.make, thing.id]:
                run.agenda.remove(waiting)
        return
    thing.marks = thing.marks & ~(marks.RUNNING | marks.MOVING) | marks.GONE
    for guard in run.ic_with(marks.GUARDS):
        if guard.guards == thing.id:
            sheaf.remove(run, guard)
