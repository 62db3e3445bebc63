"""The row that takes the step which the story hints at, so that following a hint is one press."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import api
from jackpoint_rules.contract import DO, LABEL, OPEN, PATH, PLAYER
from jackpoint_rules.contract import KIND as ROW_KIND
from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.player import chart, fight, forms, home, menus
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.systems import journey
from jackpoint_rules.sr3.words import advanced, ops, systems
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.sr3.words import story as hint
from jackpoint_rules.story import goals, library
from jackpoint_rules.story import words as story
from jackpoint_rules.story.places import GOAL_COUNT

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase, Row
    from jackpoint_rules.sr3.state import Run

_VERBS: Final = {
    hint.SEARCH_FOR: (ops.LOCATE_FILE, ops.LOCATE_SLAVE, ops.LOCATE_NODE),
    hint.DECRYPT: (ops.DECRYPT_FILE, ops.DECRYPT_SLAVE, ops.DECRYPT_ACCESS),
    hint.DOWNLOAD: (ops.DOWNLOAD,),
    hint.EDIT: (ops.EDIT_FILE,),
    hint.ERASE: (advanced.ERASE_FILE,),
    hint.CRASH: (ops.STRIKE, advanced.CRASH_DEVICE),
    hint.GO_TO: (ops.LOGON_RTG, ops.LOGON_LTG, ops.LOGON_HOST),
    hint.DO_TO: (hint.SETTING, hint.WATCH),
}


def row(run: Run) -> Row | None:
    """A command, or a form. None if there is no goal, or the step is the player's to choose."""
    if run.over or run.agenda or not (run.storyline and run.storyline[GOAL_COUNT]):
        return None
    step = goals.hint(run)[1]
    word = 0 if isinstance(step, str) else step[0]
    if word == story.READ_IT:
        return _first(library.unread(run, 1), ())
    if word == story.ALL_DONE:
        return _first(menus.verb_rows(run, marks.WAY_OUT, 0, Thing()), (ops.GRACEFUL_LOGOFF, ops.PACK_UP))
    if word == hint.JACK_IN and len(run.uplink.ways) == 1:
        return _first(home.menu(run).rows[:1], ())
    if word == hint.AWAIT:
        return api.command_row(step, (ops.WAIT, 0, 0))
    if word == hint.FIGHT:
        path = fight.again(run)
        return api.menu_row((path[0],), path[:-1]) if path else None
    going = word in (hint.GO_TO, hint.FIND_A_WAY) and revisions.is_guided(run) and _towards(run, step[1])
    return going or (_verb(run, step) if word in _VERBS else None)


def _first(rows: list[Row], among: Sequence[int]) -> Row | None:
    for found in rows:
        if found[ROW_KIND] in (OPEN, DO) and (not among or found[LABEL][0] in among):
            return found
    return None


def _is_called(name: Any, wanted: Any) -> bool:
    """A constellation's name is a phrase, which a snapshot gives back as a list."""
    return bool(name == wanted if isinstance(name, str) else name[0] == wanted[0])


def _towards(run: Run, name: Any) -> Row | None:
    """A grid that is new is only a stage, so this goes on to the first place beyond it on the map's menu."""
    nodes = chart.known(run)[0]
    for found in journey.menu(run, PLAYER, (say.MAP,)).rows:
        for place in chart.route(run, nodes, found[PATH][1]) if found[ROW_KIND] == DO else ():
            node = nodes[place]
            stage = not node[chart.VISITED] and node[chart.KIND] != systems.A_HOST
            if _is_called(node[chart.NAME], name) and (stage or place == found[PATH][1]):
                return found
    return None


def _verb(run: Run, step: Phrase) -> Row | None:
    for kind in marks.IN_A_SYSTEM:
        for place, thing in enumerate(menus.targets(run, kind)):
            if thing.name and _is_called(thing.name, step[1]):
                rows = forms.menu(run, PLAYER, (say.THING, kind, place)).rows
                if step[0] == hint.DO_TO:
                    rows = [each for each in rows if step[2] in (each[LABEL], each[LABEL][-1])]
                found = _first(rows, _VERBS[step[0]])
                if found:
                    return found
    return None
