"""The next step towards a goal. It goes only by what the menus show, and by where the player has been."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.kit import leads
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.scanner import menus
from jackpoint_rules.sr6.words import sheet as say
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import FACT, TARGET

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr6.state import Run, Thing

_SCANS_A_PLACE: Final = 3


def towards(run: Run, goal: Sequence[Any]) -> Phrase | None:
    for topic in menus.listed(run, say.SEARCH):
        if topic.story_entry == goal[TARGET]:
            return say.LOOK_UP, topic.name
    thing = leads.target(run, goal)
    if thing and (thing.kind == say.AREA or thing.marks & marks.KNOWN):
        return _to(run, thing, goal) or _looking(run)
    return _looking(run)


def _to(run: Run, thing: Thing, goal: Sequence[Any]) -> Phrase | None:
    """The page of a thing that has been spotted names its host, but not its area."""
    decker = run.decker
    if thing.system != decker.system:
        host = run.thing(thing.system)
        while host.id and host.marks & marks.KNOWN and host.system != decker.system:
            host = run.thing(host.system)
        if host.id and not host.marks & marks.KNOWN:
            return None
        return (kit.SETS, host.name, (say.ENTER,)) if host.id else (say.EXIT_HOST,)
    if thing.kind == say.AREA:
        return kit.GO_TO, thing.name
    offered = menus.verbs(run, thing)
    if not offered:
        area = run.thing(thing.place)
        return (kit.GO_TO, area.name) if area.tried_at else None
    if goal[FACT] == story.SET:
        return leads.setting_for(run, thing, goal, say.CONTROL_DEVICE)
    wanted = [word for word in offered if word in (say.ENTER, say.READ, kit.WATCH)]
    return kit.SETS, thing.name, (wanted[0] if wanted else say.STUDY,)


def _looking(run: Run) -> Phrase:
    """Scan here a few times, and then go wherever the decker has not been for longest."""
    decker = run.decker
    hosts = [host for host in run.marked(say.HOST, marks.KNOWN) if sight.beside(run, host)]
    ways: list[tuple[int, int, Phrase]] = [
        (area.tried_at, area.id, (kit.GO_TO, area.name)) for area in menus.listed(run, say.MOVE)
    ]
    ways += [(host.tried_at, host.id, (kit.SETS, host.name, (say.ENTER,))) for host in hosts]
    if decker.system:
        outside = run.thing(run.thing(decker.system).system or decker.body_place)
        ways.append((outside.tried_at or run.seconds, 0, (say.EXIT_HOST,)))
    if decker.scans < _SCANS_A_PLACE or not ways:
        return (say.LOOK_AGAIN if decker.scans else say.SCAN,)
    return min(ways)[2]
