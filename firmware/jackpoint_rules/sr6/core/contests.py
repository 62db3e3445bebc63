"""A whole test: the decker's roll, the other side's, a chance to spend Edge, and the result."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import loader
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, FACES, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import strikes
from jackpoint_rules.sr6.core import (
    catalog,
    conditions,
    edge,
    overwatch,
    persona,
    pooling,
    resisting,
    rolling,
    second_chances,
)
from jackpoint_rules.sr6.core.action import AIMED, EITHER_WAY, ILLEGAL, NEEDS_NET, NO_RETRY
from jackpoint_rules.sr6.hosts import alarms
from jackpoint_rules.sr6.technomancy import fading
from jackpoint_rules.sr6.words import news, resonance, sheet, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sr6.state import Run, Thing


_DICE_A_BOUGHT_HIT: Final = 4
_FOR_ITS_EVENTS: Final = 2500  # bytes of heap, which the record holds until it is saved
_FAILURES_KEPT: Final = 8


@saved_step
def begin(run: Run, way: int) -> None:
    test = run.test
    thing, action = run.thing(test.target), catalog.row(run, test.verb)
    pool = pooling.of_the_decker(run, action, thing, test.option, way)
    opponents = [each.id for each in catalog.opponents(run, test.verb, thing)] or [0]
    test.target, test.others = opponents[0], opponents[1:] + [way - marks.FORKED] * (way >= marks.FORKED)
    test.margin = int(bool(action.traits & NEEDS_NET))
    if not action.traits & AIMED and test.verb not in (verbs.SCAN, verbs.JACK_OUT):
        run.again = [test.verb, thing.id, test.option, way]
    edge.before_action(run, action, way)
    if way == marks.BOUGHT:
        test.hits = pools.size(pool) // _DICE_A_BOUGHT_HIT
        run.say(SEEN, news.BOUGHT, (test.verb,), test.hits)
    else:
        rolling.roll(run, (test.verb,), pool, way == marks.OVERCLOCKED)
    conditions.remove(run.decker, resonance.DIAGNOSTICS)
    run.then(oppose)


@saved_step
def oppose(run: Run) -> None:
    """To jack out, one roll has to beat every locker's."""
    loader.reserve(_FOR_ITS_EVENTS)
    test = run.test
    thing, pool = run.thing(test.target), test.pool
    if not pool:
        action = catalog.row(run, test.verb)
        pool, test.against = (
            resisting.pool(run, action, thing, test.option),
            resisting.threshold(run, action, thing),
        )
    if pool:
        test.is_rolled, test.against = True, _their_roll(run, thing, pool)
    if test.verb == verbs.JACK_OUT:
        for number in test.others:
            other = run.thing(number)
            test.against = max(test.against, _their_roll(run, other, resisting.pool(run, action, other, 0)))
        test.others = ()
    if test.lent or test.hits < test.against + test.margin:
        run.then(second_chances.offer)
    run.then(conclude)


def _their_roll(run: Run, thing: Thing, pool: Pool) -> int:
    """The other side spends its Edge, a miss at a time, when one more hit would turn the test."""
    test, name = run.test, thing.name if thing.id else (run.test.verb,)
    doing = news.SEARCHES if test.verb == software.PATROL else news.ATTACKS if test.pool else sheet.DEFENDS
    hits = pools.roll(run, (doing, name), pool, marks.HIT)
    faces, jinxed = run.events[-1][FACES], test.boost == verbs.JINX
    if 2 * (faces.count(1) + faces.count(2) * jinxed) > len(faces):
        run.say((SEEN | CUE) * jinxed, news.FOE_GLITCHES, name)
    side = persona.network(run, thing)
    while side.id and side.edge and hits < len(faces) and test.hits - hits == test.margin:
        side.edge -= 1
        hits += pools.roll(run, (news.FOE_REROLLS, name), [(stats.EDGE, 1)], marks.HIT)
    return hits


@saved_step
def conclude(run: Run) -> None:
    test = run.test
    thing, net = run.thing(test.target), test.hits - test.against
    if test.pool:
        strikes.land(run, thing, -net)
    else:
        _act(run, thing, net if net >= test.margin else -1)
    if test.others:
        test.target, test.others = test.others[0], test.others[1:]
        test.glitch, test.boost = 0, -1  # the roll has had its glitch, and its chance of Edge
        run.then(oppose)
    else:
        conditions.remove(run.decker, verbs.EMERGENCY_BOOST)


def _act(run: Run, thing: Thing, net: int) -> None:
    decker, test = run.decker, run.test
    word, action = test.verb, catalog.row(run, test.verb)
    if action.traits & ILLEGAL and test.is_rolled and test.boost != verbs.UNDER_THE_RADAR:
        overwatch.add(run, test.against)
    if test.glitch:
        _glitch(run, thing)
    key = pooling.attempt(word, thing.id)
    if net >= 0 and key in decker.failed:
        decker.failed = [each for each in decker.failed if each != key or word == verbs.HASH_CHECK]
    if (net < 0 or word == verbs.HASH_CHECK) and not action.traits & NO_RETRY:
        decker.failed = list(decker.failed[1 - _FAILURES_KEPT :]) + [key]
    if net >= 0 and word not in (verbs.DATA_SPIKE, verbs.TARPIT, resonance.RESONANCE_SPIKE, verbs.HASH_CHECK):
        run.again = ()
    if thing.marks & marks.OFF:  # the GM has switched it off while the player was deciding
        run.say(SEEN, news.TOO_LATE, (word,))
    elif net >= 0 or action.traits & EITHER_WAY:
        action.outcome(run, thing, test.option, net)
    else:
        run.say(SEEN, news.RESISTS if test.is_rolled else news.FALLS_SHORT, thing.name)
    if word in resonance.FORMS and not test.others:
        run.then(fading.after_form, action.price)


def _glitch(run: Run, thing: Thing) -> None:
    """A critical one in a host raises its alarm, and any one that of what is being probed."""
    test, decker = run.test, run.decker
    grade = (1 if test.hits else 2) - conditions.has(decker, resonance.STABILITY)
    if grade:
        run.say(SEEN | CUE, sheet.GLITCH if grade == 1 else sheet.CRITICAL_GLITCH)
    if grade and test.verb == verbs.PROBE:
        alarms.alert(run, thing)
    elif grade == 2 and decker.system:
        alarms.alert(run, run.thing(decker.system))
