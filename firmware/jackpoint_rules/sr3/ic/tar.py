"""Tar baby and tar pit IC: reactive, and keyed to one class of utility."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.places import SENSOR
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import combat, fighting, gear, haul, sheet, utilities
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def _class_of(word: int) -> int:
    if word in utilities.OFFENSIVE_UTILITIES or word == fighting.IMPROVISED:
        return utilities.OFFENSIVE
    if word in utilities.DEFENSIVE_UTILITIES:
        return utilities.DEFENSIVE
    return utilities.SPECIAL if word in utilities.SPECIAL_UTILITIES else utilities.OPERATIONAL


def waits_for(run: Run, tar: Thing, kind: int) -> bool:
    return (tar.preys_on or utilities.OPERATIONAL) == _class_of(kind) and kind != utilities.STEAMROLLER


def grab(run: Run, program: Thing) -> None:
    for tar in run.ic_with(marks.TAR):
        if waits_for(run, tar, program.type) and program.marks & marks.RUNNING:
            _struggle(run, tar, program)


def _struggle(run: Run, tar: Thing, program: Thing) -> None:
    rating, label = program.rating - program.damage, run.label(program)
    theirs = rolls.roll(
        run, (fighting.GRABS, run.label(tar, True), label), tar.rating, [(sheet.RATING, rating)]
    )
    modifiers = [(sheet.RATING, tar.rating), (utilities.CRASHGUARD, -program.tag(utilities.CRASHGUARD))]
    modifiers += rolls.burdens(run)
    if theirs <= rolls.roll(run, (fighting.STRUGGLES, label), rating, modifiers):
        sensor = run.decker.persona[SENSOR]
        hidden = not tar.marks & marks.KNOWN
        del modifiers[1]  # Crashguard does not help to notice it
        if hidden and rolls.roll(run, (combat.SENSOR_TEST, run.label(tar, True)), sensor, modifiers):
            tar.marks |= marks.KNOWN | marks.TYPE_KNOWN
            run.say(SEEN, combat.NOTICED, run.label(tar))
            run.happen(story.MET, tar.story_entry)
        return
    tar.marks = tar.marks & ~marks.RUNNING | marks.GONE | marks.TYPE_KNOWN
    run.say(SEEN | ALARM, fighting.DRAGGED_DOWN, run.label(tar), label)
    chips = [(sheet.MPCP, rolls.mpcp(run)), (gear.HARDENING, run.decker.tag(gear.HARDENING))]
    ruined = tar.type == combat.TAR_PIT and rolls.roll(
        run, (fighting.BURNS, run.label(tar, True)), tar.rating, chips
    )
    for copy in run.programs:
        same = (copy.type, copy.rating) == (program.type, program.rating)
        if copy is program or (same and (ruined or program.tag(utilities.ONE_SHOT))):
            copy.marks = copy.marks & ~(marks.RUNNING | marks.MOVING) | (marks.RUINED if ruined else 0)
    if ruined:
        run.say(SEEN | CUE, fighting.RUINED)
        run.haul.append((haul.RUINED, (program.type,), program.rating))


IC[combat.TAR_BABY] = IC[combat.TAR_PIT] = Kind(traits=marks.TAR)
