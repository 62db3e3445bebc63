"""Finding other users, and making operations for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import FACES, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.operations import fiction
from jackpoint_rules.sr3.places import SENSOR
from jackpoint_rules.sr3.words import advanced, combat, ops, results, sheet
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def _reveal(run: Run, found: list[Thing]) -> None:
    for thing in found:
        thing.marks |= marks.KNOWN | marks.TYPE_KNOWN
        run.say(SEEN, combat.NOTICED, run.label(thing))
        run.happen(story.MET, thing.story_entry)
    if not found:
        run.say(SEEN, ops.NOTHING_HIDDEN)


def _users(run: Run, tortoise: int) -> list[Thing]:
    return [
        user
        for user in run.things
        if user.kind == marks.USER and user.marks & (marks.TORTOISE | marks.GONE) == tortoise
    ]


def locate(run: Run, thing: Thing, net: int) -> None:
    """Locate Decker or Frame. An open Sensor test then finds those whose Masking and Sleaze it meets."""
    frames = run.doing == advanced.LOCATE_FRAME
    rolls.roll(run, (results.OPEN_SENSOR,), run.decker.persona[SENSOR], [(sheet.BASE, 2)])
    best = max([0] + run.events[-1][FACES])
    icons = [rival for rival in run.ic_with(marks.PERSONA) if (rival.type == combat.KNOWBOT) == frames]
    found = [rival for rival in icons if rival.tag(sheet.MASKING) + rival.tag(sheet.SLEAZE) <= best]
    _reveal(run, found + ([] if frames else _users(run, 0)))


def tortoises(run: Run, thing: Thing, net: int) -> None:
    _reveal(run, _users(run, marks.TORTOISE))
    if net > 1:
        fiction.cue(run, thing, net)


def identify(run: Run, user: Thing, net: int) -> None:
    run.say(
        SEEN,
        results.IS_USER,
        user.name,
        (results.TORTOISE if user.marks & marks.TORTOISE else results.PERSONA,),
    )
