"""Adding IC, a defender, a file, a device or a way to a host."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import api, words
from jackpoint_rules.contract import SECRET, SEEN
from jackpoint_rules.menu import Menu
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.gm import lasting
from jackpoint_rules.sr3.gm.paths import DETAIL, WHAT, WHICH
from jackpoint_rules.sr3.places import SECURITY_VALUE
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.systems import sections, sheaf
from jackpoint_rules.sr3.words import combat, fighting, gm, ops, sheet, utilities

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Row
    from jackpoint_rules.sr3.state import Run

_ICONS: Final = (gm.NEW_IC, gm.NEW_RIVAL, gm.NEW_KNOWBOT)
_LASTING: Final = (gm.NEW_FILE, gm.NEW_DEVICE, gm.NEW_HOST)
_MOST_RATING: Final = 24
_LONGEST_NAME: Final = 20  # a line of the display
_USUAL_SIZE: Final = 50
# Each costs the deck about 200 bytes of heap, and what is added costs them for the rest of the run.
_MOST_THINGS: Final = 60
_MOST_ADDED: Final = 12


def _options(path: tuple[int, ...]) -> Sequence[int]:
    """What must be picked before the dial."""
    if len(path) == 4:
        if path[WHAT] == gm.NEW_IC:
            return [word for word in combat.KINDS_OF_IC if word not in (combat.SCRAMBLE, combat.CONSTRUCT)]
        return (gm.YOU_PLAY, gm.DECK_PLAYS) if path[WHAT] in _ICONS else (gm.IN_VIEW, gm.HIDE_IT)
    if path[-1] in (combat.CRIPPLER, combat.RIPPER):
        return sheet.PERSONA_RATINGS
    if path[-1] in (combat.TAR_BABY, combat.TAR_PIT):
        return utilities.CLASSES
    return combat.PSYCHOTROPIC_EFFECTS if path[-1] == combat.PSYCHOTROPIC else ()


def _kinds(run: Run, path: tuple[int, ...]) -> list[Row]:
    if run.system.realm & marks.OUTSIDE:
        return [api.info_row((gm.NOT_IN,))]
    rows: list[Row] = []
    for word in _ICONS + _LASTING:
        if len(run.things) >= _MOST_THINGS or (word in _LASTING and len(run.added) >= _MOST_ADDED):
            rows.append(api.barred_row((word,), (gm.NO_ROOM,)))
        elif run.system.realm == marks.HOST or word not in (gm.NEW_FILE, gm.NEW_DEVICE):
            rows.append(api.menu_row((word,), path + (word,)))
    return rows


def _hosts(run: Run, path: tuple[int, ...]) -> list[Row]:
    near = [link.to for link in run.things if not link.marks & marks.GONE]
    return [
        api.command_row((words.NAME, host.name), path + (host.id,))
        for host in lasting.hosts(run)
        if host.id not in near or lasting.is_closed(run, host)
    ]


def menu(run: Run, path: tuple[int, ...]) -> Menu:
    if len(path) == 3:
        return Menu((gm.ADD,), _kinds(run, path))
    title = (path[WHAT],)
    if path[WHAT] == gm.NEW_HOST:
        return Menu(title, _hosts(run, path))
    rows: list[Row] = [api.menu_row((word,), path + (word,)) for word in _options(path)]
    if rows:
        return Menu(title, rows)
    if path[WHAT] in _LASTING:
        return Menu(title, [], api.dial((gm.NAME,), 1, _LONGEST_NAME, ""))
    label = gm.VALUE, (sheet.RATING if path[WHAT] == gm.NEW_IC else sheet.MPCP,)
    return Menu(title, [], api.dial(label, 1, _MOST_RATING, run.system.ratings[SECURITY_VALUE]))


def perform(run: Run, path: Sequence[Any]) -> None:
    what, how, value = path[WHAT], path[WHICH], path[-1]
    if what == gm.NEW_HOST:
        _open(run, value)
    elif what in _LASTING:
        while any(thing.name == value for thing in run.things):
            value += "'"
        thing = Thing(kind=marks.SLAVE, name=value, marks=marks.KNOWN * (how == gm.IN_VIEW))
        if what == gm.NEW_FILE:
            thing.kind, thing.size = marks.FILE, _USUAL_SIZE
        _place(run, thing)
    else:
        kind = (
            how if what == gm.NEW_IC else combat.SECURITY_DECKER if what == gm.NEW_RIVAL else combat.KNOWBOT
        )
        ic = sheaf.spawn(run, kind, value)
        if len(path) > 6:
            ic.preys_on = path[DETAIL]
        if how == gm.YOU_PLAY:
            ic.set(fighting.GM_RUNS, 1)


def _place(run: Run, thing: Thing) -> None:
    run.things.append(thing)
    thing.id = len(run.things)
    lasting.keep(run, run.system.id, thing)
    run.say(SEEN if thing.marks & marks.KNOWN else SECRET, ops.FOUND if thing.marks else gm.ADDED, thing.name)


def _link(system: Any, leads: int) -> Thing:
    return Thing(kind=marks.LINK, name=system.name, to=system.id, marks=marks.KNOWN | leads)


def _open(run: Run, section: int) -> None:
    system, host = run.system, sections.peek(run, section)
    lasting.close(run, host, False)
    old = [link for link in run.things if link.to == section]
    if old:
        old[0].marks = old[0].marks & ~marks.GONE | marks.KNOWN
        run.say(SEEN, ops.FOUND, host.name)
    else:
        _place(run, _link(host, marks.TO_HOST))
    if system.id not in [line[2].get("to") for line in sections.lines(run, section)]:
        leads = marks.TO_HOST if system.realm == marks.HOST else marks.TO_LTG
        lasting.keep(run, section, _link(system, leads))
