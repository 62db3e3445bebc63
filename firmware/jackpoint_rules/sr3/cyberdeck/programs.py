"""What can go wrong when a utility is used: bugs, crashworms, tar IC, and being good for one shot."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import wounds
from jackpoint_rules.sr3.core import actions, rolls, turns, verbs
from jackpoint_rules.sr3.ic import tar
from jackpoint_rules.sr3.words import combat, fighting, frames, gear, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

FLAWLESS: Final = 12


@saved_step
def use(run: Run, number: int, target: int, pool: int) -> None:
    """An operation goes ahead without a utility that crashes, unless the utility is all there is to it."""
    program = run.thing(number)
    if run.corrected and program.tag(gear.ORDER):  # taking it back from its DINAB is a Free action
        program.set(gear.ORDER, 0)
        turns.spend(run, marks.FREE)
        run.say(SEEN, frames.OVERRIDDEN, run.label(program))
    risk(run, program)
    operation = verbs.find(run.doing)
    if program.marks & marks.RUNNING or (operation.test and not operation.when & marks.LOADED):
        run.then(actions.go, target, pool)
    if program.tag(utilities.ONE_SHOT):
        run.then(spend, number)


def risk(run: Run, program: Thing) -> None:
    bugs, label = program.tag(utilities.BUG_RIDDEN), run.label(program)
    # The occurrence factor is how many uses a bug takes to show.
    if bugs and not program.add(fighting.BUG_CHECK, 1) % max(1, FLAWLESS - bugs):
        glitch(run, program)
    worm = run.decker.tag(combat.CRASHWORM)
    modifiers = [(sheet.RATING, program.rating), (utilities.CRASHGUARD, program.tag(utilities.CRASHGUARD))]
    if (
        worm
        and program.marks & marks.RUNNING
        and rolls.roll(run, (fighting.GRABS, (combat.CRASHWORM,), label), worm, modifiers)
    ):
        glitch(run, program)
    if run.ic_with(marks.TAR):
        tar.grab(run, program)


@saved_step
def spend(run: Run, number: int) -> None:
    program = run.thing(number)
    if program.marks & marks.RUNNING:
        program.marks &= ~marks.RUNNING
        run.say(SEEN, fighting.USED_UP, run.label(program))


def crash(run: Run, program: Thing) -> None:
    program.marks &= ~marks.RUNNING
    run.say(SEEN | ALARM, fighting.PROGRAM_CRASHED, run.label(program))


def glitch(run: Run, program: Thing) -> None:
    roll, rating = run.dice.explode() + run.dice.explode(), program.rating - program.damage
    run.say(SEEN, fighting.GLITCH, run.label(program))
    if roll <= 4:
        program.damage = program.rating - max(1, rating - 1 if roll == 2 else rating // 2)
    elif roll <= 10:
        crash(run, program)
        if roll >= 7:
            program.marks |= marks.RUINED
        if roll >= 9:
            run.decker.active_memory -= program.size
    elif not run.marks & marks.ICONLESS:
        wounds.hurt(run, sheet.ICON, roll // 2)
