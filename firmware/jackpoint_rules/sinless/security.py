"""Which macros a host or node allows, breaking those limits, and how a host answers a failed crime."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, PLAYER, SECRET, SEEN
from jackpoint_rules.sinless import marks
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sinless.state import Run, Thing

_OF_ANY = (say.READ, say.WRITE, say.CONTROL, say.SHIFT, say.ANALYZE, say.MODIFY_SECURITY)


def _restrictable(kind: int) -> tuple[int, ...]:
    return ((say.SEARCH, say.MAP, say.LOCATE, say.CONTACT) if kind == say.HOST else (say.CONNECT,)) + _OF_ANY


def modify(run: Run, thing: Thing, successes: int) -> None:
    if thing.guards:
        run.say(SEEN, say.SECURED_ELSEWHERE, thing.name)
        return
    if thing.marks & marks.SECURES:
        thing = run.thing(thing.to)
    changes: list[Phrase] = [
        (say.ALLOW if thing.level >> word - say.LOGOFF & 1 else say.FORBID, (word,))
        for word in _restrictable(thing.kind)
    ]
    first = next((index for index, change in enumerate(changes) if change[0] == say.ALLOW), 0)
    run.ask(PLAYER, (say.CHANGE_WHAT, thing.name), changes, first, edit, thing.id)


@saved_step
def edit(run: Run, number: int, index: int) -> None:
    thing = run.thing(number)
    word = _restrictable(thing.kind)[index]
    thing.level ^= 1 << word - say.LOGOFF
    run.say(SEEN, say.FORBIDS if thing.level >> word - say.LOGOFF & 1 else say.ALLOWS, thing.name, (word,))


def force(run: Run, thing: Thing, successes: int) -> None:
    """It stands in for no NAN key, and does not bring back a Modify Security that is held elsewhere."""
    thing.marks |= marks.ADMITTED
    run.say(SEEN, say.FORCED, thing.name)
    if thing.kind == say.CONNECTION and thing.accounts and not thing.progress:
        run.say(SEEN, say.KEY_REQUIRED, thing.name)


def raise_alert(run: Run) -> None:
    """The host's guards turn on the decker, and its trace starts."""
    decker = run.decker
    for thing in run.things:
        asleep = thing.marks & (marks.GUARD | marks.RUNNING | marks.SUPPRESSED | marks.GONE) == marks.GUARD
        if asleep and thing.system == decker.system:
            thing.type = 0
            thing.marks |= marks.RUNNING | marks.KNOWN
            run.say(SEEN | ALARM, say.WAKES, thing.name)
    turns = run.thing(decker.system).step
    if turns and not decker.step:
        decker.step = turns
        decker.marks |= marks.WARNED
        run.say(SEEN | ALARM | CUE, say.TRACE_STARTS)
        run.say(SECRET, say.TRACE_LEFT, turns)
