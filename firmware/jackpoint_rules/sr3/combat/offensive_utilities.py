"""The offensive utilities other than Attack: Slow, Black Hammer, Killjoy, Erosion, Hog, Track, Redecorate."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import suppression
from jackpoint_rules.sr3.core import rolls, security, turns
from jackpoint_rules.sr3.ic import construct, rivals
from jackpoint_rules.sr3.words import combat, fighting, gear, results, sheet, systems, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

_TRACK_TURNS: Final = 10
_KNOWBOTS_TRACE_MODIFIER: Final = 6


def _slow(run: Run, ic: Thing, power: int, successes: int) -> None:
    lost = (successes - _resist(run, ic, security.rating(run.system, sheet.SECURITY), power)) // 2
    if lost <= 0:
        run.say(SEEN, fighting.NO_EFFECT)
        return
    ic.initiative -= lost * turns.PASS
    run.say(SEEN, fighting.SLOWED, run.label(ic), lost)
    if ic.initiative <= max(run.passes, ic.acted + 1) * turns.PASS:
        run.say(SEEN, fighting.HANGS, run.label(ic))
        suppression.offer(run, ic)


def _resist(run: Run, ic: Thing, dice: int, target: int) -> int:
    return rolls.roll(run, (combat.RESISTS, run.label(ic, True)), dice, [(sheet.RATING, target)])


def hit(run: Run, foe: Thing, program: Thing, kind: int, power: int, successes: int) -> None:
    hardened = power - foe.tag(gear.HARDENING)
    if kind == utilities.SLOW:
        _slow(run, foe, power, successes)
        return
    if kind in (utilities.BLACK_HAMMER, utilities.KILLJOY):
        rivals.feel(run, foe, program, hardened, successes)
        return
    eroded = utilities.ERODES.get(kind, 0)
    dice = foe.tag(eroded) if eroded else foe.tag(sheet.EVASION) if kind == utilities.TRACK else foe.rating
    net = successes - _resist(run, foe, dice, hardened if kind == utilities.HOG else power)
    if net < (2 if eroded or kind == utilities.HOG else 1):
        run.say(SEEN, fighting.NO_EFFECT)
    elif eroded:
        foe.set(eroded, max(1, dice - net // 2))
        run.say(SEEN, fighting.ERODED, (eroded,), foe.tag(eroded))
    elif kind == utilities.HOG:
        _hog(run, foe, net // 2)
    elif kind == utilities.TRACK:
        modifier = _KNOWBOTS_TRACE_MODIFIER * (foe.type == combat.KNOWBOT) + run.system.tag(
            systems.POOR_TRACKING
        )
        needed = (_TRACK_TURNS + (run.corrected and modifier)) // net
        foe.set(fighting.TRACKED, needed + 1)
        run.say(SEEN, fighting.TRACKING, needed)
        run.every_turn(track)
    else:
        run.say(SEEN | CUE, results.DONE_TO, (kind,), run.label(foe), net)


def _hog(run: Run, foe: Thing, count: int) -> None:
    """Its best programs go first: its weapons are things, and the others are tags."""
    held = [(each.rating, each.tag(sheet.ATTACK), each.id) for each in construct.weapons(run, foe)]
    held += [
        (foe.tag(word), word, 0)
        for word in (sheet.ARMOR, utilities.MEDIC, utilities.VALIDATE)
        if foe.tag(word)
    ]
    for _, word, number in sorted(held)[-count:]:
        foe.set(word, 0)
        run.thing(number).marks |= marks.GONE
        run.say(SEEN, fighting.HOGGED, (word,))


@saved_step
def track(run: Run) -> None:
    for foe in run.marked(marks.IC, marks.RUNNING):
        if foe.tag(fighting.TRACKED) and not foe.add(fighting.TRACKED, -1):
            run.say(SEEN | CUE, fighting.TRACKED_DOWN, run.label(foe))
