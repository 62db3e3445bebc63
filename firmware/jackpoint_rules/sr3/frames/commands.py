"""Which of a frame's verbs its page offers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import verbs
from jackpoint_rules.sr3.frames import scanning
from jackpoint_rules.sr3.operations import transfers
from jackpoint_rules.sr3.player import menus
from jackpoint_rules.sr3.systems import sections
from jackpoint_rules.sr3.words import advanced, frames, utilities

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing


_DUMB_ONLY: Final = (advanced.SET_TRIGGER, advanced.LOG_IT_ON)
_PILOTED_ONLY: Final = (advanced.FOLLOW, advanced.STAY, advanced.SEND_AHEAD)


def _is_offered(run: Run, word: int, frame: Thing) -> bool:
    if word == advanced.LAUNCH_PACKED:
        return bool(run.corrected and transfers.compressible(run, frame))
    if word not in _DUMB_ONLY and word not in _PILOTED_ONLY:
        return bool(run.corrected) or word != advanced.OVERRIDE
    if not run.corrected or (frame.type == utilities.DUMB_FRAME) != (word in _DUMB_ONLY):
        return False
    if word == advanced.SET_TRIGGER:
        return bool(scanning.conditions(run, frame))
    return word != (advanced.FOLLOW if frame.tag(frames.FOLLOWING) else advanced.STAY)


def obstacle(run: Run, word: int, frame: Thing) -> Phrase | None:
    if not _is_offered(run, word, frame):
        return verbs.not_offered()
    if frame.tag(frames.AWAY):
        return frames.IS_IN, sections.peek(run, frame.tag(frames.AWAY)).name
    shut = marks.LOCKED | marks.ESCAPE | marks.ORBIT
    if word in (advanced.LOG_IT_ON, advanced.SEND_AHEAD) and all(
        link.marks & shut for link in menus.targets(run, marks.LINK)
    ):
        return (frames.NO_WAY,)
    return None
