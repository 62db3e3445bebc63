"""The Hog utility in a persona's hands: it floods active memory until the decker's best programs crash."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.cyberdeck import programs
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import fighting, gear, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def hit(run: Run, weapon: Thing, power: int, successes: int) -> None:
    modifiers = [(sheet.RATING, power), (gear.HARDENING, -run.decker.tag(gear.HARDENING))]
    rolls.decker_roll(
        run, (sheet.MPCP,), rolls.mpcp(run), modifiers + rolls.burdens(run), 0, flood, successes
    )


@saved_step
def flood(run: Run, successes: int, resisted: int) -> None:
    """Crashguard makes a program look smaller, and a die breaks a tie. An otaku has no memory to fill."""
    count = 0 if run.decker.tag(gear.OTAKU) else (successes - resisted) // 2
    if count <= 0:
        run.say(SEEN, fighting.NO_EFFECT)
    for _ in range(count):
        running = [
            each for each in run.programs if each.marks & (marks.RUNNING | marks.FRAME) == marks.RUNNING
        ]
        if running:
            ranks = [each.rating - each.tag(utilities.CRASHGUARD) for each in running]
            tied = [each for each, rank in zip(running, ranks) if rank == max(ranks)]
            programs.crash(run, tied[run.dice.roll(len(tied) > 1, len(tied)) - 1])


IC[utilities.HOG] = Kind(traits=marks.PROACTIVE, hit=hit)
