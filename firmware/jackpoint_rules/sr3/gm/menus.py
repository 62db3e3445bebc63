"""The top of the GM's menu, and holding or advancing the turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api, words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import GM, KIND, OPEN, PATH, SEEN
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import turns
from jackpoint_rules.sr3.gm import adding, removing, revealing, scene, story, values
from jackpoint_rules.sr3.gm.paths import PAGE, WHAT
from jackpoint_rules.sr3.player import menus
from jackpoint_rules.sr3.words import gm, jackpoints, satlink, settings, systems, utilities
from jackpoint_rules.state import ASKED, WAITING_STEP

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.sr3.state import Run

_PAGES: Final = (gm.MESSAGE, gm.REVEAL, gm.NEXT_TEST, gm.WOUND, gm.SET, gm.ADD, gm.REMOVE)
_SCENE: Final = (gm.DEFIANCE, gm.STRANGER)
_ABOUT_THIS_SYSTEM: Final = (gm.REVEAL, gm.SET, gm.ADD, gm.REMOVE)


def _turn(run: Run) -> list[Row]:
    asked, path = run.agenda and run.agenda[0], (gm.MENUS, gm.TURN, 0)
    rows: list[Row] = [api.command_row((word,), path + (word,)) for word in (gm.HOLD, gm.ADVANCE)]
    if asked and asked[ASKED] == GM:
        rows[0] = api.barred_row((gm.HOLD,), (gm.HELD,))
    if (
        asked[WAITING_STEP][0] not in (turns.next_pass, resume)
        if asked
        else run.system.realm == marks.OFFLINE
    ):
        rows[1] = api.barred_row((gm.ADVANCE,), (gm.BUSY if asked else gm.NOT_IN,))
    elif not asked and run.storyline and run.settings.tag(settings.TABLE_PACE):
        rows.append(api.command_row((settings.ADVANCE,), path + (settings.ADVANCE,)))
    return rows


def _page(run: Run, path: tuple[int, ...]) -> Menu:
    if path[PAGE] in _SCENE:
        return scene.menu(run, path)
    if path[PAGE] == gm.REVEAL:
        return revealing.menu(run, path)
    if path[PAGE] == gm.SET:
        return values.menu(run, path)
    if path[PAGE] == gm.ADD:
        return adding.menu(run, path)
    return removing.menu(run, path) if path[PAGE] == gm.REMOVE else story.menu(run, path)


def menu(run: Run, who: int, path: Path) -> Menu:
    """A path is followed from the top, so a family is asked only for a menu that it has offered."""
    if who != GM:
        raise Refused((words.NOT_NOW,))
    rows, path = _turn(run), tuple(path)
    if path == (gm.MENUS, gm.TURN, 0):
        return Menu((gm.TURN,), rows)
    rows += [
        api.menu_row((word,), (gm.MENUS, word, run.system.id * (word in _ABOUT_THIS_SYSTEM)))
        for word in _PAGES
    ]
    if run.system.tag(systems.SCULPTED) or any(each.type == utilities.GUARDIAN for each in run.programs):
        rows += scene.rows(run)
    found = Menu(None, rows)
    reached: Path = ()
    while reached != path:
        ways = [row[PATH] for row in found.rows if row[KIND] == OPEN and row[PATH] == path[: len(row[PATH])]]
        if not ways:
            raise Refused((words.NOT_NOW,))
        reached = ways[0]
        found = _page(run, tuple(reached))
    way_in = jackpoints.LINE if run.uplink.way else satlink.SATLINK
    rows += [menus.opener(way_in), menus.opener(settings.GM_PLAY)]
    return found


def perform(run: Run, path: Path) -> None:
    if path[PAGE] == gm.REVEAL:
        revealing.perform(run, path)
    elif path[PAGE] == gm.SET:
        values.perform(run, path)
    elif path[PAGE] == gm.ADD:
        adding.perform(run, path)
    elif path[PAGE] == gm.REMOVE:
        removing.perform(run, path)
    elif path[PAGE] in _SCENE:
        scene.perform(run, path)
    elif path[PAGE] != gm.TURN:
        story.perform(run, path)
    elif path[WHAT] == gm.HOLD:
        run.say(SEEN, gm.HELD)
        run.ask(GM, (gm.HELD,), [(gm.RESUME,)], 0, resume)
    elif run.agenda:
        run.agenda[0] = run.agenda[0][WAITING_STEP] + [0]
    else:
        run.say(SEEN, gm.TIME_PASSES)
        if path[WHAT] == gm.ADVANCE:
            turns.wait(run, run.thing(0), 0)
        else:  # out of a fight, waiting would cost the decker the turn's later passes too
            run.simple = 0
        run.then(turns.settle)


@saved_step
def resume(run: Run, answer: int) -> None:
    run.say(SEEN, gm.RESUMED)
