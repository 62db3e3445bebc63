"""Decoy and Redirect Datatrail."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import icon_damage, wounds
from jackpoint_rules.sr3.core import system_test
from jackpoint_rules.sr3.frames import danger
from jackpoint_rules.sr3.places import TRACE_MODIFIER
from jackpoint_rules.sr3.words import advanced, fighting, results
from jackpoint_rules.sr3.words import menus as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing


def raise_one(run: Run, thing: Thing, net: int) -> None:
    run.visit.set(fighting.DECOY, min(6, max(1, run.gross)))
    run.visit.set(fighting.DECOY_DAMAGE, 0)
    run.say(SEEN, fighting.DECOY_UP, run.visit.tag(fighting.DECOY))
    run.visit.set(fighting.DECOY_FRAME, 0)
    frames = _frames(run)
    if frames and run.corrected:
        answers: list[Phrase] = [(fighting.A_COPY,)]
        answers += [(say.THING, run.label(frame)) for frame in frames]
        run.ask(PLAYER, (fighting.WHICH_DECOY,), answers, 0, pick, [0] + [frame.id for frame in frames])


def _frames(run: Run) -> list[Thing]:
    return [each for each in run.programs if each.marks & marks.FRAME and each.marks & marks.RUNNING]


@saved_step
def pick(run: Run, numbers: Sequence[int], answer: int) -> None:
    run.visit.set(fighting.DECOY_FRAME, numbers[answer])


def struck(run: Run, weapon: Thing, power: int, successes: int) -> None:
    """A frame that serves as the decoy resists. A mere copy does not."""
    run.say(SEEN, fighting.HITS_DECOY, run.label(run.owner(weapon)))
    frames = [
        each for each in _frames(run) if each.id == run.visit.tag(fighting.DECOY_FRAME) or not run.corrected
    ]
    if frames:
        gone = danger.struck(run, frames[0], weapon, power, successes)
    else:
        boxes = wounds.staged(run, icon_damage.usual_level(run, weapon), successes, 0)[1]
        gone = run.visit.add(fighting.DECOY_DAMAGE, boxes) >= marks.BOXES
    if gone:
        run.visit.set(fighting.DECOY, 0)
        run.say(SEEN, fighting.DECOY_GONE)


def lay_trail(run: Run, thing: Thing, pool: int) -> None:
    system_test.make(run, thing, pool, [], 0, -run.uplink.line[TRACE_MODIFIER])


def redirect(run: Run, thing: Thing, net: int) -> None:
    run.system.set(advanced.REDIRECT, 1)
    run.say(SEEN, results.REDIRECTED, run.decker.add(fighting.REDIRECTS, 1))
