"""What a frame's own tally brings down on it, and how a frame ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import icon_damage, wounds
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.core.book_tables import TO_HIT_INTRUDER
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import combat, gear, haul, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


@saved_step
def hunt(run: Run, number: int) -> None:
    """Each proactive IC of a step that its tally has reached attacks it once a turn, as a killer would."""
    frame, system = run.thing(number), run.system
    for ic in run.things:
        woken = ic.kind == marks.IC and 0 <= ic.step <= frame.tag(sheet.TALLY)
        if woken and IC[ic.type].traits & marks.PROACTIVE and frame.marks & marks.RUNNING:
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
        frame.tag(word),
        [(sheet.POWER, power), (sheet.ARMOR, -armor)],
    )


def struck(run: Run, frame: Thing, weapon: Thing, power: int, successes: int) -> bool:
    """Whether that was the end of it."""
    resisted = _resist(run, frame, sheet.BOD, power, frame.tag(sheet.ARMOR) + 2 * frame.tag(combat.IC_ARMOR))
    boxes = wounds.staged(run, icon_damage.usual_level(run, weapon), successes, resisted)[1]
    frame.damage = min(marks.BOXES, frame.damage + boxes)
    run.say(SEEN, gear.FRAME_HIT, run.label(frame), frame.damage)
    if frame.damage == marks.BOXES:
        end(run, frame, 0)
    return frame.damage == marks.BOXES


def end(run: Run, frame: Thing, amount: int) -> None:
    frame.marks &= ~marks.RUNNING
    for word in (gear.ORDER, sheet.TALLY):
        frame.set(word, 0)
    run.say(SEEN, gear.FRAME_GONE, run.label(frame))


def leave(run: Run, frame: Thing) -> None:
    """A dumb frame cannot outlive its user's visit. What the others do next is for the GM."""
    if frame.type != utilities.DUMB_FRAME and not run.system.tag(sheet.SHUTDOWN):
        run.haul.append((haul.LEFT_BEHIND, frame.name, run.system.name))
    end(run, frame, 0)
