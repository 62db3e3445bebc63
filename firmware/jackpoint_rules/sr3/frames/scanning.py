"""A dumb frame's event trigger: a utility with DINAB scans each turn, and sets off another utility once."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, turns, verbs
from jackpoint_rules.sr3.frames import danger, orders, payload, rolling, work
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import advanced, frames, gear, ops, sheet, utilities

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr3.state import Run, Thing


_SCANS: Final = {
    frames.ANY_ALERT: ops.ANALYZE_SECURITY,
    frames.ACTIVE_ALERT: ops.ANALYZE_SECURITY,
    frames.IC_ATTACKS: ops.LOCATE_IC,
    frames.DECKER_COMES: advanced.LOCATE_DECKER,
}
_AIMED_LATER: Final = (marks.IC, marks.SELF)
_MOST_ANSWERS: Final = 12


def conditions(run: Run, frame: Thing) -> list[int]:
    return [
        word
        for word in _SCANS
        if payload.dinab(run, frame, utilities.SCANNER if word == frames.DECKER_COMES else sheet.ANALYZE)
    ]


def choose(run: Run, frame: Thing, amount: int) -> None:
    found = conditions(run, frame)
    run.ask(PLAYER, (frames.WAIT_FOR_WHAT,), [(word,) for word in found], 0, then_what, frame.id, found)


def _can_be_set_off(run: Run, frame: Thing, word: int) -> bool:
    """A dumb frame has no skill, so an operation needs a DINAB. An attack or a Medic does not."""
    operation = verbs.find(word)
    if operation.test and not payload.dinab(run, frame, operation.utility):
        return False
    return operation.on in _AIMED_LATER or bool(orders.targets(run, frame, word))


@saved_step
def then_what(run: Run, number: int, found: Sequence[int], answer: int) -> None:
    """The operations of the utility that scans come last."""
    frame, scanner = run.thing(number), verbs.find(_SCANS[found[answer]]).utility
    able = [word for word in orders.abilities(run, frame) if _can_be_set_off(run, frame, word)]
    own = [word for word in able if verbs.find(word).utility == scanner]
    tasks = ([word for word in able if word not in own] + own)[:_MOST_ANSWERS]
    frame.set(frames.CONDITION, found[answer])
    run.ask(PLAYER, (frames.THEN_WHAT,), [(word,) for word in tasks], 0, point, number, tasks)


@saved_step
def point(run: Run, number: int, tasks: Sequence[int], answer: int) -> None:
    word = tasks[answer]
    things = [] if verbs.find(word).on in _AIMED_LATER else orders.targets(run, run.thing(number), word)
    orders.pick(run, things, arm, number, word)


@saved_step
def arm(run: Run, number: int, word: int, targets: Sequence[int], answer: int) -> None:
    frame = run.thing(number)
    frame.set(frames.REACTION, word)
    frame.set(frames.CONDITION_TARGET, targets[answer])
    run.say(SEEN, frames.WAITS, run.label(frame), (frame.tag(frames.CONDITION),), (word,))
    run.every_turn(work.tick)


def _holds(run: Run, frame: Thing, condition: int) -> bool:
    if condition == frames.DECKER_COMES:
        return bool(run.ic_with(marks.PERSONA))
    if condition == frames.IC_ATTACKS:
        about = turns.attackers(run) + danger.woken(run, frame)
        return any(IC[ic.type].traits & (marks.PROACTIVE | marks.PERSONA) == marks.PROACTIVE for ic in about)
    return run.system.alert >= (sheet.PASSIVE_ALERT if condition == frames.ANY_ALERT else sheet.ACTIVE_ALERT)


def _degrade(run: Run, frame: Thing, kind: int) -> None:
    run.say(SEEN, gear.DEGRADES, payload.degrade(run, frame, kind))


@saved_step
def scan(run: Run, number: int) -> None:
    frame = run.thing(number)
    condition = frame.tag(frames.CONDITION)
    if condition not in conditions(run, frame):
        frame.set(frames.CONDITION, 0)
        return
    word = _SCANS[condition]
    kind = verbs.find(word).utility
    if not work.begin(run, frame, word):
        return
    modifiers = rolling.modifiers(run, frame, run.thing(0), rolling.hindrances(run, frame))
    ours = rolls.roll(run, (frames.SCANS, run.label(frame)), payload.dinab(run, frame, kind), modifiers, SEEN)
    if ours < max(1, rolling.noticed(run, frame, run.system)):
        _degrade(run, frame, kind)
    elif _holds(run, frame, condition):
        _set_off(run, frame)
    run.then(payload.finish, number, kind)


def _set_off(run: Run, frame: Thing) -> None:
    """With nothing to do it to, it goes on waiting."""
    word = frame.tag(frames.REACTION)
    operation, things = verbs.find(word), orders.targets(run, frame, word)
    if operation.on == marks.IC:
        things = [ic for ic in things if ic in turns.attackers(run)] or things
    else:
        things = [thing for thing in things if thing.id == frame.tag(frames.CONDITION_TARGET)]
    skill = payload.dinab(run, frame, operation.utility)
    if not things or (operation.test and not skill):
        return
    frame.set(frames.CONDITION, 0)
    run.say(SEEN, frames.TRIGGERED, run.label(frame))
    if work.begin(run, frame, word) and not work.attempt(run, frame, things[0], skill, 0) and skill:
        _degrade(run, frame, operation.utility)
    work.end(run, frame, word, things[0])
