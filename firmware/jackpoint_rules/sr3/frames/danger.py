"""What a frame's own tally brings down on it, and how a frame ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import icon_damage, wounds
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.core.book_tables import TO_HIT_INTRUDER
from jackpoint_rules.sr3.frames import pace
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import combat, fighting, frames, gear, haul, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def woken(run: Run, frame: Thing) -> list[Thing]:
    """The IC of the steps that its tally has reached."""
    tally = frame.tag(sheet.TALLY)
    return [ic for ic in run.things if tally and ic.kind == marks.IC and 0 <= ic.step <= tally]


@saved_step
def hunt(run: Run, number: int) -> None:
    """Each proactive IC of a step that its tally has reached attacks it once a turn, as a killer would."""
    frame, system = run.thing(number), run.system
    for ic in woken(run, frame):
        if IC[ic.type].traits & marks.PROACTIVE and frame.marks & marks.RUNNING:
            dice, target = (
                security.rating(system, sheet.SECURITY),
                [(system.code, TO_HIT_INTRUDER[system.code])],
            )
            target += [(word, 2 * frame.tag(word)) for word in (combat.IC_SHIELD, combat.SHIFT)]
            successes = rolls.roll(run, (gear.ACTS, run.label(ic, True), run.label(frame)), dice, target)
            if successes and ic.type != combat.TRACE:
                struck(run, frame, ic, ic.rating, successes)
            elif (
                successes > _resist(run, frame, sheet.EVASION, ic.rating, 0)
                and frame.add(combat.TRACED, 1) == 1
            ):
                run.say(CUE, gear.FRAME_TRACED, run.label(frame))


def _resist(run: Run, frame: Thing, word: int, power: int, armor: int) -> int:
    return rolls.roll(
        run,
        (combat.RESISTS, run.label(frame)),
        frame.tag(word) + pace.pool(run, frame, frame.tag(word), True),
        [(sheet.POWER, power), (sheet.ARMOR, -armor)],
    )


def struck(run: Run, frame: Thing, weapon: Thing, power: int, successes: int) -> bool:
    """Whether that was the end of it."""
    resisted = _resist(run, frame, sheet.BOD, power, frame.tag(sheet.ARMOR) + 2 * frame.tag(combat.IC_ARMOR))
    return hurt(run, frame, wounds.staged(run, icon_damage.usual_level(run, weapon), successes, resisted)[1])


def hurt(run: Run, frame: Thing, boxes: int) -> bool:
    frame.damage = min(marks.BOXES, frame.damage + boxes)
    run.say(SEEN, gear.FRAME_HIT, run.label(frame), frame.damage)
    if frame.damage == marks.BOXES:
        end(run, frame, 0)
    return frame.damage == marks.BOXES


def withdraw(run: Run, frame: Thing) -> None:
    """It is no longer at work in this system."""
    frame.marks &= ~marks.RUNNING
    for word in (gear.ORDER, frames.CONDITION):
        frame.set(word, 0)
    if run.visit.tag(fighting.DECOY_FRAME) == frame.id:
        for word in (fighting.DECOY, fighting.DECOY_FRAME):
            run.visit.set(word, 0)


def end(run: Run, frame: Thing, amount: int) -> None:
    withdraw(run, frame)
    for word in (sheet.TALLY, frames.AWAY, frames.FOLLOWING, frames.TALLY_AHEAD, frames.FAILED_LOGONS):
        frame.set(word, 0)
    if frame.ways:
        frame.ways = ()
    run.say(SEEN, gear.FRAME_GONE, run.label(frame))


def leave(run: Run, frame: Thing) -> None:
    """A dumb frame cannot outlive its user's visit, and none outlives a shutdown."""
    if frame.type != utilities.DUMB_FRAME and not run.system.tag(sheet.SHUTDOWN):
        if run.corrected:
            withdraw(run, frame)
            frame.set(frames.AWAY, run.system.id)
            if not (frame.ways or frame.tag(frames.FOLLOWING)):
                run.say(SEEN, frames.STAYS, run.label(frame), run.system.name)
            return
        run.haul.append((haul.LEFT_BEHIND, frame.name, run.system.name))
    end(run, frame, 0)
