"""Connect: moving between hosts by a connection, into a virtual world, or along a pointer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import SEEN
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import marks, menus, plot
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing


def routes(run: Run) -> list[list[Thing]]:
    """The nodes to follow to each host that is connected to this one, nearest first."""
    found: list[list[Thing]] = [[]]
    reached = [run.decker.system]
    for index, host in enumerate(reached):
        for node in run.marked(say.CONNECTION):
            if node.system == host and node.leads_to not in reached:
                reached.append(node.leads_to)
                found.append(found[index] + [node])
    return found


def connect(run: Run, node: Thing, successes: int) -> None:
    if node.kind == say.POINTER:
        _follow(run, node, successes)
    elif node.marks & marks.SECURES or not node.leads_to or run.thing(node.leads_to).kind != say.HOST:
        run.say(SEEN, say.NO_WORLD, node.name)
    elif _admits(run, node):
        _enter(run, node.leads_to)


def _admits(run: Run, node: Thing) -> bool:
    if menus.needs_key(node):
        run.say(SEEN, say.KEY_REQUIRED, node.name)
        node.marks |= marks.WANTS_KEY if run.storyline else 0
    elif node.marks & marks.LOCKED or menus.denies(node, say.CONNECT):
        run.say(SEEN, say.DENIED, node.name, (say.CONNECT,))
    else:
        return True
    return False


def _follow(run: Run, pointer: Thing, successes: int) -> None:
    """Each success is one host, as far as the hosts let the decker in."""
    target, start = run.thing(pointer.points_at), run.decker.system
    for route in routes(run):
        if route and route[-1].leads_to == target.system:
            for node in route[:successes]:
                node.marks |= marks.KNOWN
                if not _admits(run, node):
                    break
                _enter(run, node.leads_to)
    if run.decker.system == target.system and not target.marks & marks.GONE:
        target.marks |= marks.KNOWN
        run.say(SEEN, say.POINTED_AT, target.name)
    if pointer.marks & marks.ONE_TIME and run.decker.system != start:
        pointer.marks |= marks.GONE


def _enter(run: Run, host: int) -> None:
    decker = run.decker
    decker.system, decker.disguised_as = host, min(0, decker.disguised_as)  # Ghost Protocol goes along
    run.say(SEEN, kit.YOU_ARE_IN, run.thing(host).name)
    plot.arrive(run, run.thing(host))
