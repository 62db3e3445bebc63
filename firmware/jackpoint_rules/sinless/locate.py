"""The macros that find things: Search, Map and Locate."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import logon, marks, menus, whereabouts
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing


def search(run: Run, topic: Thing, successes: int) -> None:
    """One success covers this host, and each extra one the next nearest. Another buys a pointer."""
    hosts = [route[-1].leads_to if route else run.decker.system for route in logon.routes(run)][:successes]
    if topic.kind == say.TOPIC:
        sought = [run.thing(topic.seeks)]
    else:
        sought = [thing for thing in run.things if thing.kind != say.NAN and not thing.marks & marks.KNOWN]
    found = [thing for thing in sought if thing.system in hosts and not thing.marks & marks.GONE]
    for thing in found:
        thing.marks |= marks.KNOWN
        run.say(SEEN, say.FOUND, thing.name, run.thing(thing.system).name)
        known = run.thing(thing.leads_to) if thing.kind == say.CONNECTION else thing
        run.happen(story.FOUND, known.story_entry)
    if not found:
        run.say(SEEN, say.NOT_FOUND, len(hosts))
        return
    run.again = ()
    if topic.kind == say.TOPIC:
        topic.marks &= ~marks.KNOWN
    farthest = max(hosts.index(thing.system) for thing in found)
    if 0 < farthest < successes - 1:
        pointer = run.marked(say.POINTER, marks.ONE_TIME)[0]
        target = next(thing for thing in found if thing.system == hosts[farthest])
        pointer.system, pointer.points_at, pointer.forbidden_bits = run.decker.system, target.id, 0
        pointer.marks = marks.ONE_TIME | marks.KNOWN | marks.ANALYZED
        run.say(SEEN, say.POINTER_MADE, target.name)


def map_hosts(run: Run, host: Thing, successes: int) -> None:
    """One success maps this host's connections, and each extra one goes a host deeper."""
    behind: list[int] = []
    for route in logon.routes(run):
        if len(route) < successes:
            here = route[-1].leads_to if route else host.id
            for node in run.marked(say.CONNECTION):
                if node.system == here:
                    node.marks |= marks.KNOWN
                    run.happen(story.FOUND, run.thing(node.leads_to).story_entry)
                    if node.leads_to not in behind:
                        run.say(SEEN, say.LEADS_TO, run.thing(here).name, run.thing(node.leads_to).name)
            behind.append(here)


def locate(run: Run, host: Thing, successes: int) -> None:
    nans = menus.nans(run, host)
    for nan in nans:
        if run.full:
            whereabouts.tell(run, nan)
        else:
            run.say(SEEN | CUE, kit.SETS, nan.name, nan.coordinates)
    if nans and run.full:
        whereabouts.explain(run)
    if not nans:
        run.say(SEEN, say.IS_VIRTUAL, host.name)
