"""The utilities that a frame carries, with their options and their mishaps.

A frame has a tag for each utility's rating, and one for each option of each utility.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import inline, saved_step
from jackpoint_rules.contract import ALARM, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.cyberdeck import programs
from jackpoint_rules.sr3.frames import danger
from jackpoint_rules.sr3.ic import tar
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import fighting, frames, sheet, systems, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


# The options that a test reads from the program that makes it.
_IN_USE: Final = (
    utilities.AREA,
    utilities.CHASER,
    utilities.LIMIT,
    utilities.NOISE,
    utilities.PENETRATION,
    utilities.SELECTIVE,
    utilities.SNEAK,
    utilities.STEALTH,
    utilities.TARGETING,
)


@inline
def option_tag(kind: int, option: int) -> int:
    """It is above every word, so it can be mistaken for none."""
    return kind << 16 | option


def rating(run: Run, frame: Thing, kind: int) -> int:
    """0 for one that it lacks, or that is sensitive to another make of system."""
    make = run.corrected and frame.tag(option_tag(kind, utilities.SENSITIVE))
    return 0 if make and make != run.system.tag(systems.MAKE) else frame.tag(kind)


def dinab(run: Run, frame: Thing, kind: int) -> int:
    return rating(run, frame, kind) and frame.tag(option_tag(kind, utilities.DINAB))


def degrade(run: Run, frame: Thing, kind: int) -> int:
    return lower(run, frame, option_tag(kind, utilities.DINAB), dinab(run, frame, kind) - 1)


def lower(run: Run, frame: Thing, tag: int, left: int) -> int:
    frame.set(tag, max(0, left))
    if run.corrected:
        frame.set(frames.WORN, 1)
    return frame.tag(tag)


def renew(run: Run, frame: Thing) -> None:
    """An upload is a fresh copy of all that it carries."""
    for field, _, values in run.scenario.section(0):
        if field == "programs" and values["id"] == frame.id:
            frame.tags = values["tags"]


def start(run: Run, frame: Thing, kind: int) -> bool:
    """Make ready to use one utility. False if it crashes instead."""
    if frame.tag(frames.HAS_OPTIONS):
        for option in _IN_USE:
            frame.set(option, frame.tag(option_tag(kind, option)))
    if not frame.tag(kind):
        return True
    bugs = frame.tag(option_tag(kind, utilities.BUG_RIDDEN))
    if bugs and not frame.add(option_tag(kind, fighting.BUG_CHECK), 1) % max(1, programs.FLAWLESS - bugs):
        _glitch(run, frame, kind)
    for ic in danger.woken(run, frame) if frame.marks & marks.RUNNING else ():
        if IC[ic.type].traits & marks.TAR and frame.tag(kind) and tar.waits_for(run, ic, kind):
            _struggle(run, frame, kind, ic)
    return bool(frame.tag(kind) and frame.marks & marks.RUNNING)


@saved_step
def finish(run: Run, number: int, kind: int) -> None:
    frame = run.thing(number)
    if frame.tag(kind) and frame.tag(option_tag(kind, utilities.ONE_SHOT)):
        lower(run, frame, kind, 0)
        run.say(SEEN, fighting.USED_UP, (kind,))


def _crash(run: Run, frame: Thing, kind: int) -> None:
    lower(run, frame, kind, 0)
    run.say(SEEN | ALARM, frames.LOSES, run.label(frame), (kind,))


def _glitch(run: Run, frame: Thing, kind: int) -> None:
    """The deck's glitch table, with the frame in place of the persona."""
    roll, now = run.dice.explode() + run.dice.explode(), frame.tag(kind)
    run.say(SEEN, fighting.GLITCH, (kind,))
    if roll <= 4:
        lower(run, frame, kind, max(1, now - 1 if roll == 2 else now // 2))
    elif roll <= 10:
        _crash(run, frame, kind)
    else:
        danger.hurt(run, frame, roll // 2)


def _struggle(run: Run, frame: Thing, kind: int, ic: Thing) -> None:
    """Tar IC that the frame's tally woke goes down with the one utility that it catches."""
    if frame.tag(option_tag(ic.id, run.system.id)):
        return
    label = fighting.GRABS, run.label(ic, True), (kind,)
    theirs = rolls.roll(run, label, ic.rating, [(sheet.RATING, frame.tag(kind))])
    guard = frame.tag(option_tag(kind, utilities.CRASHGUARD))
    modifiers = [(sheet.RATING, ic.rating), (utilities.CRASHGUARD, -guard)]
    if theirs > rolls.roll(run, (fighting.STRUGGLES, (kind,)), frame.tag(kind), modifiers):
        frame.set(option_tag(ic.id, run.system.id), 1)
        _crash(run, frame, kind)
