"""Edge that is earned before a test, and what was bought for it beforehand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import SECRET, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import overwatch, persona
from jackpoint_rules.sr6.core.action import ILLEGAL
from jackpoint_rules.sr6.words import news, resonance, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.core.action import Action
    from jackpoint_rules.sr6.state import Run, Thing


_LEAD: Final = 4
_MOST_A_ROUND: Final = 2
_STRAIGHT_TO_ADMIN: Final = 4
# The program that lends each of these a point.
_LENT_BY: Final = {
    verbs.SEARCH: software.BROWSE,
    verbs.HIDE: software.STEALTH,
    verbs.TRACE_ICON: software.TRACE,
}


def attack_rating(run: Run, thing: Thing) -> int:
    if thing.kind == software.IC and not run.house & marks.IC_ATTACK_RATING_FROM_HOST:
        return 2 * thing.rating
    return persona.stat(run, thing, stats.ATTACK) + persona.stat(run, thing, stats.SLEAZE)


def defense_rating(run: Run, thing: Thing) -> int:
    own = persona.stat(run, thing, stats.DATA_PROCESSING) + persona.stat(run, thing, stats.FIREWALL)
    return own + 2 * persona.runs(thing, software.ARMOR)


def compare(run: Run, attacker: Thing, defender: Thing, word: int, may_gain: bool) -> None:
    """Before a hack or an attack. The decker gains nothing without `may_gain`."""
    lead = attack_rating(run, attacker) + 2 * persona.runs(attacker, software.EXPLOIT)
    if word in resonance.FORMS:
        lead = persona.stat(run, attacker, stats.ELECTRONICS) + persona.stat(run, attacker, stats.RESONANCE)
    lead -= defense_rating(run, defender) + _STRAIGHT_TO_ADMIN * (word == verbs.FORCE_ADMIN)
    side = persona.network(run, attacker if lead > 0 else defender)
    has_room = side.regained < _MOST_A_ROUND and side.edge < marks.MOST_EDGE
    if abs(lead) >= _LEAD and has_room and (side.id or may_gain):
        side.edge += 1
        side.regained += 1
        run.say(SECRET if side.id else SEEN, news.GAINS_EDGE, side.name)


def before_action(run: Run, action: Action, way: int) -> None:
    decker, test, word = run.decker, run.test, action.named
    is_hack = bool(test.target and action.resisted and (action.traits & ILLEGAL or word in resonance.FORMS))
    if is_hack:
        compare(run, decker, run.thing(test.target), word, way != marks.BOUGHT)
    lender = software.EDIT if word in verbs.EDITS else _LENT_BY.get(word, 0)
    test.lent = int(bool(lender) and persona.runs(decker, lender))
    if way == marks.BOUGHT:
        test.boost, test.lent = -1, 0
    elif _suits(decker.boost, action):
        test.boost, decker.boost = decker.boost, 0
    if _is_modified(run, word, way, is_hack) and test.boost != verbs.UNDER_THE_RADAR:
        overwatch.add(run, 1)


def _suits(boost: int, action: Action) -> bool:
    if boost == verbs.HOG:
        return action.named in verbs.ATTACKS
    if boost == verbs.TECHNOBABBLE:
        return stats.LOGIC in action.rolled
    if boost == verbs.UNDER_THE_RADAR:
        return bool(action.traits & ILLEGAL)
    return bool(action.resisted) if boost == verbs.JINX else True


def _is_modified(run: Run, word: int, way: int, is_hack: bool) -> bool:
    """By a hacking program."""
    decker = run.decker
    if way == marks.OVERCLOCKED or way >= marks.FORKED:
        return True
    if is_hack and word not in resonance.FORMS and persona.runs(decker, software.EXPLOIT):
        return True
    if word in verbs.ATTACKS and run.thing(run.test.target).kind == software.SPIDER:
        return any(
            persona.runs(decker, each)
            for each in (software.BIOFEEDBACK, software.BLACKOUT, software.LOCKDOWN)
        )
    if word == verbs.CRACK_FILE:
        return persona.runs(decker, software.DECRYPTION)
    return bool(word in (verbs.HIDE, verbs.TRACE_ICON) and run.test.lent)


def expire(run: Run) -> None:
    """The encounter has ended."""
    decker = run.decker
    usual = persona.stat(run, decker, stats.EDGE)
    if decker.edge > usual:
        decker.edge = usual
        run.say(SEEN, news.EDGE_EXPIRES, usual)
