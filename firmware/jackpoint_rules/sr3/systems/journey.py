"""Go there: the logons along a known route, which stop at the first failure or surprise."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api, words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import FLAGS, PHRASE, PLAYER, ROLL, SEEN
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.core import actions, security, turns, verbs
from jackpoint_rules.sr3.player import chart, menus, reckoning
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.sr3.words import ops, settings, systems
from jackpoint_rules.story import words as story
from jackpoint_rules.story.places import TEXT

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.sr3.state import Run

_LOGONS_AT_ONCE: Final = 4  # a record is whole in memory
_TEXTS: Final = (story.LINE, story.PASSAGE)
# fmt: off
_EXPECTED: Final = (
    ops.SUCCEEDS, ops.LOGGED_ON, ops.TALLY_RISES, ops.SLAVE_FREED, ops.COPY_LOST, systems.ALLOWED,
    settings.ROLLED, settings.KARMA_SPENT, story.GOAL_MET,
)
# fmt: on


def menu(run: Run, who: int, path: Path) -> Menu:
    """A row's path ends in its node. New hosts come first, then the farthest new grids, then the rest."""
    if who != PLAYER or len(path) > 1 or not (revisions.is_guided(run) and run.bandwidth):
        raise Refused((words.NOT_NOW,))
    nodes, order = chart.known(run)[0], []
    for place, node in enumerate(nodes):
        hops = len(chart.route(run, nodes, place))
        if hops:
            rank = 2 if node[chart.VISITED] else 0 if node[chart.KIND] == systems.A_HOST else 1
            order.append((rank, -hops if rank == 1 else hops, place))
    rows: list[Row] = [
        api.command_row((say.GO_TO, nodes[place][chart.NAME]), (say.MAP, place), note=(say.HOPS, abs(hops)))
        for _, hops, place in sorted(order)
    ]
    return Menu((say.MAP,), rows or [api.info_row((say.NO_ROUTES,))])


def perform(run: Run, path: Path) -> None:
    (nodes, _, _), sections = chart.survey(run)
    route = [sections[place] for place in chart.route(run, nodes, path[1])]
    running = run.marked(marks.SLAVE, marks.RUNNING) + run.marked(marks.FILE, marks.MOVING)
    if running:
        run.ask(PLAYER, (say.LEAVING_ENDS, running[0].name), [(words.NO,), (words.YES,)], 0, set_out, route)
    else:
        set_out(run, route, 1)


@saved_step
def set_out(run: Run, route: Sequence[int], yes: int) -> None:
    if yes:
        if not turns.affords(run, marks.COMPLEX):
            run.then(turns.advance)
        run.then(log_on, route)


@saved_step
def log_on(run: Run, route: Sequence[int]) -> None:
    for link in menus.targets(run, marks.LINK):
        for word in (ops.LOGON_RTG, ops.LOGON_LTG, ops.LOGON_HOST) if link.to == route[0] else ():
            operation = verbs.find(word)
            if verbs.allows(run, operation, link):
                why_not = menus.obstacle(run, operation, link)
                if why_not:
                    run.say(SEEN, *why_not)
                    return
                run.then(actions.act, word, link.id, reckoning.pool_for(run, operation, link))
                run.then(security.check_sheaf)
                run.then(look_round, route, int(not run.left[link.to]), 0)
                return
    run.say(SEEN, say.WAY_SHUT)


@saved_step
def look_round(run: Run, route: Sequence[int], new: int, settled: int) -> None:
    """Once on arriving, and again when the pass has been played out, as a question may come between."""
    going = run.system.id == route[0] and len(route) > 1
    if going and _is_surprised(run, new):
        going = False
        run.say(SEEN, say.STOPPED, run.system.name)
    if not settled:
        run.then(turns.settle)
        if going:
            run.then(look_round, route, new, 1)
    elif going and sum(event[PHRASE][0] == ops.LOGGED_ON for event in run.events) >= _LOGONS_AT_ONCE:
        run.ask(PLAYER, (say.GO_FARTHER, len(route) - 1), [(words.NO,), (words.YES,)], 1, set_out, route[1:])
    elif going:
        set_out(run, route[1:], 1)


def _is_surprised(run: Run, new: int) -> bool:
    """Only by what the player has seen. The description of a place that is `new` is no surprise."""
    texts, place = 0, run.system.story_entry
    for event in run.events:
        word = event[PHRASE][0]
        if event[FLAGS] & (SEEN | ROLL) == SEEN:
            texts = 0 if word == ops.LOGGED_ON else texts + (word in _TEXTS)
            if word not in _EXPECTED and word not in _TEXTS:
                return True
    described = new and place and run.storyline and run.scenario.entry(place)[TEXT]
    return texts > bool(described) or bool(turns.attackers(run))
