"""What a program that acts by itself has to spend: its actions, and an agent's Hacking Pool."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import turns
from jackpoint_rules.sr3.words import fighting, frames, gear, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


_MOST_PASSES: Final = 16


def passes(run: Run, program: Thing) -> int:
    """How often it acts at the end of this turn. A dumb frame acts only when it is triggered."""
    if program.tag(gear.PILOT):
        return (program.rating + run.dice.roll(program.tag(gear.INITIATIVE_DICE)) + 9) // turns.PASS
    return int(
        not (run.corrected and (program.marks & marks.FRAME or program.tag(frames.LAST_ACTED) == run.turn))
    )


def takes(run: Run, program: Thing, cost: int) -> bool:
    """Spend an action, if it has one. A DINAB acts once a turn, and a dumb frame has a full action a pass."""
    if program.tag(gear.PILOT) or not run.corrected:
        return True
    now = run.turn
    if program.marks & marks.FRAME:
        now = now * _MOST_PASSES + run.passes
    else:
        cost = marks.COMPLEX
    spent = cost + (program.tag(frames.ACTIONS_SPENT) if program.tag(frames.LAST_ACTED) == now else 0)
    if spent > marks.COMPLEX:
        return False
    program.set(frames.LAST_ACTED, now)
    program.set(frames.ACTIONS_SPENT, spent)
    return True


def pool(run: Run, program: Thing, most: int, resisting: bool = False) -> int:
    """The dice that an agent adds to a test. If it is hurt, or is the decoy, it keeps half for resisting."""
    if program.type != utilities.AGENT or not run.corrected:
        return 0
    wary = not resisting and (program.damage or run.visit.tag(fighting.DECOY_FRAME) == program.id)
    kept = program.rating // 2 if wary else 0
    dice = max(0, min(most, program.rating - kept - program.tag(frames.POOL_SPENT)))
    program.add(frames.POOL_SPENT, dice)
    return dice
