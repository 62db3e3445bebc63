"""Command sets: steps written now, and rolled in secret, that the host runs when the decker has gone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, security, system_test, verbs
from jackpoint_rules.sr3.operations import scripting
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.words import advanced, gear, haul, ops, results, sheet

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run


_WIPING_ALL: Final = 4


def _most(run: Run) -> int:
    """What can be written on the fly, or what a set that has been uploaded holds."""
    return run.visit.tag(results.COMMAND_SET) or max(
        1, (run.decker.tag(gear.PROGRAMMING) or run.decker.computer) // 2
    )


def full(run: Run) -> Phrase | None:
    return (results.SCRIPT_FULL, _most(run)) if len(run.script) >= _most(run) else None


def compose(run: Run, thing: Thing, pool: int) -> None:
    steps: Sequence[int] = (
        (advanced.CRASH_HOST,)
        if not thing.id
        else (ops.EDIT_FILE, advanced.ERASE_FILE)
        if thing.kind == marks.FILE
        else (ops.EDIT_SLAVE, ops.CONTROL_SLAVE)
    )
    if thing.id and run.corrected:
        steps = list(steps) + [
            word for word in scripting.steps_for(run, thing.kind, [thing]) if word not in steps
        ]
    answers: list[Phrase] = [(word,) for word in steps]
    run.ask(PLAYER, (results.WHICH_STEP,), answers if thing.id else 0, 0, write, thing.id, steps)


@saved_step
def write(run: Run, number: int, steps: Sequence[int], answer: int) -> None:
    run.script = list(run.script) + [(steps[answer], number)]
    run.say(SEEN, results.SCRIPTED, len(run.script), _most(run))


def submit(run: Run, pool: int, value: int) -> None:
    system_test.make(run, Thing(), pool, [], value)
    run.then(forget)


@saved_step
def forget(run: Run) -> None:
    """A set that failed to start has been found and removed."""
    run.script = ()
    if run.corrected:
        run.visit.set(results.COMMAND_SET, 0)


def activate(run: Run, thing: Thing, net: int) -> None:
    """The set has a tally of its own, and is found when that reaches the net successes that started it."""
    system, tally = run.system, 0
    run.say(SEEN, results.SCRIPT_SET)
    run.haul.append((haul.LEFT_BEHIND, (results.COMMAND_SET,), system.name))
    for word, number in run.script:
        operation, thing = verbs.find(word), run.thing(number)
        what = (words.PAIR, (word,), run.label(thing))
        outcome = haul.SCRIPT_FOUND
        if tally < max(1, net):
            subsystem, utility = verbs.tested(operation, thing), operation.utility
            modifiers = [
                (subsystem, security.rating(security.opponent(run, thing), subsystem)),
                (utility, -run.utility(utility)),
                (results.COMMAND_SET, 1),
                (word, _WIPING_ALL * (word == advanced.INVALIDATE_ALL)),
                (gear.INCOMPATIBLE, run.corrected and run.visit.tag(gear.INCOMPATIBLE)),
            ]
            ours = rolls.roll(run, (results.SCRIPT_TEST, what), run.decker.computer, modifiers)
            detection = [(sheet.DETECTION, rolls.detection_factor(run))]
            theirs = rolls.roll(
                run, (ops.SECURITY_TEST, system.name), security.rating(system, sheet.SECURITY), detection
            )
            tally += theirs
            outcome = haul.SCRIPT_WORKS if ours >= max(1, theirs) else haul.SCRIPT_FAILS
        run.say(CUE, outcome, system.name, what)
        run.haul.append((outcome, system.name, what))
