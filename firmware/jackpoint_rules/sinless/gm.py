"""What the GM can change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import SECRET
from jackpoint_rules.kit import control
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import ending, keys, marks
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.control import Control
    from jackpoint_rules.sinless.state import Run, Thing


def controls(run: Run, thing: Thing) -> list[Control]:
    if not thing.id:
        return [
            control.number(say.TRACE_TURNS, "step", 0, 20),
            control.number(say.AVATAR_HARM, "damage", 0, marks.BOXES),
        ]
    if thing.kind in (say.NAN, say.TOPIC) or thing.marks & marks.ONE_TIME:
        return []
    found: list[Control] = [control.number(say.SECURITY, "rating", 1, 12)]
    if thing.kind == say.HOST:
        return found + [
            control.number(say.TRACE_TURNS, "step", 0, 20),
            control.switch(say.OPEN_TO_DECKER, marks.ADMITTED),
        ]
    found += [control.switch(kit.REVEALED, marks.KNOWN), control.switch(say.IN_AR, marks.SHIFTED)]
    if thing.kind not in say.ENTITIES:
        return found + [
            control.switch(say.OPEN_TO_DECKER, marks.ADMITTED),
            control.switch(say.IS_ENCRYPTED, marks.LOCKED),
        ]
    leave = (
        control.action(say.LOG_IN, _log_in)
        if thing.marks & marks.GONE
        else control.action(say.LOG_OUT, keys.log_out)
    )
    return found + [
        control.switch(say.HOSTILE, marks.RUNNING),
        control.switch(say.IS_SUPPRESSED, marks.SUPPRESSED),
        leave,
    ]


def _log_in(run: Run, avatar: Thing) -> None:
    """It comes back with a new key."""
    avatar.marks &= ~marks.GONE
    run.say(SECRET, say.LOGS_IN, avatar.name)


def settle(run: Run) -> None:
    if not run.decker.trace_left:
        run.decker.marks &= ~marks.WARNED
    if run.decker.damage == marks.BOXES:
        ending.dump(run)
