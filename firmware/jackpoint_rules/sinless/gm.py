"""What the GM can change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SECRET
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import ending, keys, marks
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sinless.state import Run, Thing


def controls(run: Run, thing: Thing) -> list[Sequence[Any]]:
    if not thing.id:
        return [(say.TRACE_TURNS, "step", 0, 20), (say.AVATAR_HARM, "damage", 0, marks.BOXES)]
    if thing.kind in (say.NAN, say.TOPIC) or thing.marks & marks.ONE_TIME:
        return []
    found: list[Sequence[Any]] = [(say.SECURITY, "rating", 1, 12)]
    if thing.kind == say.HOST:
        return found + [(say.TRACE_TURNS, "step", 0, 20), (say.OPEN_TO_DECKER, marks.ADMITTED)]
    found += [(kit.REVEALED, marks.KNOWN), (say.IN_AR, marks.SHIFTED)]
    if thing.kind < say.ICE:
        return found + [(say.OPEN_TO_DECKER, marks.ADMITTED), (say.IS_ENCRYPTED, marks.LOCKED)]
    leave = (say.LOG_IN, enter) if thing.marks & marks.GONE else (say.LOG_OUT, keys.log_out)
    return found + [(say.HOSTILE, marks.RUNNING), (say.IS_SUPPRESSED, marks.SUPPRESSED), leave]


@saved_step
def enter(run: Run, avatar: Thing) -> None:
    """It comes back with a new key."""
    avatar.marks &= ~marks.GONE
    run.say(SECRET, say.LOGS_IN, avatar.name)


def settle(run: Run) -> None:
    if not run.decker.step:
        run.decker.marks &= ~marks.WARNED
    if run.decker.damage == marks.BOXES:
        ending.dump(run)
