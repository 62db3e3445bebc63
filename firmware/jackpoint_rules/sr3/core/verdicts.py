"""What a roll of the player's would come to if it stood, and whether more successes could better that.

A roll is known by the step that awaits its successes. One that is not listed here has no verdict until it
stands, and more successes may always help it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.building import awaiting
from jackpoint_rules.contract import ALARM, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import blows, decker_attacks, defence, icon_damage, jacking_out, wounds
from jackpoint_rules.sr3.core import karma, security
from jackpoint_rules.sr3.ic import black, crippler, trace, worms
from jackpoint_rules.sr3.systems import arrival
from jackpoint_rules.sr3.uplink import conditions, contact, jackpoint
from jackpoint_rules.sr3.words import advanced, combat, fighting, ops, settings, sheet

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event
    from jackpoint_rules.sr3.state import Run

    Verdict = tuple[bool, list[Event]]

_TO_FIND_A_SLAVE: Final = 3
# fmt: off
_BY_DEGREES: Final = (  # the operations, besides a search, that do more with more successes
    ops.ANALYZE_HOST, advanced.ABORT_SHUTDOWN, advanced.ACTIVATE, advanced.ALTER_IC, advanced.ALTER_ICON,
    advanced.ANALYZE_OPERATION, advanced.BLOCK, advanced.BREAK_OUT, advanced.CRASH_HOST, advanced.DECOY,
    advanced.DUMP_LOG, advanced.EXPOSE_ICON, advanced.LOCATE_FOR, advanced.LOCATE_PAYDATA,
    advanced.LOCATE_TORTOISE, advanced.RESTRICT_ICON, advanced.TRACE_MXP, advanced.TRIANGULATE,
    advanced.VALIDATE,
)
# fmt: on


def _needs_one(name: Any) -> bool:
    return name in (
        arrival.filtered,
        conditions.held,
        contact.lock,
        icon_damage.overload,
        jacking_out.freed,
        jackpoint.connect,
        worms.cleaned,
    )


def could_gain(run: Run, step: Sequence[Any], now: int, most: int) -> bool:
    """By the player's own dice alone. Damage moves a level for every two successes, and up to Deadly."""
    name = step[0]
    if now == most or (now and _needs_one(name)):
        return False
    if run.settings.tag(settings.NET_STAGING):
        return True
    if now and name in (decker_attacks.hit, karma.resisted):
        level = decker_attacks.damage_level(run, step[1], step[2], step[3])
        room = len(sheet.DAMAGE_LEVELS) - 1 - sheet.DAMAGE_LEVELS.index(level) if level else most
        return not level or min(room, most // 2) > now // 2
    return name not in (icon_damage.take, wounds.suffer, black.wound) or most // 2 > now // 2


def answered(run: Run, step: Sequence[Any], successes: int) -> Sequence[Any]:
    """Make the other side's roll now, if it has one to make. Gives the step that takes that as it fell."""
    if step[0] == security.oppose:
        return awaiting(karma.opposed, step[1], security.notice(run, step[1], step[2], step[3]))
    if step[0] == decker_attacks.hit and successes and decker_attacks.damage_level(run, *step[1:]):
        return awaiting(karma.resisted, step[1], step[2], step[3], decker_attacks.resistance(run, *step[1:]))
    return step


def so_far(run: Run, step: Sequence[Any], successes: int) -> Verdict:
    """Whether there is room to do better, and the events that say how it stands."""
    name = step[0]
    if name in (karma.opposed, security.conclude):
        against = security.to_beat(run, step[2], successes) if name == karma.opposed else step[2]
        return _test(run, step[1], successes, successes - against)
    if name in (decker_attacks.hit, karma.resisted):
        return _attack(run, step, successes)
    if name == icon_damage.take:
        track = sheet.PHYSICAL if run.marks & marks.ULTRAVIOLET else sheet.ICON
        return _harm(run, step[1], track, wounds.staged(run, step[3], step[4], successes))
    if name == wounds.suffer:
        return _harm(run, 0, step[1], wounds.staged(run, step[2], step[3], successes))
    if name == black.wound:
        level = icon_damage.usual_level(run, run.thing(step[1]))
        return _harm(run, 0, step[3], wounds.staged(run, level, step[4], successes))
    if name in (trace.locate, defence.shielded, defence.remains, crippler.wear):
        return successes < step[-1] - (name == crippler.wear), [(SEEN, (ops.FAILS,))]
    return (not successes, [(SEEN, (ops.FAILS,))]) if _needs_one(name) else (True, [])


def _test(run: Run, number: int, successes: int, net: int) -> Verdict:
    if net < 0:
        return True, [(SEEN, (ops.FAILS,))]
    told: list[Event] = [(SEEN, (ops.SUCCEEDS,))]
    if run.doing not in (ops.LOCATE_FILE, ops.LOCATE_SLAVE, ops.LOCATE_NODE):
        return run.doing in _BY_DEGREES, told
    topic = run.thing(number)
    gathered = max(1, successes if run.settings.tag(settings.GROSS_INTERROGATION) else net)
    total = topic.gathered_successes + gathered
    needed = _TO_FIND_A_SLAVE if run.doing == ops.LOCATE_SLAVE else topic.size
    return total < needed, told + [(SEEN, (ops.SEARCHING, total, topic.size))]


def _attack(run: Run, step: Sequence[Any], successes: int) -> Verdict:
    foe = run.thing(step[1])
    if decker_attacks.is_spared(run, foe, run.thing(step[2])):
        return False, []
    if not successes:
        return True, [(SEEN, blows.told(run, fighting.YOU_MISS, foe, 0))]
    if step[0] != karma.resisted:
        return True, []
    level = decker_attacks.damage_level(run, step[1], step[2], step[3])
    boxes = wounds.staged(run, level, successes, step[4])[1]
    blow = blows.told(run, fighting.YOU_HIT if boxes else fighting.IT_HOLDS, foe, boxes)
    return foe.damage + boxes < marks.BOXES, [(SEEN, blow)]


def _harm(run: Run, weapon: int, track: int, wound: tuple[int, int]) -> Verdict:
    (level, boxes), decker = wound, run.decker
    if track == sheet.PHYSICAL:
        phrase: Sequence[Any] = fighting.WOUNDED, (level,), decker.physical + boxes
    elif track == sheet.STUN:
        phrase = combat.STUNNED, (level,), min(marks.BOXES, decker.stun + boxes)
    elif weapon:
        phrase = blows.told(run, fighting.HITS_YOU, run.owner(run.thing(weapon)), boxes)
    else:
        phrase = combat.ICON_HIT, (level,), min(marks.BOXES, decker.icon + boxes)
    return boxes > 0, [(SEEN | ALARM, phrase)]
