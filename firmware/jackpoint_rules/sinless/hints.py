"""The next step towards a goal. It goes only by what the menus show, and by what the player has tried."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.kit import leads, workings
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import marks, menus
from jackpoint_rules.sinless.words import programs
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import ALTERS_DATA, FACT, TARGET_NAME, VALUE

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sinless.state import Run, Thing

_MACROS: Final = {
    story.EDITED: say.WRITE,
    story.ERASED: say.WRITE,
    story.SET: say.CONTROL,
    story.CRASHED: say.ATTACK,
}


def towards(run: Run, goal: Sequence[Any]) -> Phrase | None:
    first, here = menus.verbs(run, run.decker)[0], run.thing(run.decker.system)
    thing = leads.target(run, goal)
    if first in (say.SET_UP, say.OPERATE):
        return (first,)
    if thing and thing.marks & marks.KNOWN and menus.beside(run, thing):
        return _at_hand(run, thing, goal)
    if first == say.SHIFT:
        return (first,)
    ways = _ways(run)
    host = thing and (run.thing(thing.system) if thing.system else thing)
    for end, link in ways:
        if end is host:
            return _through(run, link)
    if host is here:
        return None
    for end, link in ways:
        if not leads.visited(run, end):
            return _through(run, link)
    sought = [topic for topic in run.marked(say.TOPIC, marks.KNOWN) if topic.name == goal[TARGET_NAME]]
    return kit.SETS, (sought[0] if sought else here).name, (say.SEARCH,)


def _ways(run: Run) -> list[tuple[Thing, Thing]]:
    """Each host that a connection was seen to lead to, nearest first, with the first one on the way there."""
    hosts = {host.name: host for host in run.marked(say.HOST)}
    reached, firsts = [run.thing(run.decker.system)], [run.decker]
    for index, host in enumerate(reached):
        for link in run.marked(say.CONNECTION, marks.KNOWN) if leads.visited(run, host) else ():
            if link.system == host.id and hosts[link.name] not in reached:
                reached.append(hosts[link.name])
                firsts.append(firsts[index] if index else link)
    return [(reached[index], firsts[index]) for index in range(1, len(reached))]


def _through(run: Run, link: Thing) -> Phrase:
    if link.marks & marks.WANTS_KEY and not link.accepted_key:
        if len(menus.keys(run)) > 1:
            return kit.SETS, link.name, (say.KEY,)
        for thing in run.things if run.full else ():
            if thing.marks & marks.KNOWN and menus.beside(run, thing) and menus.seems(thing) == say.AVATAR:
                return kit.SETS, thing.name, (say.STEAL_KEY,)
        return (say.GET_A_KEY,)
    return kit.GO_TO, link.name


def _at_hand(run: Run, thing: Thing, goal: Sequence[Any]) -> Phrase:
    fact, otherwise = goal[FACT], say.READ
    word = _MACROS.get(fact, otherwise)
    for secured in (run.thing(thing.system), thing):
        if secured.marks & marks.HAS_DENIED and not menus.admitted(secured):
            return kit.SETS, secured.name, (say.FORCE_ACCESS,)
    if thing.marks & marks.LOCKED and run.full:
        word = menus.verbs(run, thing)[0]
    elif thing.marks & marks.LOCKED:
        word = say.FORCE_ACCESS if menus.obstacle(run, say.DECRYPT, thing) else say.DECRYPT
    elif word not in menus.verbs(run, thing):
        word = say.ANALYZE
    elif word == say.CONTROL:
        looping = run.full and workings.settings(run, thing)[goal[VALUE]][ALTERS_DATA]
        return _making_room(run, looping and say.WRITE, thing) or leads.setting_for(run, thing, goal, word)
    return _making_room(run, word, thing) or (kit.SETS, thing.name, (word,))


def _making_room(run: Run, word: int, thing: Thing) -> Phrase | None:
    is_full = run.full and word and menus.obstacle(run, word, thing) == (programs.IO_FULL,)
    return (programs.FREE_A_SLOT,) if is_full else None
